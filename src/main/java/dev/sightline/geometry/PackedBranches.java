package dev.sightline.geometry;

/** Changes one item among the slots of a {@link BoundsTree} that is still being made. */
final class PackedBranches {
    private static final int WIDTH = BoundsTree.WIDTH;

    private PackedBranches() {}

    /** Says whether the item is under the node, whose slots then hold it as it is now. */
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
