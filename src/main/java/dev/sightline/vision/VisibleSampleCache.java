package dev.sightline.vision;

/**
 * The indices of a few samples that were lately found to be visible, the most recently used first. The same part of a target
 * tends to show from one position to the next, such as its head over a wall, so these are worth trying before all others.
 */
final class VisibleSampleCache {
    static final int SIZE = 6;

    private final int[] samples = {0, 1, 2, 3, 4, 5};

    int get(int rank) {
        return samples[rank];
    }

    /** Moves a sample to the front. If it is new, the least recently used one is dropped. */
    void use(int sample) {
        int carried = sample;
        for (int rank = 0; rank < SIZE && (rank == 0 || carried != sample); rank++) {
            int displaced = samples[rank];
            samples[rank] = carried;
            carried = displaced;
        }
    }
}
