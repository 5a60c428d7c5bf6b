package dev.sightline.analysis.bulk;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A range of ticks, with both ends included. */
public record Stretch(int from, int to) {
    public int length() {
        return to - from + 1;
    }

    /** Returns one range for each run of consecutive set bits. */
    public static List<Stretch> allIn(BitSet ticks) {
        List<Stretch> stretches = new ArrayList<>();
        for (int from = ticks.nextSetBit(0); from >= 0; from = ticks.nextSetBit(ticks.nextClearBit(from))) {
            stretches.add(new Stretch(from, ticks.nextClearBit(from) - 1));
        }
        return List.copyOf(stretches);
    }
}
