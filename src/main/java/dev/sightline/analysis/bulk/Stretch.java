package dev.sightline.analysis.bulk;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Ticks, both ends included. */
public record Stretch(int from, int to) {
    public int length() {
        return to - from + 1;
    }

    /** The runs of set bits. */
    public static List<Stretch> allIn(BitSet ticks) {
        List<Stretch> stretches = new ArrayList<>();
        for (int from = ticks.nextSetBit(0); from >= 0; from = ticks.nextSetBit(ticks.nextClearBit(from))) {
            stretches.add(new Stretch(from, ticks.nextClearBit(from) - 1));
        }
        return List.copyOf(stretches);
    }
}
