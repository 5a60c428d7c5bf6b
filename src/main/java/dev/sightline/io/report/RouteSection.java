package dev.sightline.io.report;

import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.sneak.Blocker;
import dev.sightline.analysis.sneak.RouteMargin;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.analysis.sneak.SneakRoute;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.LineStyle;
import dev.sightline.overlay.SneakGizmo;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.TickTimes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The safest route with its waits and its tightest moment or, if there is none, how far the target gets. */
final class RouteSection {
    private static final int MAX_STEPS = 60;

    private static final Map<GizmoColour, String> MARKER_LABELS = Map.of(
            GizmoColour.SNEAK, "Arrives",
            GizmoColour.SNEAK_WAIT, "Waits",
            GizmoColour.SNEAK_TIGHTEST, "The tightest moment");

    private record Step(int tick, Vec3 position, String what) {}

    private RouteSection() {}

    static Finding finding(Encounter encounter) {
        return encounter
                .safestRoute()
                .value()
                .map(sneak -> new Finding(
                        sneak.isFound() ? Html.Tone.NEUTRAL : Html.Tone.WARNING,
                        !sneak.isFound()
                                ? "No route"
                                : sneak.margin()
                                        .filter(margin -> margin.seconds().isPresent())
                                        .map(margin -> "Margin " + margin.phrase())
                                        .orElse("Unwatched"),
                        sneak.sentence()))
                .orElseGet(() -> Finding.notRun(encounter.safestRoute().reason()));
    }

    /** The route's stops, and last of all its goal. */
    static List<Vec3> pointsOf(SneakResult sneak) {
        return Stream.concat(
                        sneak.route().stops().stream().map(SneakRoute.Stop::position),
                        Stream.of(sneak.query().destination().position()))
                .toList();
    }

    static List<Element> of(Encounter encounter, Plan plan, Progress progress) {
        if (!encounter.safestRoute().isPresent()) {
            return List.of(
                    Html.missing(encounter.safestRoute().reason() + Assumptions.remedyForGoal(encounter.setup())));
        }
        SneakResult sneak = encounter.safestRoute().require();
        DrawList drawList = new DrawList(Set.of(GizmoType.ANALYSIS, GizmoType.LABELS));
        SneakGizmo.draw(drawList, sneak);
        List<Element> content = new ArrayList<>();
        content.add(Html.paragraph(sneak.sentence()));
        content.add(Html.note(
                sneak.isFound()
                        ? "The margin is how early or late the patrols could run without the target being noticed, so it"
                                + " is how much room a player has for error. The guards are drawn where they start."
                        : "The search walks from cell to cell and waits. It does not run, throw stones or lure guards, so"
                                + " a player may still find a way. The guards are drawn where they start."));
        content.addAll(plan.draw(
                sneak.isFound() ? "The safest route" : "As far as it gets",
                Plan.Subject.ROUTE,
                drawList,
                legend(drawList, plan),
                progress));
        TickTimes times = new TickTimes(sneak.route().tickRate());
        content.add(Html.table(
                stepsOf(sneak).stream()
                        .map(step -> Html.row(
                                Html.shortCell(times.at(step.tick)),
                                Html.shortCell(step.position.describe()),
                                Html.cell(step.what)))
                        .toList(),
                MAX_STEPS,
                "When",
                "Where (x, y, z)",
                "What"));
        return content;
    }

    private static List<Step> stepsOf(SneakResult sneak) {
        SneakRoute route = sneak.route();
        List<Step> steps = new ArrayList<>();
        steps.add(new Step(0, route.stops().get(0).position(), "Starts."));
        for (SneakRoute.Stop stop : route.stops()) {
            if (stop.waits()) {
                String cause = stop.waitsFor()
                        .map(blocker -> " for " + blocker.label())
                        .orElse("");
                steps.add(new Step(
                        stop.tick(), stop.position(), "Waits " + Numbers.seconds(route.secondsAt(stop)) + cause + "."));
            }
        }
        sneak.margin().ifPresent(margin -> margin.tightest().ifPresent(moment -> steps.add(tightest(margin, moment))));
        steps.add(new Step(
                route.arrivalTick(),
                route.last().position(),
                sneak.isFound()
                        ? "Arrives."
                        : "Gets no nearer"
                                + (sneak.blockedBy().isEmpty()
                                        ? "."
                                        : ", because of " + Blocker.list(sneak.blockedBy()) + ".")));
        steps.sort(Comparator.comparingInt(Step::tick));
        return steps;
    }

    private static Step tightest(RouteMargin margin, RouteMargin.Moment moment) {
        return new Step(
                moment.tick(),
                moment.position(),
                "The tightest moment: " + margin.phrase() + " " + moment.relativeToBlocker() + ".");
    }

    private static Legend legend(DrawList drawList, Plan plan) {
        Legend legend = new Legend();
        for (LineStyle style : drawList.lines().keySet()) {
            legend.addLine(
                    style,
                    style.gizmoColour() != GizmoColour.SNEAK
                            ? "What is left to the goal"
                            : style.dashed() ? "Creeps, crouched" : "Walks");
        }
        if (plan.hasSeveralStoreys()) {
            legend.addLine(GizmoColour.SNEAK.lineStyle().withWidth(3).withOpacity(0.22), "On another storey");
        }
        drawList.markers().stream()
                .map(marker -> Map.entry(marker.gizmoColour(), marker.symbol()))
                .distinct()
                .forEach(kind -> legend.addSymbol(
                        kind.getValue(),
                        kind.getKey().role(),
                        MARKER_LABELS.getOrDefault(
                                kind.getKey(),
                                kind.getValue() == DrawList.Symbol.RING ? "The goal" : "Gets no nearer")));
        PlanSection.addLines(plan.contextFor(Plan.Subject.ROUTE).keySet(), legend);
        return legend;
    }
}
