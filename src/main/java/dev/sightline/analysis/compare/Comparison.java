package dev.sightline.analysis.compare;

import dev.sightline.analysis.coverage.Measure;
import dev.sightline.analysis.encounter.CheckOutcome;
import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.encounter.Outcome;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How a scene differs from its baseline, with both judged on the same target, goal and ticks. Immutable.
 *
 * @param before the baseline's results
 * @param notes sentences on whatever makes the two harder to compare
 */
public record Comparison(
        Encounter before,
        Encounter after,
        List<SceneChange> changes,
        Outcome<CoverageChange> coverage,
        Outcome<List<DetectionChange>> detections,
        List<CheckChange> checks,
        List<String> notes) {
    /** Returns the checks that held in the baseline, and now fail. */
    public List<CheckChange> broken() {
        return checksWhere(check -> check.status() == CheckChange.Status.BROKEN);
    }

    /** Returns the checks that held in the baseline, and were then loosened or removed. */
    public List<CheckChange> weakened() {
        return checksWhere(CheckChange::isWeakened);
    }

    /** Returns the checks that may have been broken, but could not be run. */
    public List<CheckChange> undecided() {
        return checksWhere(CheckChange::mayBeBroken);
    }

    private List<CheckChange> checksWhere(Predicate<CheckChange> test) {
        return checks.stream().filter(test).toList();
    }

    /** Says whether the checks that held in the baseline still do. */
    public String verdict() {
        List<String> sentences = new ArrayList<>();
        addSentence(sentences, broken(), "that held now fails", "that held now fail");
        addSentence(sentences, undecided(), "could not be run", "could not be run");
        addSentence(sentences, weakened(), "that held was loosened or removed", "that held were loosened or removed");
        if (sentences.isEmpty()) {
            sentences.add(
                    checks.isEmpty()
                            ? "Neither scene has a check."
                            : before.checks().stream().anyMatch(CheckOutcome::passed)
                                    ? "Every check that held still holds."
                                    : "No check held in the baseline, so none was broken.");
        }
        addSentence(
                sentences,
                checksWhere(check -> check.status() == CheckChange.Status.ADDED_FAILING),
                "is new and fails",
                "are new and fail");
        return String.join(" ", sentences);
    }

    private static void addSentence(List<String> sentences, List<CheckChange> checks, String ofOne, String ofSeveral) {
        if (!checks.isEmpty()) {
            sentences.add(Phrases.count(checks.size(), "check") + " " + (checks.size() == 1 ? ofOne : ofSeveral) + ": "
                    + Phrases.list(checks.stream().map(CheckChange::id).toList()) + ".");
        }
    }

    /** Returns the reason why the heat maps are compared without the time to alert, if they are. */
    public Optional<String> whyNoAlert() {
        return coverage.value()
                .filter(change -> !change.counts().containsKey(Measure.ALERT))
                .map(change -> !after.alertCoverage().isPresent()
                        ? after.alertCoverage().reason()
                        : "The baseline's time to alert is too much work to find. Reduce the ticks.");
    }

    /** Says how the safest route and its margin have changed, or why that is not known. */
    public String routeSentence() {
        return RouteWording.between(before.safestRoute(), after.safestRoute());
    }
}
