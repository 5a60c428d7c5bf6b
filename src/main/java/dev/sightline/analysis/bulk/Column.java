package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Frustum;
import dev.sightline.vision.Viewpoint;
import dev.sightline.world.Body;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The upright cylinder around a proxy's position that contains the proxy whichever way it faces. It is a conservative
 * broad phase: it rejects most positions far faster than a sensor's method would, and never one at which the method
 * would see the proxy. Against a sensor's volume it is tested as one bounding sphere, and then as a stack of smaller
 * spheres.
 *
 * @param low the height of its bottom relative to the proxy's position, in metres
 * @param high the height of its top, likewise
 * @param isRound whether the proxy is rotationally symmetric about the cylinder's axis
 */
record Column(double radius, double low, double high, boolean isRound) {
    private static final double MARGIN = 1e-4;
    private static final int MOST_BALLS = 10;

    static Column around(Vec3 position, List<Body> bodies, List<Vec3> sightPoints) {
        double offAxis =
                sightPoints.stream().mapToDouble(position::planDistance).max().orElse(0);
        double radius = offAxis;
        Aabb bounds = Aabb.of(sightPoints);
        for (Body body : bodies) {
            bounds = bounds.union(body.bounds());
            double reach;
            if (body.shape() instanceof Capsule capsule) {
                double ends = Math.max(
                        capsule.end(1).planDistance(position), capsule.end(-1).planDistance(position));
                offAxis = Math.max(offAxis, ends);
                reach = ends + capsule.radius();
            } else {
                reach = IntStream.range(0, 8)
                        .mapToDouble(
                                corner -> body.shape().hull().corner(corner).planDistance(position))
                        .max()
                        .orElseThrow();
                offAxis = Math.max(offAxis, reach);
            }
            radius = Math.max(radius, reach);
        }
        // A target made of several colliders is aimed at in the centre of their bounds, which may lie outside them all.
        double all = radius * (bodies.size() > 1 && offAxis > MARGIN ? Math.sqrt(2) : 1);
        return bounds.isEmpty()
                ? new Column(MARGIN, 0, 0, true)
                : new Column(
                        all + MARGIN,
                        bounds.minY() - position.y() - MARGIN,
                        bounds.maxY() - position.y() + MARGIN,
                        offAxis <= MARGIN);
    }

    /** Returns the radius of the sphere around its centre that contains the proxy's axis-aligned bounds. */
    private double ball() {
        return Vec3.length(radius, (high - low) / 2, radius);
    }

    /** Returns how far behind the eye the frustum plane test can still accept the centre of the proxy's bounds. */
    private double planeSlack(Frustum frustum) {
        return ball() / Math.min(frustum.across().sin(), frustum.upright().sin());
    }

    /** Returns bounds that contain every position at which the sensor could see the proxy. */
    Aabb reachOf(Viewpoint view) {
        Box box = view.overlapBox();
        if (view.sensor().method() == Sensor.Method.FOUR_CORNERS && view.volume() instanceof Frustum frustum) {
            double behind = planeSlack(frustum);
            double stretch = (behind + frustum.distance() + ball()) / frustum.distance();
            box = new Box(
                    view.toWorld(new Vec3(0, 0, (frustum.distance() + ball() - behind) / 2)),
                    view.frame(),
                    box.half().times(stretch));
        }
        Aabb bounds = box.bounds();
        return new Aabb(
                bounds.minX() - radius,
                bounds.minY() - high,
                bounds.minZ() - radius,
                bounds.maxX() + radius,
                bounds.maxY() - low,
                bounds.maxZ() + radius);
    }

    /** A conservative test: false only if the sensor's own volume test would fail. */
    boolean mayBeSeen(Viewpoint view, Sensor.Method method, Vec3 at) {
        double middle = at.y() + (low + high) / 2;
        return switch (method) {
            case CLOSEST_POINT -> true;
            // Ahead of the eye, the gap is the distance from the planes themselves.
            case FOUR_CORNERS ->
                view.gap(at.x(), middle, at.z()) <= ball()
                        || view.toLocal(at.withY(middle)).z() < 0;
            case PRECISE, POINTS -> view.gap(at.x(), middle, at.z()) <= ball() && anyBallTouches(view, at);
        };
    }

    private boolean anyBallTouches(Viewpoint view, Vec3 at) {
        int balls = (int) Math.max(1, Math.min(MOST_BALLS, Math.ceil(1.5 * (high - low) / radius)));
        double slice = (high - low) / balls;
        double size = Vec3.length(radius, slice / 2, 0);
        for (int ball = balls - 1; ball >= 0; ball--) {
            if (view.gap(at.x(), at.y() + low + (ball + 0.5) * slice, at.z()) <= size) {
                return true;
            }
        }
        return false;
    }
}
