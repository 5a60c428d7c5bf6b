package dev.sightline.geometry;

import java.nio.ShortBuffer;
import java.util.BitSet;

/**
 * Ground as a regular grid of 16-bit heights that starts at the origin and runs along +X and +Z. Each cell is two
 * triangles that face up and share the diagonal from (x, z) to (x + 1, z + 1), unless it is a hole. Immutable.
 */
public final class Heightfield {
    /** The most samples along a side, which is also the most that Unity allows. */
    public static final int MAX_SIDE = 4097;

    private final int columns;
    private final int rows;
    private final Vec3 spacing;
    private final short[] samples;
    private final BitSet holes;
    private final Aabb bounds;
    private final boolean twoSided;

    /**
     * Takes ownership of the samples and the holes.
     *
     * @param spacing in metres: a cell's width, the height of one unit of a sample, and a cell's length
     * @param samples the sample at (x, z) has the index z × columns + x
     * @param holes the cell whose lowest corner is (x, z) has the index z × (columns − 1) + x
     */
    public Heightfield(int columns, int rows, Vec3 spacing, short[] samples, BitSet holes) {
        this(columns, rows, spacing, samples, holes, false);
    }

    /** A two-sided heightfield also stops, from below, a ray that passes through back faces. */
    public Heightfield(int columns, int rows, Vec3 spacing, short[] samples, BitSet holes, boolean twoSided) {
        if (!isValid(columns, rows, spacing)
                || samples.length != columns * rows
                || holes.length() > (columns - 1) * (rows - 1)) {
            throw new IllegalArgumentException("The samples, the holes or the spacing do not fit the grid.");
        }
        this.columns = columns;
        this.rows = rows;
        this.spacing = spacing;
        this.samples = samples;
        this.holes = holes;
        this.twoSided = twoSided;
        int lowest = Short.MAX_VALUE;
        int highest = Short.MIN_VALUE;
        for (short sample : samples) {
            lowest = Math.min(lowest, sample);
            highest = Math.max(highest, sample);
        }
        bounds = new Aabb(0, y(lowest), 0, x(columns - 1), y(highest), z(rows - 1));
    }

    /** Whether a heightfield can have this size and spacing. */
    public static boolean isValid(int columns, int rows, Vec3 spacing) {
        return Math.min(columns, rows) >= 2
                && Math.max(columns, rows) <= MAX_SIDE
                && Math.min(spacing.x(), spacing.z()) >= 1e-6
                && spacing.y() >= 0
                && spacing.maxComponent() <= 1e9;
    }

    /** The number of samples along X. */
    public int columns() {
        return columns;
    }

    /** The number of samples along Z. */
    public int rows() {
        return rows;
    }

    public Vec3 spacing() {
        return spacing;
    }

    public boolean isTwoSided() {
        return twoSided;
    }

    public Aabb bounds() {
        return bounds;
    }

    public ShortBuffer samples() {
        return ShortBuffer.wrap(samples).asReadOnlyBuffer();
    }

    /** A copy of the holes. */
    public BitSet holes() {
        return (BitSet) holes.clone();
    }

    public boolean isHole(int column, int row) {
        return holes.get(row * (columns - 1) + column);
    }

    public Vec3 point(int column, int row) {
        return new Vec3(x(column), y(sample(column, row)), z(row));
    }

    short sample(int column, int row) {
        return samples[row * columns + column];
    }

    short sample(int index) {
        return samples[index];
    }

    float x(int column) {
        return (float) (column * spacing.x());
    }

    float y(int sample) {
        return (float) (sample * spacing.y());
    }

    float z(int row) {
        return (float) (row * spacing.z());
    }
}
