package dev.sightline.analysis.compare;

import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.nav.Grid;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The difference between two scenes' heat maps on the same cells. Each count is of floors, of which a cell can have
 * several.
 *
 * @param counts the changes in each measure that both scenes have
 * @param opened the floors that can be stood on only in the later scene
 * @param closed those that can be stood on only in the earlier
 */
public record CoverageChange(Coverage before, Coverage after, Map<Measure, Counts> counts, int opened, int closed) {
    /** On how many floors a measure has made it harder for the target, and on how many easier. */
    public record Counts(int harder, int easier) {
        static final Counts NONE = new Counts(0, 0);
    }

    static CoverageChange between(Coverage before, Coverage after) {
        Map<Measure, Counts> counts = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            if (before.has(measure) && after.has(measure)) {
                counts.put(measure, count(before, after, measure));
            }
        }
        return new CoverageChange(
                before, after, Collections.unmodifiableMap(counts), unmatched(after, before), unmatched(before, after));
    }

    private static Counts count(Coverage before, Coverage after, Measure measure) {
        int more = 0;
        int less = 0;
        for (int node : after.floors().toArray()) {
            int old = after.floorIn(before, node);
            // A floor that is seen by a sensor without a meter has no time to compare, and is not known to be safer.
            if (old != Grid.NONE
                    && !(measure == Measure.ALERT
                            && after.alertStatus(node) == Coverage.AlertStatus.SEEN_WITHOUT_METER)) {
                more += after.value(measure, node) > before.value(measure, old) ? 1 : 0;
                less += after.value(measure, node) < before.value(measure, old) ? 1 : 0;
            }
        }
        return measure == Measure.EXPOSURE ? new Counts(more, less) : new Counts(less, more);
    }

    /** Counts the floors of one map that are not the nearest in their cell to any floor of the other. */
    private static int unmatched(Coverage own, Coverage other) {
        return (int) own.floors()
                .filter(node -> {
                    int match = own.floorIn(other, node);
                    return match == Grid.NONE || other.floorIn(own, match) != node;
                })
                .count();
    }

    public boolean isChanged() {
        return opened + closed > 0 || counts.keySet().stream().anyMatch(this::isChanged);
    }

    public boolean isChanged(Measure measure) {
        return !counts.getOrDefault(measure, Counts.NONE).equals(Counts.NONE);
    }

    /** Words the change in exposure, and that in the time to alert if there is any. */
    public String sentence() {
        return sentence(Measure.EXPOSURE) + (isChanged(Measure.ALERT) ? " " + wording(Measure.ALERT) : "");
    }

    /** Words the change in each measure in turn, also in one that is not compared. */
    public List<String> sentences() {
        return Stream.of(Measure.values())
                .map(measure -> measure == Measure.EXPOSURE ? sentence(measure) : wording(measure))
                .toList();
    }

    /** Words the change in one measure, and in where the target can stand. */
    public String sentence(Measure measure) {
        List<String> sentences = new ArrayList<>(List.of(wording(measure)));
        if (opened > 0) {
            sentences.add("Newly free: " + Phrases.count(opened, "cell") + ".");
        }
        if (closed > 0) {
            sentences.add("No longer free: " + Phrases.count(closed, "cell") + ".");
        }
        return String.join(" ", sentences);
    }

    private String wording(Measure measure) {
        Counts changed = counts.get(measure);
        if (changed == null) {
            return "The time to alert is not compared.";
        }
        String harder = Phrases.count(changed.harder(), "cell");
        String easier = Phrases.count(changed.easier(), "cell");
        return switch (measure) {
            case EXPOSURE ->
                isChanged(measure)
                        ? "Seen more: " + harder + ". Seen less: " + easier + ". Blind spots: " + blindSpots(before)
                                + " → " + blindSpots(after) + ". The average cell is seen " + percent(before) + " → "
                                + percent(after) + " of the time."
                        : "No cell is seen more or less.";
            case ALERT -> alertWording(harder, easier);
            case SAFE_WINDOW ->
                isChanged(measure)
                        ? "A shorter safe window: " + harder + ". A longer one: " + easier + "."
                        : "No cell’s longest safe window has changed.";
        };
    }

    private String alertWording(String sooner, String later) {
        int withoutMeter = after.sensorsWithoutMeter().size();
        if (withoutMeter > 0 && withoutMeter == after.sensors().size() && !isChanged(Measure.ALERT)) {
            return "No guard has an awareness meter now, so there is no time to alert to compare.";
        }
        return (isChanged(Measure.ALERT)
                        ? "Alert sooner: " + sooner + ". Later or never: " + later + "."
                        : "No cell’s time to alert has changed.")
                + (withoutMeter == 0
                        ? ""
                        : " That leaves out " + Phrases.count(withoutMeter, "sensor") + " without an awareness meter.");
    }

    private static String blindSpots(Coverage coverage) {
        return String.format(Locale.ROOT, "%,d", coverage.blindSpots());
    }

    private static String percent(Coverage coverage) {
        return Numbers.rounded(100 * coverage.meanExposure(), 1) + "%";
    }
}
