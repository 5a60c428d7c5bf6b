package dev.sightline.nav;

import java.util.Arrays;

/** A binary min-heap of nodes, ordered by key and then by tie-breaker. A node may be in it more than once. */
final class NodeHeap {
    private long[] keys = new long[256];
    /** The tie-breaker in the upper half, and the node in the lower. */
    private long[] payloads = new long[256];

    private int size;

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(long key, int tieBreaker, int node) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            payloads = Arrays.copyOf(payloads, 2 * size);
        }
        long payload = ((long) tieBreaker << 32) | node;
        int slot = size++;
        while (slot > 0 && isBefore(key, payload, (slot - 1) / 2)) {
            move((slot - 1) / 2, slot);
            slot = (slot - 1) / 2;
        }
        keys[slot] = key;
        payloads[slot] = payload;
    }

    long firstKey() {
        return keys[0];
    }

    int removeFirst() {
        int first = (int) payloads[0];
        size--;
        int slot = 0;
        for (int child = 1; child < size; child = 2 * slot + 1) {
            child += child + 1 < size && isBefore(keys[child + 1], payloads[child + 1], child) ? 1 : 0;
            if (isBefore(keys[size], payloads[size], child)) {
                break;
            }
            move(child, slot);
            slot = child;
        }
        move(size, slot);
        return first;
    }

    private boolean isBefore(long key, long payload, int slot) {
        return key < keys[slot] || (key == keys[slot] && payload < payloads[slot]);
    }

    private void move(int from, int to) {
        keys[to] = keys[from];
        payloads[to] = payloads[from];
    }
}
