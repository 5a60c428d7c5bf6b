package dev.sightline.geometry;

/**
 * The lowest and highest sample of each square of 2, 4, 8 and more cells of a heightfield. A node is addressed by its
 * level and its place in that level's grid, and covers 2<sup>level</sup> cells a side, so the tree needs no links and
 * no bounds in X and Z. Level 0 is the cells themselves, and is not stored.
 */
final class MinMaxQuadtree {
    private final Heightfield field;
    private final int[] widths;
    private final int[] lengths;

    /** For each level, each node's lowest sample in the upper 16 bits and its highest in the lower. */
    private final int[][] ranges;

    MinMaxQuadtree(Heightfield field) {
        this.field = field;
        int levels = 1 + Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(field.columns(), field.rows()) - 2);
        widths = new int[levels];
        lengths = new int[levels];
        ranges = new int[levels][0];
        for (int level = 0; level < levels; level++) {
            widths[level] = ((field.columns() - 2) >> level) + 1;
            lengths[level] = ((field.rows() - 2) >> level) + 1;
            if (level > 0) {
                ranges[level] = new int[widths[level] * lengths[level]];
                for (int j = 0; j < lengths[level]; j++) {
                    mergeRow(level, j);
                }
            }
        }
    }

    private void mergeRow(int level, int j) {
        int nextJ = Math.min(2 * j + 1, lengths[level - 1] - 1);
        for (int i = 0; i < widths[level]; i++) {
            int nextI = Math.min(2 * i + 1, widths[level - 1] - 1);
            ranges[level][j * widths[level] + i] = union(
                    union(range(level - 1, 2 * i, 2 * j), range(level - 1, nextI, 2 * j)),
                    union(range(level - 1, 2 * i, nextJ), range(level - 1, nextI, nextJ)));
        }
    }

    int rootLevel() {
        return widths.length - 1;
    }

    /** Whether a node exists. Some children of those at the far edges do not, unless a side is a power of two. */
    boolean has(int level, int i, int j) {
        return i < widths[level] && j < lengths[level];
    }

    /** A node's range of samples, for {@link #lowest} and {@link #highest}. */
    int range(int level, int i, int j) {
        if (level > 0) {
            return ranges[level][j * widths[level] + i];
        }
        int a = field.sample(i, j);
        int b = field.sample(i + 1, j);
        int c = field.sample(i, j + 1);
        int d = field.sample(i + 1, j + 1);
        return pack(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }

    static int lowest(int range) {
        return range >> 16;
    }

    static int highest(int range) {
        return (short) range;
    }

    private static int union(int a, int b) {
        return pack(Math.min(lowest(a), lowest(b)), Math.max(highest(a), highest(b)));
    }

    private static int pack(int lowest, int highest) {
        return (lowest << 16) | (highest & 0xFFFF);
    }
}
