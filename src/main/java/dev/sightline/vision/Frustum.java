package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import java.util.List;
import org.joml.Vector3d;

/** A view frustum with its apex at the eye and a flat far face. It has five planes, with no near plane. */
public record Frustum(
        double distance,
        double halfWidth,
        double halfHeight,
        AngleLimit horizontal,
        AngleLimit vertical,
        List<Plane> planes)
        implements Volume {

    /** The points with normal·p + offset above 0 are strictly inside. */
    record Plane(Vec3 inward, double offset, Margin.Limit limit) {}

    static Frustum of(double distance, double fov, double aspect, Sensor.AspectMode mode) {
        double tanVertical = Degrees.tan(fov / 2);
        double tanHorizontal = mode == Sensor.AspectMode.CAMERA
                ? tanVertical * aspect
                : Degrees.tan(fov / 2 * aspect) / Degrees.cos(fov / 2);
        AngleLimit horizontal = AngleLimit.of(2 * Degrees.atan2(tanHorizontal, 1));
        AngleLimit vertical = AngleLimit.of(fov);
        return new Frustum(
                distance,
                distance * tanHorizontal,
                distance * tanVertical,
                horizontal,
                vertical,
                planesOf(distance, horizontal, vertical));
    }

    private static List<Plane> planesOf(double distance, AngleLimit horizontal, AngleLimit vertical) {
        return List.of(
                new Plane(new Vec3(horizontal.cos(), 0, horizontal.sin()), 0, Margin.Limit.LEFT),
                new Plane(new Vec3(-horizontal.cos(), 0, horizontal.sin()), 0, Margin.Limit.RIGHT),
                new Plane(new Vec3(0, 0, -1), distance, Margin.Limit.DISTANCE),
                new Plane(new Vec3(0, vertical.cos(), vertical.sin()), 0, Margin.Limit.DOWN),
                new Plane(new Vec3(0, -vertical.cos(), vertical.sin()), 0, Margin.Limit.UP));
    }

    Plane farPlane() {
        return planes.get(2);
    }

    /** How far a point is beyond one plane: in metres for the far plane, and in degrees for the others. */
    Margin marginBeyond(Plane plane, Vec3 point) {
        double amount = switch (plane.limit()) {
            case LEFT -> Degrees.atan2(-point.x(), point.z()) - horizontal.halfAngle();
            case RIGHT -> Degrees.atan2(point.x(), point.z()) - horizontal.halfAngle();
            case DOWN -> Degrees.atan2(-point.y(), point.z()) - vertical.halfAngle();
            case UP -> Degrees.atan2(point.y(), point.z()) - vertical.halfAngle();
            default -> point.z() - distance;
        };
        return new Margin(plane.limit(), amount < -1e-6 ? amount + 360 : Math.max(0, amount));
    }

    @Override
    public AngleLimit wedge() {
        return horizontal;
    }

    @Override
    public double depth(double x, double y, double z) {
        return z;
    }

    @Override
    public Aabb overlapBox() {
        return new Aabb(-halfWidth, -halfHeight, 0, halfWidth, halfHeight, distance);
    }

    @Override
    public double signedDistance(double x, double y, double z) {
        return Math.max(
                z - distance,
                Math.max(horizontal.signedDistance(Math.abs(x), z), vertical.signedDistance(Math.abs(y), z)));
    }

    @Override
    public Vector3d pullInside(Vector3d point) {
        double x = point.x;
        double y = point.y;
        double clampedZ = horizontal.pullInside(point.set(x, 0, point.z), Double.POSITIVE_INFINITY).z;
        double z = Math.min(distance, vertical.pullInside(point.set(0, y, clampedZ), Double.POSITIVE_INFINITY).z);
        double width = halfWidth * z / distance * JUST_INSIDE;
        double height = halfHeight * z / distance * JUST_INSIDE;
        return point.set(Math.max(-width, Math.min(width, x)), Math.max(-height, Math.min(height, y)), z);
    }

    @Override
    public List<Margin> margins(Vec3 point) {
        Margin sideways = Margin.sideways(point, horizontal.halfAngle());
        // Beside or behind the eye, the slightest height makes a huge vertical angle that tells a designer nothing.
        boolean ignoreHeight =
                point.z() <= 0 || Math.abs(point.y()) <= point.withY(0).length() * halfHeight / distance;
        double verticalExcess = sideways.amount() > 0 && ignoreHeight
                ? -1
                : Degrees.atan2(Math.abs(point.y()), point.z()) - vertical.halfAngle();
        return Margin.exceeded(
                sideways,
                new Margin(point.y() > 0 ? Margin.Limit.UP : Margin.Limit.DOWN, verticalExcess),
                new Margin(Margin.Limit.DISTANCE, point.z() - distance));
    }
}
