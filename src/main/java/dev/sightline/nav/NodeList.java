package dev.sightline.nav;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** The floors of a path, unboxed. Immutable. */
final class NodeList extends AbstractList<Integer> implements RandomAccess {
    private final int[] reversed;
    private final int size;

    private NodeList(int[] reversed, int size) {
        this.reversed = reversed;
        this.size = size;
    }

    @Override
    public Integer get(int index) {
        return reversed[size - 1 - Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }

    /** Collects a path from its end to its start, the order in which parent links give it. */
    static final class Builder {
        private int[] nodes = new int[128];
        private int count;

        void prepend(int node) {
            nodes = count < nodes.length ? nodes : Arrays.copyOf(nodes, 4 * count);
            nodes[count++] = node;
        }

        NodeList build() {
            return new NodeList(nodes, count);
        }
    }
}
