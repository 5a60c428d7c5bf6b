package dev.sightline.overlay;

import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageWording;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Colours the floors of a coverage result by one of its measures or, given a baseline, by the change in that measure. */
public record HeatMap(Coverage coverage, Measure measure, Optional<Baseline> baseline) {
    /**
     * An earlier result to compare with. Its grid may differ.
     *
     * @param name what to call it in the middle of a sentence, such as "the baseline", or empty if it is the scene before
     *     the last edit
     */
    public record Baseline(Coverage coverage, Optional<String> name) {}

    public HeatMap {
        if (!coverage.has(measure)
                || !baseline.map(old -> old.coverage().has(measure)).orElse(true)) {
            throw new IllegalArgumentException(measure + " was not measured");
        }
    }

    public static HeatMap of(Coverage coverage) {
        return of(coverage, Measure.EXPOSURE);
    }

    public static HeatMap of(Coverage coverage, Measure measure) {
        return new HeatMap(coverage, measure, Optional.empty());
    }

    /** The change from a baseline, whose name must fit the middle of a sentence, as "the baseline" does. */
    public HeatMap comparedWith(Coverage before, String name) {
        return new HeatMap(coverage, measure, Optional.of(new Baseline(before, Optional.of(name))));
    }

    public HeatMap comparedWithLastEdit(Coverage before) {
        return new HeatMap(coverage, measure, Optional.of(new Baseline(before, Optional.empty())));
    }

    /** Such as "Time to alert", or "Change in time to alert". */
    public String title() {
        return baseline.isPresent() ? "Change in " + measure.label().toLowerCase(Locale.ROOT) : measure.label();
    }

    public List<LegendEntry> legend() {
        HeatScale scale = HeatScale.of(measure);
        boolean lacksMeters =
                measure == Measure.ALERT && !coverage.sensorsWithoutMeter().isEmpty();
        boolean lacksAllMeters = lacksMeters
                && coverage.sensorsWithoutMeter().size() == coverage.sensors().size();
        List<LegendEntry> legend = new ArrayList<>();
        if (baseline.isPresent()) {
            legend.addAll(scale.changes());
        } else if (!lacksAllMeters) {
            legend.addAll(scale.bands());
            if (measure == Measure.ALERT) {
                legend.add(HeatScale.SEEN_ONLY);
            }
        }
        if (lacksMeters) {
            legend.add(HeatScale.NO_METER);
        }
        if (baseline.isEmpty()) {
            legend.add(measure == Measure.EXPOSURE ? 0 : legend.size(), HeatScale.BLIND);
        }
        return List.copyOf(legend);
    }

    /**
     * The legend entry that colours a floor. It is empty if the floor was not sampled, has not changed or is not in the
     * baseline, or if it is a blind spot only in an estimate.
     */
    public Optional<LegendEntry> legendEntryOf(int node) {
        if (!coverage.has(node)) {
            return Optional.empty();
        }
        LegendEntry entry = HeatScale.entryOf(coverage, measure, node);
        // A floor that is seen without a meter has no time to compare, and must not look unchanged or safer.
        if (baseline.isEmpty() || entry.equals(HeatScale.NO_METER)) {
            return Optional.of(entry).filter(shown -> coverage.isExact() || !shown.equals(HeatScale.BLIND));
        }
        Coverage before = baseline.get().coverage();
        int old = coverage.floorIn(before, node);
        return old == Grid.NONE || before.value(measure, old) == coverage.value(measure, node)
                ? Optional.empty()
                : Optional.of(HeatScale.changeOf(measure, before.value(measure, old), coverage.value(measure, node)));
    }

    public String summary() {
        return baseline.map(this::describeChange).orElseGet(() -> coverage.sentence(measure));
    }

    private String describeChange(Baseline earlier) {
        Coverage before = earlier.coverage();
        List<LegendEntry> changes = HeatScale.of(measure).changes();
        long worse = countOf(changes.subList(0, 2));
        long better = countOf(changes.subList(2, 4));
        String than = earlier.name().map(name -> " than in " + name + ": ").orElse(" than before the last edit: ");
        List<String> sentences = new ArrayList<>();
        if (worse + better == 0 && countOf(List.of(HeatScale.NO_METER)) == 0) {
            String value =
                    measure == Measure.EXPOSURE ? "" : "’s " + measure.label().toLowerCase(Locale.ROOT);
            sentences.add(earlier.name()
                    .map(name -> "No cell" + value + " differs from " + name + ".")
                    .orElse("The last edit changed no cell" + value + "."));
        } else if (worse + better > 0) {
            List<String> words = switch (measure) {
                case EXPOSURE -> List.of("Seen more", "Seen less");
                case ALERT -> List.of("Alert sooner", "Alert later, or no longer");
                case SAFE_WINDOW -> List.of("A shorter safe window", "A longer one");
            };
            sentences.add(words.get(0) + than + Phrases.count(worse, "cell") + ". " + words.get(1) + ": "
                    + Phrases.count(better, "cell") + ".");
            if (hasSameCellsAs(before)) {
                sentences.add(String.format(
                        Locale.ROOT,
                        "%s went from %,d to %,d.",
                        measure == Measure.ALERT ? "Cells that alert a guard" : "Blind spots",
                        measure == Measure.ALERT ? alerting(before) : before.blindSpots(),
                        measure == Measure.ALERT ? alerting(coverage) : coverage.blindSpots()));
            }
        }
        if (!hasSameCellsAs(before)) {
            sentences.add("The grids differ, so each cell is compared with the earlier one under its centre.");
        }
        long unmatched = coverage.floors()
                .filter(node -> coverage.floorIn(before, node) == Grid.NONE)
                .count();
        if (unmatched > 0) {
            sentences.add("Not free before, and so not compared: " + Phrases.count(unmatched, "cell") + ".");
        }
        if (measure == Measure.ALERT) {
            CoverageWording.withoutMeter(coverage).ifPresent(sentences::add);
            if (before.sensorsWithoutMeter().size()
                    > coverage.sensorsWithoutMeter().size()) {
                sentences.add("Some guards had no awareness meter before, and so were never alert.");
            }
        }
        return String.join(" ", sentences);
    }

    private long countOf(List<LegendEntry> entries) {
        return coverage.floors()
                .filter(node -> legendEntryOf(node).filter(entries::contains).isPresent())
                .count();
    }

    private static long alerting(Coverage result) {
        return result.floors()
                .filter(node -> result.secondsToAlert(node).isPresent())
                .count();
    }

    private boolean hasSameCellsAs(Coverage other) {
        GridRules own = coverage.query().grid().rules();
        GridRules rules = other.query().grid().rules();
        return own.origin().distanceXZ(rules.origin()) == 0
                && own.cellSize() == rules.cellSize()
                && own.allCells().equals(rules.allCells());
    }

    public void draw(DrawList drawList) {
        Grid grid = coverage.query().grid();
        FillMerger merger = new FillMerger(grid.rules().cellSize());
        coverage.floors()
                .forEach(node ->
                        legendEntryOf(node).ifPresent(entry -> merger.add(entry, grid.center(node), grid.slope(node))));
        merger.draw(drawList, legend());
    }

    /** A floor's value in a few words, such as "alert in 0.8 s, was 1.2 s". */
    public String labelOf(int node) {
        return labelOf(coverage, node, true)
                + baseline.map(Baseline::coverage)
                        .map(before -> coverage.floorIn(before, node) == Grid.NONE
                                ? ", was not free"
                                : ", was " + labelOf(before, coverage.floorIn(before, node), false))
                        .orElse("");
    }

    private String labelOf(Coverage result, int node, boolean namesMeasure) {
        double value = result.value(measure, node);
        if (measure == Measure.EXPOSURE) {
            return (namesMeasure ? "seen " : "") + Numbers.percent(value);
        }
        if (result.exposure(node) == 0) {
            return "never seen";
        }
        if (measure == Measure.SAFE_WINDOW) {
            return value == 0 ? "never safe" : (namesMeasure ? "safe for " : "") + Numbers.seconds(value);
        }
        return Double.isFinite(value)
                ? (namesMeasure ? "alert in " : "") + Numbers.seconds(value)
                : HeatScale.entryOf(result, measure, node).label().toLowerCase(Locale.ROOT);
    }

    /** Outlines one floor, and labels it with its value. */
    public void highlight(DrawList drawList, int node) {
        Vec3 center = coverage.query().grid().center(node).plus(0, 0.04, 0);
        double half = coverage.query().grid().rules().cellSize() / 2;
        Wireframes.drawBox(
                drawList,
                Aabb.around(center, new Vec3(half, 0, half)).asBox(),
                GizmoColour.PROBED.lineStyle().withWidth(2).onTop());
        drawList.addLabel(center, labelOf(node), ColourRole.SELECTED, 10);
    }
}
