package dev.sightline.analysis.bulk;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A range of ticks, with both ends included. */
public record TickRange(int from, int to) {
    public int length() {
        return to - from + 1;
    }

    /** Returns one range for each run of consecutive set bits. */
    public static List<TickRange> allIn(BitSet ticks) {
        List<TickRange> ranges = new ArrayList<>();
        for (int from = ticks.nextSetBit(0); from >= 0; from = ticks.nextSetBit(ticks.nextClearBit(from))) {
            ranges.add(new TickRange(from, ticks.nextClearBit(from) - 1));
        }
        return List.copyOf(ranges);
    }
}
