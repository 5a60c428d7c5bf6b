package dev.sightline.geometry;

/**
 * Updates one item's box in the slot array of a {@link Bvh} and refits its ancestors. The array is
 * changed in place, so it must be a copy that no tree uses yet.
 */
final class BvhUpdater {
    private static final int WIDTH = Bvh.WIDTH;

    private BvhUpdater() {}

    /** Replaces the item's box and layers if the item is under the node, and returns whether it was. */
    static boolean replace(float[] boxes, int node, int item, Aabb oldBounds, Aabb newBounds, int layers) {
        for (int slot = WIDTH * node; slot < WIDTH * (node + 1); slot++) {
            int child = PackedBoxes.item(boxes, slot);
            if (child == ~item) {
                PackedBoxes.put(boxes, slot, newBounds, child, layers);
                return true;
            }
            if (child > 0
                    && oldBounds.accepts(boundsOf(boxes, slot))
                    && replace(boxes, child, item, oldBounds, newBounds, layers)) {
                refitSlot(boxes, slot, child);
                return true;
            }
        }
        return false;
    }

    private static void refitSlot(float[] boxes, int slot, int node) {
        Aabb nodeBounds = Aabb.EMPTY;
        int layers = 0;
        for (int childSlot = WIDTH * node;
                childSlot < WIDTH * (node + 1) && PackedBoxes.item(boxes, childSlot) != 0;
                childSlot++) {
            nodeBounds = nodeBounds.union(boundsOf(boxes, childSlot));
            layers |= PackedBoxes.layers(boxes, childSlot);
        }
        PackedBoxes.put(boxes, slot, nodeBounds, node, layers);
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
