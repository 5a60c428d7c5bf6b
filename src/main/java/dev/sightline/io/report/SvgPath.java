package dev.sightline.io.report;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Turns very many small segments into the short data of one SVG path. Points are rounded to a tenth of a pixel, segments
 * are joined end to end, and each chain is simplified by Douglas and Peucker's method.
 */
final class SvgPath {
    private static final int STEPS_PER_PIXEL = 10;
    private static final double LINE_TOLERANCE = 0.15;

    /** A position in the picture, in tenths of a pixel. */
    record Point(int x, int y) {
        /** Anything further out is far off the picture, and is pulled in so that differences fit in an int. */
        private static final double MAX_PIXELS = 1e7;

        static Point at(double x, double y) {
            return new Point(steps(x), steps(y));
        }

        private static int steps(double pixels) {
            return (int) Math.round(STEPS_PER_PIXEL * Math.max(-MAX_PIXELS, Math.min(MAX_PIXELS, pixels)));
        }
    }

    private record Edge(Point from, Point to) {}

    private final double tolerance;
    private final Set<Edge> segments = new LinkedHashSet<>();
    private final Set<List<Point>> outlines = new LinkedHashSet<>();

    SvgPath() {
        this(LINE_TOLERANCE);
    }

    /** {@code tolerance} is how many pixels a simplified chain may stray. */
    SvgPath(double tolerance) {
        this.tolerance = tolerance * STEPS_PER_PIXEL;
    }

    /** Adds the convex hull of some points as a closed outline of its own, by Andrew's monotone chain. */
    void addConvexHull(List<Point> points) {
        List<Point> sorted = new ArrayList<>(points.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Point::x).thenComparingInt(Point::y))
                .toList());
        List<Point> hull = new ArrayList<>();
        for (int side = 0; side < 2 && sorted.size() > 1; side++) {
            int fixed = Math.max(1, hull.size());
            for (Point point : sorted.subList(side, sorted.size())) {
                while (hull.size() > fixed && cross(hull.get(hull.size() - 2), hull.get(hull.size() - 1), point) <= 0) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(point);
            }
            Collections.reverse(sorted);
        }
        if (!hull.isEmpty()) {
            outlines.add(hull);
        }
    }

    void addSegment(Point from, Point to) {
        if (!from.equals(to) && !segments.contains(new Edge(to, from))) {
            segments.add(new Edge(from, to));
        }
    }

    boolean isEmpty() {
        return segments.isEmpty() && outlines.isEmpty();
    }

    Element toElement() {
        StringBuilder data = new StringBuilder();
        appendChains(data);
        outlines.forEach(outline -> append(simplified(outline), data));
        return Element.of("path").set("d", data.toString());
    }

    /** If as many segments leave each point as arrive at it, every chain ends where it began. */
    private void appendChains(StringBuilder data) {
        Map<Point, Deque<Point>> onward = new LinkedHashMap<>();
        segments.forEach(edge ->
                onward.computeIfAbsent(edge.from, first -> new ArrayDeque<>(2)).add(edge.to));
        onward.forEach((start, ends) -> {
            while (!ends.isEmpty()) {
                List<Point> chain = new ArrayList<>(List.of(start));
                for (Deque<Point> next = ends; next != null && !next.isEmpty(); ) {
                    Point point = next.remove();
                    chain.add(point);
                    next = onward.get(point);
                }
                append(simplified(chain), data);
            }
        });
    }

    private List<Point> simplified(List<Point> chain) {
        BitSet kept = new BitSet();
        kept.set(0);
        kept.set(chain.size() - 1);
        for (int from = 0; from < chain.size() - 1; ) {
            int to = kept.nextSetBit(from + 1);
            Point a = chain.get(from);
            Point b = chain.get(to);
            int furthest = from;
            double most = tolerance * tolerance;
            for (int i = from + 1; i < to; i++) {
                Point point = chain.get(i);
                double squared = a.equals(b)
                        ? Point2D.distanceSq(a.x, a.y, point.x, point.y)
                        : Line2D.ptSegDistSq(a.x, a.y, b.x, b.y, point.x, point.y);
                if (squared > most) {
                    most = squared;
                    furthest = i;
                }
            }
            kept.set(furthest);
            from = furthest == from ? to : from;
        }
        return kept.stream().mapToObj(chain::get).toList();
    }

    private static double cross(Point origin, Point a, Point b) {
        return (double) (a.x - origin.x) * (b.y - origin.y) - (double) (a.y - origin.y) * (b.x - origin.x);
    }

    private static void append(List<Point> chain, StringBuilder data) {
        data.append('M').append(pixels(chain.get(0).x)).append(' ').append(pixels(chain.get(0).y));
        for (int i = 1; i < chain.size(); i++) {
            int dx = chain.get(i).x - chain.get(i - 1).x;
            int dy = chain.get(i).y - chain.get(i - 1).y;
            if (i == chain.size() - 1 && chain.get(i).equals(chain.get(0))) {
                data.append('z');
            } else {
                data.append(
                        dy == 0 ? "h" + pixels(dx) : dx == 0 ? "v" + pixels(dy) : "l" + pixels(dx) + " " + pixels(dy));
            }
        }
    }

    private static String pixels(int steps) {
        return steps % STEPS_PER_PIXEL == 0
                ? Integer.toString(steps / STEPS_PER_PIXEL)
                : BigDecimal.valueOf(steps, 1).toPlainString();
    }
}
