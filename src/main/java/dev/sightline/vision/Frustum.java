package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import java.util.List;

/** A pyramid with its tip at the eye and a flat far face: five planes, and no near plane. */
public record Frustum(double distance, double halfWidth, double halfHeight, Wedge across, Wedge upright)
        implements Volume {

    /** The points with normal·p + offset above 0 are strictly inside. */
    record Plane(Vec3 inward, double offset, Margin.Limit limit) {}

    static Frustum of(double distance, double fov, double aspect, Sensor.AspectMode mode) {
        double rise = Degrees.tan(fov / 2);
        double spread =
                mode == Sensor.AspectMode.CAMERA ? rise * aspect : Degrees.tan(fov / 2 * aspect) / Degrees.cos(fov / 2);
        return new Frustum(
                distance, distance * spread, distance * rise, Wedge.of(2 * Degrees.atan2(spread, 1)), Wedge.of(fov));
    }

    List<Plane> planes() {
        return List.of(
                new Plane(new Vec3(across.cos(), 0, across.sin()), 0, Margin.Limit.LEFT),
                new Plane(new Vec3(-across.cos(), 0, across.sin()), 0, Margin.Limit.RIGHT),
                new Plane(new Vec3(0, 0, -1), distance, Margin.Limit.DISTANCE),
                new Plane(new Vec3(0, upright.cos(), upright.sin()), 0, Margin.Limit.DOWN),
                new Plane(new Vec3(0, -upright.cos(), upright.sin()), 0, Margin.Limit.UP));
    }

    /** How far a point is beyond one plane, in that plane's own terms. */
    Margin beyond(Plane plane, Vec3 point) {
        double amount = switch (plane.limit()) {
            case LEFT -> Degrees.atan2(-point.x(), point.z()) - across.halfAngle();
            case RIGHT -> Degrees.atan2(point.x(), point.z()) - across.halfAngle();
            case DOWN -> Degrees.atan2(-point.y(), point.z()) - upright.halfAngle();
            case UP -> Degrees.atan2(point.y(), point.z()) - upright.halfAngle();
            default -> point.z() - distance;
        };
        return new Margin(plane.limit(), amount < -1e-6 ? amount + 360 : Math.max(0, amount));
    }

    @Override
    public double horizontalAngle() {
        return 2 * across.halfAngle();
    }

    @Override
    public Aabb overlapBox() {
        return new Aabb(-halfWidth, -halfHeight, 0, halfWidth, halfHeight, distance);
    }

    @Override
    public double gap(double x, double y, double z) {
        return Math.max(z - distance, Math.max(across.gap(Math.abs(x), z), upright.gap(Math.abs(y), z)));
    }

    @Override
    public Vec3 pullInside(Vec3 point) {
        Vec3 level = across.pullInside(point.withY(0), Double.POSITIVE_INFINITY);
        Vec3 raised = upright.pullInside(new Vec3(0, point.y(), level.z()), Double.POSITIVE_INFINITY);
        double z = Math.min(distance, raised.z());
        double width = halfWidth * z / distance * JUST_INSIDE;
        double height = halfHeight * z / distance * JUST_INSIDE;
        return new Vec3(
                Math.max(-width, Math.min(width, point.x())), Math.max(-height, Math.min(height, point.y())), z);
    }

    @Override
    public List<Margin> margins(Vec3 point) {
        Margin sideways = Margin.sideways(point, across.halfAngle());
        // Beside or behind the eye, the slightest height makes a huge vertical angle that tells a designer nothing.
        boolean level = point.z() <= 0 || Math.abs(point.y()) <= point.withY(0).length() * halfHeight / distance;
        double vertical = sideways.amount() > 0 && level
                ? -1
                : Degrees.atan2(Math.abs(point.y()), point.z()) - upright.halfAngle();
        return Margin.overstepped(
                sideways,
                new Margin(point.y() > 0 ? Margin.Limit.UP : Margin.Limit.DOWN, vertical),
                new Margin(Margin.Limit.DISTANCE, point.z() - distance));
    }
}
