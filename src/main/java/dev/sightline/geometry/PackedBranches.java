package dev.sightline.geometry;

/**
 * Updates one item's box in the slot array of a {@link BoundsTree} and refits its ancestors. The array is
 * changed in place, so it must be a copy that no tree uses yet.
 */
final class PackedBranches {
    private static final int WIDTH = BoundsTree.WIDTH;

    private PackedBranches() {}

    /** Replaces the item's box and layers if the item is under the node, and returns whether it was. */
    static boolean replace(float[] boxes, int node, int item, Aabb before, Aabb now, int layers) {
        for (int slot = WIDTH * node; slot < WIDTH * (node + 1); slot++) {
            int child = PackedBoxes.item(boxes, slot);
            if (child == ~item) {
                PackedBoxes.put(boxes, slot, now, child, layers);
                return true;
            }
            if (child > 0
                    && before.accepts(boundsOf(boxes, slot))
                    && replace(boxes, child, item, before, now, layers)) {
                enclose(boxes, slot, child);
                return true;
            }
        }
        return false;
    }

    private static void enclose(float[] boxes, int slot, int node) {
        Aabb whole = Aabb.EMPTY;
        int layers = 0;
        for (int inner = WIDTH * node; inner < WIDTH * (node + 1) && PackedBoxes.item(boxes, inner) != 0; inner++) {
            whole = whole.union(boundsOf(boxes, inner));
            layers |= PackedBoxes.layers(boxes, inner);
        }
        PackedBoxes.put(boxes, slot, whole, node, layers);
    }

    private static Aabb boundsOf(float[] boxes, int slot) {
        return new Aabb(
                PackedBoxes.low(boxes, slot, 0),
                PackedBoxes.low(boxes, slot, 1),
                PackedBoxes.low(boxes, slot, 2),
                PackedBoxes.high(boxes, slot, 0),
                PackedBoxes.high(boxes, slot, 1),
                PackedBoxes.high(boxes, slot, 2));
    }
}
