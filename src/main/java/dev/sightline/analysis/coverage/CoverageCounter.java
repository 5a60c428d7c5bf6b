package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.SensorAtTick;
import java.util.BitSet;

/** Counts, for each floor, the samples on which any sensor sees it, and the longest run on which none does. */
final class CoverageCounter {
    private final int[] timesSeen;

    /** For each floor, the sample after the last one on which it was seen. */
    private final int[] safeSince;

    private final int[] longestSafe;
    private final BitSet sensorsWithoutMeter;
    private final BitSet seenWithoutMeter = new BitSet();
    private int samples;

    CoverageCounter(int nodeCount, BitSet sensorsWithoutMeter) {
        timesSeen = new int[nodeCount];
        safeSince = new int[nodeCount];
        longestSafe = new int[nodeCount];
        this.sensorsWithoutMeter = sensorsWithoutMeter;
    }

    void count(TickBatch batch) {
        for (TickBatch.Tick tick : batch.ticks()) {
            for (SensorAtTick sensor : tick.sensors()) {
                boolean hasMeter = !sensorsWithoutMeter.get(sensor.sensor());
                for (int node : batch.floorsSeenBy(sensor)) {
                    if (safeSince[node] <= samples) {
                        timesSeen[node]++;
                        longestSafe[node] = Math.max(longestSafe[node], samples - safeSince[node]);
                        safeSince[node] = samples + 1;
                    }
                    if (!hasMeter) {
                        seenWithoutMeter.set(node);
                    }
                }
            }
            samples++;
        }
    }

    int samples() {
        return samples;
    }

    int timesSeen(int node) {
        return timesSeen[node];
    }

    int longestSafe(int node) {
        return Math.max(longestSafe[node], samples - safeSince[node]);
    }

    boolean isSeenWithoutMeter(int node) {
        return seenWithoutMeter.get(node);
    }
}
