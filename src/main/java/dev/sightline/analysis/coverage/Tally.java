package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.Lookout;
import dev.sightline.analysis.bulk.Spotter;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.vision.Scanner;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Adds one to the count of each floor that any sensor sees on a tick. It tests only the floors within each sensor's
 * reach, and reuses a sensor's result for as long as its view is unchanged. Not thread-safe.
 */
final class Tally {
    private final Survey survey;
    private final BitSet floors;
    private final Spotter spotter;
    private final Stance stance;
    private final BitSet counted = new BitSet();

    /** For each sensor, its latest view and, in the array below, the floors that this view saw. */
    private final @Nullable Lookout[] asked;

    private final int[][] seen;

    Tally(Survey survey, BitSet floors, int sensors, Scanner scanner) {
        this.survey = survey;
        this.floors = floors;
        spotter = new Spotter(survey.figure(), scanner);
        stance = survey.figure().asAuthored(survey.crouched());
        asked = new Lookout[sensors];
        seen = new int[sensors][0];
    }

    void count(List<Lookout> lookouts, AtomicIntegerArray timesSeen) {
        counted.clear();
        for (Lookout lookout : lookouts) {
            if (!lookout.equals(asked[lookout.sensor()])) {
                asked[lookout.sensor()] = lookout;
                seen[lookout.sensor()] = floorsSeenBy(lookout);
            }
            for (int node : seen[lookout.sensor()]) {
                if (!counted.get(node)) {
                    counted.set(node);
                    timesSeen.incrementAndGet(node);
                }
            }
        }
    }

    private int[] floorsSeenBy(Lookout lookout) {
        Grid grid = survey.grid();
        GridRules rules = grid.rules();
        int cells = rules.width() * rules.depth();
        IntStream.Builder found = IntStream.builder();
        rules.cellsUnder(lookout.reach()).forEach((i, j) -> {
            for (int node = grid.cell(i, j); node < grid.nodeCount(); node += cells) {
                if (floors.get(node)
                        && spotter.sees(
                                lookout, survey.figure().on(rules, rules.center(i, j, grid.height(node))), stance)) {
                    found.add(node);
                }
            }
        });
        return found.build().toArray();
    }
}
