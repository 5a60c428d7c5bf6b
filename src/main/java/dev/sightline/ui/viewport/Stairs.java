package dev.sightline.ui.viewport;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Recognises stairs that are built of separate boxes, so that they are drawn as floor and not as cover. It runs after
 * every edit, so boxes are compared only with those of the same width in a spatial hash, which is one sorted array.
 */
final class Stairs {
    /** In metres. */
    private static final double MIN_RISE = 0.05;

    private static final double MAX_RISE = 0.55;
    private static final double MAX_GOING = 1.1;
    private static final double MIN_WIDTH = 0.8;
    private static final double TOLERANCE = 0.06;
    private static final double CELL = 4 * MAX_GOING;
    /** Boxes that are piled more densely than this are no stairs, and would take quadratic time. */
    private static final int MAX_PER_CELL = 64;

    /** An entry holds, from its highest bits down, a width, a cell's x and z, and a body's index. */
    private static final int INDEX_BITS = 20;

    private static final int CELL_BITS = 14;

    /** The middle of each body's top, in metres. */
    private final Vec3[] tops;

    private final long[] entries;
    private final BitSet steps = new BitSet();

    private Stairs(List<Body> bodies, List<Vec3> sizes, double unit) {
        tops = new Vec3[bodies.size()];
        long[] found = new long[2 * bodies.size()];
        int count = 0;
        for (int i = 0; i < tops.length; i++) {
            Body body = bodies.get(i);
            tops[i] = body.shape().obbCenter().withY(body.bounds().maxY()).times(1 / unit);
            for (int axis = 0; axis <= 2 && body.shape() instanceof Box && !body.trigger(); axis += 2) {
                double width = sizes.get(i).get(axis) / unit;
                if (width >= MIN_WIDTH) {
                    found[count++] = cellOf(Math.round(100 * width), tops[i], 0, 0) << INDEX_BITS | i;
                }
            }
        }
        entries = Arrays.copyOf(found, count);
        Arrays.sort(entries);
    }

    /**
     * The indices of the boxes that are among three or more of one width, whose tops rise evenly in a straight line.
     *
     * @param sizes each body's width, height and depth
     */
    static BitSet stepsAmong(List<Body> bodies, List<Vec3> sizes, double unit) {
        Stairs stairs = new Stairs(bodies, sizes, unit);
        for (int start = 0; start < stairs.entries.length; ) {
            start = stairs.searchCell(start);
        }
        return stairs.steps;
    }

    private static long cellOf(long width, Vec3 point, int offsetX, int offsetZ) {
        long mask = (1 << CELL_BITS) - 1;
        return (width & mask) << (2 * CELL_BITS)
                | ((Math.round(point.x() / CELL) + offsetX) & mask) << CELL_BITS
                | ((Math.round(point.z() / CELL) + offsetZ) & mask);
    }

    private int bodyAt(int entry) {
        return (int) (entries[entry] & ((1 << INDEX_BITS) - 1));
    }

    /** Searches the cell that starts at an entry, and returns where the next one starts. */
    private int searchCell(int start) {
        long cell = entries[start] >> INDEX_BITS;
        Vec3 first = tops[bodyAt(start)];
        boolean isLevel = true;
        int end = start;
        for (; end < entries.length && entries[end] >> INDEX_BITS == cell; end++) {
            isLevel &= Math.abs(tops[bodyAt(end)].y() - first.y()) < MIN_RISE;
        }
        if (!isLevel && end - start <= MAX_PER_CELL) {
            int[] near = IntStream.range(0, 9)
                    .flatMap(i -> bodiesIn(cellOf(cell >> (2 * CELL_BITS), first, i % 3 - 1, i / 3 - 1)))
                    .toArray();
            for (int middle : near) {
                for (int above : near) {
                    addFlight(middle, above, near);
                }
            }
        }
        return end;
    }

    private IntStream bodiesIn(long cell) {
        int found = Arrays.binarySearch(entries, cell << INDEX_BITS);
        return IntStream.range(found < 0 ? ~found : found, entries.length)
                .takeWhile(entry -> entries[entry] >> INDEX_BITS == cell)
                .limit(MAX_PER_CELL)
                .map(this::bodyAt);
    }

    private void addFlight(int middle, int above, int[] near) {
        double rise = tops[above].y() - tops[middle].y();
        double going = rise < MIN_RISE || rise > MAX_RISE ? 0 : tops[above].distanceXZ(tops[middle]);
        if (going > TOLERANCE && going <= MAX_GOING) {
            Vec3 expected = tops[middle].times(2).minus(tops[above]);
            for (int below : near) {
                if (tops[below].distanceXZ(expected) < TOLERANCE + 0.2 * going
                        && Math.abs(tops[below].y() - expected.y()) < 0.3 * rise) {
                    IntStream.of(below, middle, above).forEach(steps::set);
                }
            }
        }
    }
}
