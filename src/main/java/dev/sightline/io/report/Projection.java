package dev.sightline.io.report;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * Maps the world onto a plan, as seen from above with +Z up and +X to the right.
 *
 * @param left the X of the plan's left edge
 * @param top the Z of its top edge
 * @param scale pixels for each metre
 */
record Projection(double left, double top, double scale, int height) {
    static final int WIDTH = 960;
    private static final int MIN_HEIGHT = 260;
    private static final int MAX_HEIGHT = 680;
    private static final int MARGIN = 20;

    /** Shows these bounds as large as they fit, in the middle of the plan. */
    static Projection fitting(Aabb bounds) {
        Vec3 size = bounds.size();
        double scale = Math.min((WIDTH - 2 * MARGIN) / size.x(), (MAX_HEIGHT - 2 * MARGIN) / size.z());
        int height = Math.max(MIN_HEIGHT, 2 * (int) Math.round(size.z() * scale / 2 + MARGIN));
        return new Projection(
                bounds.center().x() - WIDTH / scale / 2, bounds.center().z() + height / scale / 2, scale, height);
    }

    double x(Vec3 point) {
        return (point.x() - left) * scale;
    }

    double y(Vec3 point) {
        return (top - point.z()) * scale;
    }

    SvgPath.Point point(Vec3 point) {
        return SvgPath.Point.at(x(point), y(point));
    }

    List<SvgPath.Point> points(List<Vec3> points) {
        return points.stream().map(this::point).toList();
    }

    /** The point of the world under a pixel, at a height of 0. */
    Vec3 worldAt(double x, double y) {
        return new Vec3(left + x / scale, 0, top - y / scale);
    }

    /** What the plan covers, at any height. */
    Aabb region() {
        return new Aabb(left, -Double.MAX_VALUE, top - height / scale, left + WIDTH / scale, Double.MAX_VALUE, top);
    }

    boolean shows(Vec3 point) {
        return region().distanceTo(point.x(), 0, point.z()) == 0;
    }
}
