package dev.sightline.io.report;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Grid;
import dev.sightline.nav.Pathfinder;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.HeatMap;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Doors;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The heat maps: how much of the time each cell is seen, how soon a guard is alert, and the longest safe window. */
final class HeatMapSection {
    private static final int MAX_SAMPLED_CELLS = 500;

    private HeatMapSection() {}

    static Finding finding(Encounter encounter) {
        return encounter
                .coverage()
                .value()
                .map(coverage -> new Finding(
                        Html.Tone.NEUTRAL, "Seen " + Numbers.percent(coverage.meanExposure()), coverage.sentence()))
                .orElseGet(() -> Finding.notRun(encounter.coverage().reason()));
    }

    /** A sample of the cells that are ever seen and that the target can walk to, as it cannot to the top of a wall. */
    static List<PlanStoreys.Place> watchedIn(Encounter encounter) {
        if (!encounter.coverage().isPresent()) {
            return List.of();
        }
        Coverage coverage = encounter.coverage().require();
        TargetProxy proxy = coverage.query().proxy();
        Grid grid = coverage.query().grid();
        Pathfinder pathfinder = encounter
                .navigation()
                .orElseThrow()
                .pathfinderWithout(0, Doors.openingFor(proxy.level(), proxy.entity()));
        Vec3 start = proxy.navAgent().feetAt(proxy.authoredPosition());
        int[] seen =
                coverage.floors().filter(node -> coverage.exposure(node) > 0).toArray();
        int stride = seen.length / MAX_SAMPLED_CELLS + 1;
        double area = stride * grid.rules().cellSize() * grid.rules().cellSize();
        return IntStream.iterate(0, i -> i < seen.length, i -> i + stride)
                .mapToObj(i -> grid.center(seen[i]))
                .filter(point -> pathfinder.canReach(proxy.navAgent(), start, new Destination.Point(point, true)))
                .map(point -> new PlanStoreys.Place(point, area))
                .toList();
    }

    static List<Element> of(Encounter encounter, Plan plan, Progress progress) {
        if (!encounter.coverage().isPresent()) {
            return List.of(
                    Html.missing(encounter.coverage().reason() + Assumptions.remedyForTarget(encounter.setup())));
        }
        Coverage coverage = encounter.coverage().require();
        Grid grid = coverage.query().grid();
        long leftOut = coverage.floors()
                .filter(node -> !plan.showsFloor(grid.center(node)))
                .count();
        List<Element> content = new ArrayList<>();
        content.add(Html.note("The target is stood on each cell of "
                + Numbers.metres(grid.rules().cellSize())
                + " in turn, while the guards patrol as if it were not there. Only sight counts here. A cell with no"
                + " colour is one that it cannot stand on, or is on another storey."
                + (leftOut == 0
                        ? ""
                        : " The numbers count "
                                + Phrases.count(coverage.floors().count(), "cell") + ". The pictures leave out "
                                + Numbers.percent(
                                        (double) leftOut / coverage.floors().count())
                                + " of those, which are on roofs and ledges or far from the guards.")));
        for (Measure measure : Measure.values()) {
            content.add(Element.of("h3", measure.label()));
            if (coverage.has(measure)) {
                HeatMap map = HeatMap.of(coverage, measure);
                content.add(Html.paragraph(map.summary()));
                content.addAll(draw(map, meaningOf(measure), plan, progress));
            } else {
                content.add(Html.missing(encounter.alertCoverage().reason()));
            }
        }
        return content;
    }

    private static String meaningOf(Measure measure) {
        return switch (measure) {
            case EXPOSURE -> "How much of the time the target would be seen";
            case ALERT -> "The least time in which the target takes a guard from calm to alert";
            case SAFE_WINDOW -> "The longest time for which the target could stay unseen";
        };
    }

    static List<Element> draw(HeatMap map, String caption, Plan plan, Progress progress) {
        DrawList drawList = new DrawList(Set.of(GizmoType.COVERAGE));
        map.draw(drawList);
        Legend legend = new Legend();
        map.legend().forEach(legend::addFill);
        PlanSection.addLines(plan.contextFor(Plan.Subject.HEAT_MAP).keySet(), legend);
        return plan.draw(caption, Plan.Subject.HEAT_MAP, drawList, legend, progress);
    }
}
