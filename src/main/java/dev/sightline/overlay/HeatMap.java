package dev.sightline.overlay;

import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Colours the floors of a coverage result by the fraction of the time that each is seen or, given an earlier result, by
 * the change in that fraction.
 */
public record HeatMap(Coverage coverage, Optional<Coverage> previous) {
    private static final LegendEntry BLIND = new LegendEntry(GizmoColour.BLIND_SPOT, 0.5, true, "Blind spot");
    private static final List<Double> THRESHOLDS = List.of(0.1, 0.25, 0.5, 0.75);
    private static final List<LegendEntry> HEAT = List.of(
            new LegendEntry(GizmoColour.HEAT_1, 0.72, false, "Under 10%"),
            new LegendEntry(GizmoColour.HEAT_2, 0.78, false, "10–25%"),
            new LegendEntry(GizmoColour.HEAT_3, 0.82, false, "25–50%"),
            new LegendEntry(GizmoColour.HEAT_4, 0.86, false, "50–75%"),
            new LegendEntry(GizmoColour.HEAT_5, 0.9, false, "75–100% of the time"));

    /** A change of at least this fraction of the time counts as large. */
    private static final double LARGE_CHANGE = 0.15;

    private static final List<LegendEntry> CHANGE = List.of(
            new LegendEntry(GizmoColour.SEEN_MORE, 0.9, false, "Seen much more"),
                    new LegendEntry(GizmoColour.SEEN_MORE, 0.45, false, "Seen more"),
            new LegendEntry(GizmoColour.SEEN_LESS, 0.55, true, "Seen less"),
                    new LegendEntry(GizmoColour.SEEN_LESS, 1, true, "Seen much less"));

    public static HeatMap of(Coverage coverage) {
        return new HeatMap(coverage, Optional.empty());
    }

    public List<LegendEntry> legend() {
        return previous.isPresent()
                ? CHANGE
                : Stream.concat(Stream.of(BLIND), HEAT.stream()).toList();
    }

    /**
     * The legend entry that colours a floor. It is empty if the floor was not sampled or has not changed, or if it is a
     * blind spot only in an estimate.
     */
    public Optional<LegendEntry> legendEntryOf(int node) {
        if (!coverage.has(node)) {
            return Optional.empty();
        }
        if (previous.isPresent()) {
            double change = coverage.changeFrom(previous.get(), node);
            return change == 0
                    ? Optional.empty()
                    : Optional.of(
                            CHANGE.get(change >= LARGE_CHANGE ? 0 : change > 0 ? 1 : change > -LARGE_CHANGE ? 2 : 3));
        }
        double exposure = coverage.exposure(node);
        return exposure == 0
                ? Optional.of(BLIND).filter(entry -> coverage.isExact())
                : Optional.of(HEAT.get((int) THRESHOLDS.stream()
                        .filter(threshold -> exposure >= threshold)
                        .count()));
    }

    public String summary() {
        return previous.map(earlier -> {
                    long more = coverage.floors()
                            .filter(node -> coverage.changeFrom(earlier, node) > 0)
                            .count();
                    long less = coverage.floors()
                            .filter(node -> coverage.changeFrom(earlier, node) < 0)
                            .count();
                    return more + less == 0
                            ? "The last edit changed no cell."
                            : String.format(
                                    Locale.ROOT,
                                    "Seen more than before the last edit: %s. Seen less: %s. Blind spots went from %,d to %,d.",
                                    Phrases.count(more, "cell"),
                                    Phrases.count(less, "cell"),
                                    earlier.blindSpots(),
                                    coverage.blindSpots());
                })
                .orElseGet(coverage::sentence);
    }

    public void draw(DrawList drawList) {
        Grid grid = coverage.query().grid();
        FillMerger merger = new FillMerger(grid.rules().cellSize());
        coverage.floors()
                .forEach(node ->
                        legendEntryOf(node).ifPresent(entry -> merger.add(entry, grid.center(node), grid.slope(node))));
        merger.draw(drawList, legend());
    }

    /** Outlines one floor, and labels it with how much of the time it is seen. */
    public void highlight(DrawList drawList, int node) {
        Vec3 center = coverage.query().grid().center(node).plus(0, 0.04, 0);
        double half = coverage.query().grid().rules().cellSize() / 2;
        Wireframes.drawBox(
                drawList,
                Aabb.around(center, new Vec3(half, 0, half)).asBox(),
                GizmoColour.PROBED.lineStyle().withWidth(2).onTop());
        drawList.addLabel(
                center,
                "seen " + Numbers.percent(coverage.exposure(node))
                        + previous.map(earlier -> ", was "
                                        + Numbers.percent(coverage.exposure(node) - coverage.changeFrom(earlier, node)))
                                .orElse(""),
                ColourRole.SELECTED,
                10);
    }
}
