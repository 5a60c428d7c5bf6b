package dev.sightline.cli;

import dev.sightline.analysis.compare.CheckChange;
import dev.sightline.analysis.compare.Comparison;
import dev.sightline.analysis.compare.CoverageChange;
import dev.sightline.analysis.compare.DetectionChange;
import dev.sightline.analysis.compare.SceneChange;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.analysis.encounter.CheckOutcome;
import dev.sightline.analysis.encounter.EncounterSetup;
import dev.sightline.analysis.encounter.Goal;
import dev.sightline.analysis.encounter.Outcome;
import dev.sightline.analysis.sneak.RouteMargin;
import dev.sightline.analysis.sneak.SneakResult;
import java.util.List;
import java.util.Optional;

/** Writes a comparison as {@code compare --json} prints it. */
final class ComparisonJson {
    private ComparisonJson() {}

    static void write(Comparison comparison, JsonRow json) {
        EncounterSetup setup = comparison.after().setup();
        json.put("target", setup.target().value())
                .put("goal", setup.goal().value().map(ComparisonJson::goal))
                .put("ticks", setup.ticks())
                .put("crouch", setup.crouch())
                .put("avoid", setup.avoid())
                .put("sources", setup.sources())
                .put("notes", comparison.notes())
                .put(
                        "changes",
                        comparison.changes().stream().map(ComparisonJson::row).toList())
                .put("heatMap", comparison.coverage().value().map(ComparisonJson::row))
                .put(
                        "route",
                        new JsonRow()
                                .put("a", route(comparison.before().safestRoute()))
                                .put("b", route(comparison.after().safestRoute()))
                                .put("explanation", comparison.routeSentence()))
                .put(
                        "detections",
                        comparison
                                .detections()
                                .value()
                                .map(all ->
                                        all.stream().map(ComparisonJson::row).toList()))
                .put("missing", missing(comparison))
                .put(
                        "checks",
                        comparison.checks().stream().map(ComparisonJson::row).toList())
                .put("broken", ids(comparison.broken()))
                .put("weakened", ids(comparison.weakened()))
                .put("undecided", ids(comparison.undecided()))
                .put("explanation", comparison.verdict());
    }

    private static JsonRow missing(Comparison comparison) {
        JsonRow reasons = new JsonRow();
        if (!comparison.coverage().isPresent()) {
            reasons.put("heatMap", comparison.coverage().reason());
        }
        comparison.whyNoAlert().ifPresent(reason -> reasons.put("alert", reason));
        if (!comparison.before().safestRoute().isPresent()
                || !comparison.after().safestRoute().isPresent()) {
            reasons.put("route", comparison.routeSentence());
        }
        if (!comparison.detections().isPresent()) {
            reasons.put("detections", comparison.detections().reason());
        }
        return reasons;
    }

    private static Object goal(Goal goal) {
        if (goal instanceof Goal.AtPoint point) {
            return point.hasHeight()
                    ? point.position()
                    : List.of(point.position().x(), point.position().z());
        }
        return ((Goal.AtEntity) goal).id();
    }

    private static JsonRow row(SceneChange change) {
        boolean isValue = change.kind() == SceneChange.Kind.CHANGED;
        return new JsonRow()
                .put("kind", change.kind())
                .put("subject", change.subject())
                .put("id", change.id())
                .put("path", change.path())
                .put("a", Optional.of(change.before()).filter(text -> isValue))
                .put("b", Optional.of(change.after()).filter(text -> isValue))
                .put("affects", change.affects())
                .put("explanation", change.sentence());
    }

    private static JsonRow row(CoverageChange change) {
        return new JsonRow()
                .put("a", row(change.before()))
                .put("b", row(change.after()))
                .put("exposure", counts(change, Measure.EXPOSURE))
                .put("alert", counts(change, Measure.ALERT))
                .put("safe", counts(change, Measure.SAFE_WINDOW))
                .put("opened", change.opened())
                .put("closed", change.closed())
                .put("explanation", change.sentence());
    }

    private static Optional<JsonRow> counts(CoverageChange change, Measure measure) {
        return Optional.ofNullable(change.counts().get(measure))
                .map(counts -> new JsonRow().put("harder", counts.harder()).put("easier", counts.easier()));
    }

    private static JsonRow row(Coverage coverage) {
        return new JsonRow().put("blindSpots", coverage.blindSpots()).put("meanExposure", coverage.meanExposure());
    }

    private static Optional<JsonRow> route(Outcome<SneakResult> search) {
        return search.value()
                .map(sneak -> new JsonRow()
                        .put("status", sneak.isFound() ? "found" : "none")
                        .put(
                                "arrivalTick",
                                Optional.of(sneak.route().arrivalTick()).filter(tick -> sneak.isFound()))
                        .put("margin", sneak.margin().map(RouteMargin::seconds))
                        .put("reason", sneak.failure())
                        .put("explanation", sneak.sentence()));
    }

    private static JsonRow row(DetectionChange detection) {
        return new JsonRow()
                .put("observer", detection.key().observer())
                .put("type", detection.key().kind())
                .put("target", detection.key().target())
                .put("a", detection.before())
                .put("b", detection.after());
    }

    private static JsonRow row(CheckChange check) {
        return new JsonRow()
                .put("id", check.id())
                .put("status", check.status())
                .put("a", check.before().map(ComparisonJson::row))
                .put("b", check.after().map(ComparisonJson::row))
                .put("original", check.original().map(ComparisonJson::row))
                .put("explanation", check.explanation());
    }

    private static JsonRow row(CheckOutcome outcome) {
        return new JsonRow()
                .put("passed", outcome.result().value().map(result -> outcome.passed()))
                .put("message", outcome.message());
    }

    private static List<String> ids(List<CheckChange> checks) {
        return checks.stream().map(CheckChange::id).toList();
    }
}
