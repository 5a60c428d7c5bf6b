package dev.sightline.io.report;

import dev.sightline.geometry.Vec3;
import java.util.BitSet;
import java.util.List;

/**
 * The area that some convex polygons cover on a plan. A cone or a heat map has thousands of them, so they are sampled on
 * a raster of half pixels, whose outline is then traced. The result is as small as the outline, and has no seams.
 */
final class PolygonUnion {
    private static final int SAMPLES_PER_PIXEL = 2;
    private static final int COLUMNS = Projection.WIDTH * SAMPLES_PER_PIXEL;

    /** Each row ends with a sample that stays clear, so that no run goes on into the next row. */
    private static final int STRIDE = COLUMNS + 1;

    /** A little more than a sample, in pixels, which smooths the raster's stairs away. */
    private static final double TOLERANCE = 0.55;

    /** Where a sample lies in its square. It is off the middle, so that no edge of a round position runs through it. */
    private static final double OFFSET = 0.4871;

    private final Projection projection;
    private final BitSet covered = new BitSet();

    PolygonUnion(Projection projection) {
        this.projection = projection;
    }

    void add(List<Vec3> polygon) {
        double[] xs = new double[polygon.size()];
        double[] ys = new double[polygon.size()];
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < xs.length; i++) {
            xs[i] = SAMPLES_PER_PIXEL * projection.x(polygon.get(i));
            ys[i] = SAMPLES_PER_PIXEL * projection.y(polygon.get(i));
            top = Math.min(top, ys[i]);
            bottom = Math.max(bottom, ys[i]);
        }
        int rows = projection.height() * SAMPLES_PER_PIXEL;
        for (int row = firstAfter(top, rows); row < firstAfter(bottom, rows); row++) {
            double y = row + OFFSET;
            double left = Double.POSITIVE_INFINITY;
            double right = Double.NEGATIVE_INFINITY;
            for (int i = 0, before = xs.length - 1; i < xs.length; before = i++) {
                if ((ys[before] <= y) != (ys[i] <= y)) {
                    double x = xs[before] + (xs[i] - xs[before]) * (y - ys[before]) / (ys[i] - ys[before]);
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
            if (left < right) {
                covered.set(row * STRIDE + firstAfter(left, COLUMNS), row * STRIDE + firstAfter(right, COLUMNS));
            }
        }
    }

    private static int firstAfter(double position, int count) {
        return (int) Math.max(0, Math.min(count, Math.ceil(position - OFFSET)));
    }

    boolean isEmpty() {
        return covered.isEmpty();
    }

    /** Each side of a covered sample that faces a clear one is a part of the outline, which runs clockwise. */
    Element toElement() {
        SvgPath outline = new SvgPath(TOLERANCE);
        for (int sample = covered.nextSetBit(0); sample >= 0; sample = covered.nextSetBit(sample + 1)) {
            int x = sample % STRIDE;
            int y = sample / STRIDE;
            if (y == 0 || !covered.get(sample - STRIDE)) {
                outline.addSegment(corner(x, y), corner(x + 1, y));
            }
            if (!covered.get(sample + 1)) {
                outline.addSegment(corner(x + 1, y), corner(x + 1, y + 1));
            }
            if (!covered.get(sample + STRIDE)) {
                outline.addSegment(corner(x + 1, y + 1), corner(x, y + 1));
            }
            if (x == 0 || !covered.get(sample - 1)) {
                outline.addSegment(corner(x, y + 1), corner(x, y));
            }
        }
        return outline.toElement();
    }

    private static SvgPath.Point corner(int x, int y) {
        return SvgPath.Point.at((double) x / SAMPLES_PER_PIXEL, (double) y / SAMPLES_PER_PIXEL);
    }
}
