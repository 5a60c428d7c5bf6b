package dev.sightline.analysis.compare;

import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.nav.Grid;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.List;

/**
 * The difference between two heat maps on the same cells. Each count is of floors, of which a cell can have several.
 *
 * @param opened the floors that can be stood on only in the later scene
 * @param closed those that can be stood on only in the earlier
 */
public record CoverageChange(Coverage before, Coverage after, int seenMore, int seenLess, int opened, int closed) {
    static CoverageChange between(Coverage before, Coverage after) {
        int[] shared =
                after.floors().filter(node -> isShared(after, node, before)).toArray();
        int more = 0;
        int less = 0;
        for (int node : shared) {
            double change = after.changeFrom(before, node);
            more += change > 0 ? 1 : 0;
            less += change < 0 ? 1 : 0;
        }
        return new CoverageChange(
                before, after, more, less, (int) after.floors().count() - shared.length, (int) before.floors()
                        .filter(node -> !isShared(before, node, after))
                        .count());
    }

    /** Whether a floor of one map and the nearest floor in the same cell of the other are each other's nearest. */
    private static boolean isShared(Coverage own, int node, Coverage other) {
        Grid grid = own.query().grid();
        Grid otherGrid = other.query().grid();
        int match = otherGrid.floorAt(grid.center(node));
        return other.has(match) && grid.floorAt(otherGrid.center(match)) == node;
    }

    public boolean isChanged() {
        return seenMore + seenLess + opened + closed > 0;
    }

    public String sentence() {
        if (!isChanged()) {
            return "No cell is seen more or less.";
        }
        List<String> sentences = new ArrayList<>();
        sentences.add("Seen more: " + Phrases.count(seenMore, "cell") + ". Seen less: "
                + Phrases.count(seenLess, "cell") + ".");
        sentences.add("Blind spots: " + before.blindSpots() + " → " + after.blindSpots() + ".");
        sentences.add("The average cell is seen " + percent(before) + " → " + percent(after) + " of the time.");
        if (opened > 0) {
            sentences.add("Newly free: " + Phrases.count(opened, "cell") + ".");
        }
        if (closed > 0) {
            sentences.add("No longer free: " + Phrases.count(closed, "cell") + ".");
        }
        return String.join(" ", sentences);
    }

    private static String percent(Coverage coverage) {
        return Numbers.rounded(100 * coverage.meanExposure(), 1) + "%";
    }
}
