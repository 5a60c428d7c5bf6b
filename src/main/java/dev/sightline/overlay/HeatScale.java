package dev.sightline.overlay;

import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.Measure;
import java.util.ArrayList;
import java.util.List;

/**
 * The bands in which a measure's values, and its changes, are coloured. Under every measure a hotter colour is worse for
 * the target.
 *
 * @param thresholds the values at which each band but the first begins
 * @param changes from much worse for the target to much better
 */
record HeatScale(List<Double> thresholds, List<LegendEntry> bands, List<LegendEntry> changes) {
    static final LegendEntry BLIND = new LegendEntry(GizmoColour.BLIND_SPOT, 0.5, true, "Blind spot");
    static final LegendEntry SEEN_ONLY = new LegendEntry(GizmoColour.SEEN_ONLY, 0.5, false, "Seen, never alert");
    static final LegendEntry NO_METER = new LegendEntry(GizmoColour.SEEN_WITHOUT_METER, 0.7, false, "Seen, no meter");

    /** A change in exposure of at least this fraction of the time counts as large. */
    private static final double LARGE_CHANGE = 0.15;

    /** A time has changed much if one of the two is at least this many times the other. */
    private static final double LARGE_RATIO = 1.5;

    private static final HeatScale EXPOSURE = new HeatScale(
            List.of(0.1, 0.25, 0.5, 0.75),
            coolToHot("Under 10%", "10–25%", "25–50%", "50–75%", "75–100% of the time"),
            changes("Seen much more", "Seen more", "Seen less", "Seen much less"));
    private static final HeatScale ALERT = new HeatScale(
            List.of(0.5, 1.0, 2.0, 4.0),
            hotToCool("Alert in under 0.5 s", "0.5–1 s", "1–2 s", "2–4 s", "4 s or more"),
            changes("Alert much sooner", "Alert sooner", "Alert later", "Alert much later"));
    private static final HeatScale SAFE_WINDOW = new HeatScale(
            List.of(Double.MIN_VALUE, 2.0, 5.0, 10.0),
            hotToCool("Never safe", "Safe for under 2 s", "2–5 s", "5–10 s", "10 s or more"),
            changes("Much shorter window", "Shorter", "Longer", "Much longer window"));

    static HeatScale of(Measure measure) {
        return switch (measure) {
            case EXPOSURE -> EXPOSURE;
            case ALERT -> ALERT;
            case SAFE_WINDOW -> SAFE_WINDOW;
        };
    }

    static LegendEntry entryOf(Coverage coverage, Measure measure, int node) {
        double value = coverage.value(measure, node);
        if (measure == Measure.ALERT && Double.isInfinite(value) && coverage.exposure(node) > 0) {
            return coverage.alertStatus(node) == Coverage.AlertStatus.SEEN_ONLY ? SEEN_ONLY : NO_METER;
        }
        HeatScale scale = of(measure);
        return coverage.exposure(node) == 0
                ? BLIND
                : scale.bands.get((int) scale.thresholds.stream()
                        .filter(threshold -> value >= threshold)
                        .count());
    }

    /** The entry for a change between two different values. */
    static LegendEntry changeOf(Measure measure, double before, double after) {
        boolean isLarge = measure == Measure.EXPOSURE
                ? Math.abs(after - before) >= LARGE_CHANGE
                : Math.max(before, after) >= LARGE_RATIO * Math.min(before, after);
        return of(measure).changes.get(isWorse(measure, before, after) ? (isLarge ? 0 : 1) : (isLarge ? 3 : 2));
    }

    static boolean isWorse(Measure measure, double before, double after) {
        return measure == Measure.EXPOSURE ? after > before : after < before;
    }

    private static List<LegendEntry> coolToHot(String... labels) {
        List<LegendEntry> entries = new ArrayList<>();
        for (int i = 0; i < labels.length; i++) {
            entries.add(heat(i, labels[i]));
        }
        return List.copyOf(entries);
    }

    private static List<LegendEntry> hotToCool(String... labels) {
        List<LegendEntry> entries = new ArrayList<>();
        for (int i = 0; i < labels.length; i++) {
            entries.add(heat(labels.length - 1 - i, labels[i]));
        }
        return List.copyOf(entries);
    }

    private static LegendEntry heat(int step, String label) {
        return switch (step) {
            case 0 -> new LegendEntry(GizmoColour.HEAT_1, 0.72, false, label);
            case 1 -> new LegendEntry(GizmoColour.HEAT_2, 0.78, false, label);
            case 2 -> new LegendEntry(GizmoColour.HEAT_3, 0.82, false, label);
            case 3 -> new LegendEntry(GizmoColour.HEAT_4, 0.86, false, label);
            default -> new LegendEntry(GizmoColour.HEAT_5, 0.9, false, label);
        };
    }

    private static List<LegendEntry> changes(String muchWorse, String worse, String better, String muchBetter) {
        return List.of(
                new LegendEntry(GizmoColour.SEEN_MORE, 0.9, false, muchWorse),
                new LegendEntry(GizmoColour.SEEN_MORE, 0.45, false, worse),
                new LegendEntry(GizmoColour.SEEN_LESS, 0.55, true, better),
                new LegendEntry(GizmoColour.SEEN_LESS, 1, true, muchBetter));
    }
}
