package dev.sightline.geometry;

import dev.sightline.text.Numbers;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable point or direction. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final Vec3 RIGHT = new Vec3(1, 0, 0);
    public static final Vec3 UP = new Vec3(0, 1, 0);
    public static final Vec3 FORWARD = new Vec3(0, 0, 1);

    public Vec3 {
        // Adding zero turns -0.0 into 0.0, which a record would count as different.
        x += 0.0;
        y += 0.0;
        z += 0.0;
    }

    public static Vec3 of(Vector3dc vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }

    public Vector3d mutable() {
        return new Vector3d(x, y, z);
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 with(int axis, double value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public Vec3 withY(double height) {
        return new Vec3(x, height, z);
    }

    public Vec3 plus(Vec3 other) {
        return plus(other.x, other.y, other.z);
    }

    public Vec3 plus(double dx, double dy, double dz) {
        return new Vec3(x + dx, y + dy, z + dz);
    }

    /** The points, each moved by this offset. */
    public List<Vec3> addToEach(List<Vec3> points) {
        Vec3[] moved = new Vec3[points.size()];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = plus(points.get(i));
        }
        return List.of(moved);
    }

    /** This point moved by {@code amount} times {@code direction}. */
    public Vec3 plusScaled(Vec3 direction, double amount) {
        return new Vec3(x + direction.x * amount, y + direction.y * amount, z + direction.z * amount);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public Vec3 times(Vec3 factors) {
        return new Vec3(x * factors.x, y * factors.y, z * factors.z);
    }

    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    public double maxComponent() {
        return Math.max(x, Math.max(y, z));
    }

    public double dot(Vec3 other) {
        return dot(other.x, other.y, other.z);
    }

    public double dot(double otherX, double otherY, double otherZ) {
        return x * otherX + y * otherY + z * otherZ;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return length(x, y, z);
    }

    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    public double distance(Vec3 other) {
        return length(x - other.x, y - other.y, z - other.z);
    }

    /** The distance in the XZ plane, ignoring height. */
    public double distanceXZ(Vec3 other) {
        return length(x - other.x, 0, z - other.z);
    }

    /** This direction at length 1; zero stays zero. */
    public Vec3 normalised() {
        double length = length();
        return length == 0 ? this : new Vec3(x / length, y / length, z / length);
    }

    /** An arbitrary unit direction perpendicular to this one. */
    public Vec3 perpendicular() {
        return cross(Math.abs(y) < 0.9 * length() ? UP : RIGHT).normalised();
    }

    public Vec3 lerp(Vec3 other, double fraction) {
        return new Vec3(x + (other.x - x) * fraction, y + (other.y - y) * fraction, z + (other.z - z) * fraction);
    }

    /** The coordinates as text for a person to read, rounded to the centimetre. */
    public String describe() {
        return Numbers.triple(x, y, z);
    }

    /** The point of a segment that is nearest to this one. */
    public Vec3 nearestOnSegment(Vec3 from, Vec3 to) {
        Vec3 segment = to.minus(from);
        double fraction = segment.dot(segment) == 0 ? 0 : minus(from).dot(segment) / segment.dot(segment);
        return from.plusScaled(segment, Math.max(0, Math.min(1, fraction)));
    }
}
