package dev.sightline.nav;

import java.util.Arrays;

/**
 * The open list of A*: a bucket queue that yields nodes in the order of a {@link NodeHeap}, at less cost.
 *
 * <p>One step raises the key by at most two diagonals, so nodes wait unsorted in a ring of narrow buckets, and only the
 * current bucket is put in a heap. Most entries have been closed by a cheaper path before their bucket comes up, and
 * are never sorted. A node with the same key as the last one removed is nearer to the goal than all others, so it goes
 * on a stack that is emptied first.
 */
final class Frontier {
    private static final int BAND_SHIFT = 26;
    private static final int BANDS = 256;

    private final Records records;
    private final NodeHeap present = new NodeHeap();

    /** Two longs for each waiting node: its key, then its tie-breaker and node number packed together. */
    private final long[][] bands = new long[BANDS][8];

    private final int[] sizes = new int[BANDS];
    private long[] stack = new long[64];
    private int stacked;
    private int waiting;
    private long lastKey;
    private long band;

    Frontier(Records records) {
        this.records = records;
    }

    void begin(long firstKey) {
        present.clear();
        Arrays.fill(sizes, 0);
        stacked = 0;
        waiting = 0;
        lastKey = firstKey;
        band = firstKey >> BAND_SHIFT;
    }

    void add(long key, int tieBreaker, int node) {
        long tail = ((long) tieBreaker << 32) | node;
        if (key == lastKey) {
            push(tail);
        } else if (key >> BAND_SHIFT == band) {
            present.add(key, tieBreaker, node);
        } else {
            int index = (int) (key >> BAND_SHIFT) & (BANDS - 1);
            int size = sizes[index];
            if (size == bands[index].length) {
                bands[index] = Arrays.copyOf(bands[index], 2 * size);
            }
            bands[index][size] = key;
            bands[index][size + 1] = tail;
            sizes[index] = size + 2;
            waiting += 2;
        }
    }

    private void push(long tail) {
        stack = stacked < stack.length ? stack : Arrays.copyOf(stack, 2 * stacked);
        int at = stacked++;
        for (; at > 0 && stack[at - 1] < tail; at--) {
            stack[at] = stack[at - 1];
        }
        stack[at] = tail;
    }

    /** Removes and returns the best node that is not closed, or {@link Grid#NONE} if there is none. */
    int removeFirst() {
        while (stacked > 0) {
            int node = (int) stack[--stacked];
            if (!records.isClosed(node)) {
                return node;
            }
        }
        while (!present.isEmpty() || waiting > 0) {
            if (present.isEmpty()) {
                sortNextBand();
                continue;
            }
            lastKey = present.firstKey();
            int node = present.removeFirst();
            if (!records.isClosed(node)) {
                return node;
            }
        }
        return Grid.NONE;
    }

    private void sortNextBand() {
        int index = (int) ++band & (BANDS - 1);
        long[] entries = bands[index];
        for (int at = 0; at < sizes[index]; at += 2) {
            if (!records.isClosed((int) entries[at + 1])) {
                present.add(entries[at], (int) (entries[at + 1] >> 32), (int) entries[at + 1]);
            }
        }
        waiting -= sizes[index];
        sizes[index] = 0;
    }
}
