package dev.sightline.geometry;

import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Rays from one origin, stored as a structure of arrays, and tested against a shape all at once. Reusable, and not
 * thread-safe.
 *
 * <p>The tests of capsules and boxes are short loops without branches, which the JIT compiles to vector instructions. It
 * does so only for a small loop body, so each test is divided into several. The results equal those of {@link Shape#cast},
 * apart from rounding.
 */
public final class RayPacket {
    public static final int CAPACITY = 128;

    private final double[] x = new double[CAPACITY];
    private final double[] y = new double[CAPACITY];
    private final double[] z = new double[CAPACITY];

    // The directions and the origin in the local space of the shape that is being tested.
    private final double[] localX = new double[CAPACITY];
    private final double[] localY = new double[CAPACITY];
    private final double[] localZ = new double[CAPACITY];
    private final Vector3d localOrigin = new Vector3d();

    private final double[] scratch = new double[CAPACITY];
    private Vec3 origin = Vec3.ZERO;
    private int size;

    /** Sets the rays. Each direction is a weighted sum of three vectors, and must be of unit length. */
    public void set(
            Vec3 from,
            int count,
            Vector3d first,
            double[] firstWeights,
            Vector3d second,
            double[] secondWeights,
            Vector3d third,
            double[] thirdWeights) {
        origin = from;
        size = count;
        dot(first.x, second.x, third.x, firstWeights, secondWeights, thirdWeights, x, count);
        dot(first.y, second.y, third.y, firstWeights, secondWeights, thirdWeights, y, count);
        dot(first.z, second.z, third.z, firstWeights, secondWeights, thirdWeights, z, count);
    }

    /** Sets a single ray to one of these. */
    public Ray load(int index, Ray out) {
        return out.set(origin.x(), origin.y(), origin.z(), x[index], y[index], z[index]);
    }

    public Vector3d pointAt(int index, double distance, Vector3d out) {
        return out.set(
                origin.x() + x[index] * distance, origin.y() + y[index] * distance, origin.z() + z[index] * distance);
    }

    /** Whether a distance that {@link #cast} wrote is a hit. */
    public static boolean isHit(double distance) {
        return distance >= 0;
    }

    /** Writes how far along each ray the shape is first touched. A miss is negative or NaN. The ray is scratch space. */
    public void cast(Shape shape, Ray ray, double[] distances) {
        if (shape instanceof Capsule capsule && !capsule.contains(origin.x(), origin.y(), origin.z())) {
            castCapsule(capsule, distances);
            return;
        }
        for (int i = 0; i < size; i++) {
            double distance = shape.cast(load(i, ray).anyHit(false), Double.MAX_VALUE);
            distances[i] = distance == Ray.MISS ? -1 : distance;
        }
    }

    /**
     * A capsule is a union of spheres along its axis. A ray can first touch only the one that is nearest to where it enters
     * the infinite cylinder.
     */
    private void castCapsule(Capsule capsule, double[] distances) {
        toLocal(capsule.center(), capsule.axes());
        Vector3d from = localOrigin;
        double radiusSquared = (capsule.radius() + Shape.SKIN) * (capsule.radius() + Shape.SKIN);
        if (from.x * from.x + from.z * from.z <= radiusSquared) {
            Arrays.fill(scratch, 0, size, from.y - Math.copySign(capsule.halfLength(), from.y));
        } else {
            castCylinder(from.x, from.z, radiusSquared, scratch);
            toHeightsAboveSphere(from.y, capsule.halfLength(), scratch);
        }
        castSpheres(from.x, scratch, from.z, radiusSquared, distances);
    }

    /** A ray that misses gets the square root of a negative number, and that NaN runs through the later steps. */
    private void castCylinder(double fromX, double fromZ, double radiusSquared, double[] out) {
        double[] dx = localX;
        double[] dz = localZ;
        for (int i = 0, count = size; i < count; i++) {
            double speedSquared = dx[i] * dx[i] + dz[i] * dz[i];
            double cross = fromX * dz[i] - fromZ * dx[i];
            out[i] = (-(fromX * dx[i] + fromZ * dz[i]) - Math.sqrt(radiusSquared * speedSquared - cross * cross))
                    / speedSquared;
        }
    }

    /** Replaces each ray's distance to the cylinder with how far the origin is above the sphere that it may touch. */
    private void toHeightsAboveSphere(double fromY, double halfLength, double[] values) {
        double[] dy = localY;
        for (int i = 0, count = size; i < count; i++) {
            values[i] = fromY - Math.max(-halfLength, Math.min(halfLength, fromY + values[i] * dy[i]));
        }
    }

    private void castSpheres(double fromX, double[] fromY, double fromZ, double radiusSquared, double[] out) {
        double[] dx = localX;
        double[] dy = localY;
        double[] dz = localZ;
        for (int i = 0, count = size; i < count; i++) {
            double closest = -(fromX * dx[i] + fromY[i] * dy[i] + fromZ * dz[i]);
            double missX = fromX + closest * dx[i];
            double missY = fromY[i] + closest * dy[i];
            double missZ = fromZ + closest * dz[i];
            out[i] = closest - Math.sqrt(radiusSquared - (missX * missX + missY * missY + missZ * missZ));
        }
    }

    /**
     * Sets {@code gaps} to 0 for each ray that touches the box within its length, and leaves a positive one positive for any
     * other. It is the separating axis test for a segment, which needs no division.
     */
    public void closeGaps(Box box, double[] lengths, double[] gaps) {
        toLocal(box.center(), box.axes());
        double halfX = box.halfExtents().x() + Shape.SKIN;
        double halfY = box.halfExtents().y() + Shape.SKIN;
        double halfZ = box.halfExtents().z() + Shape.SKIN;
        double[] separations = scratch;
        Arrays.fill(separations, 0, size, 0);
        addFaceSeparations(localOrigin.x, halfX, localX, lengths, separations);
        addFaceSeparations(localOrigin.y, halfY, localY, lengths, separations);
        addFaceSeparations(localOrigin.z, halfZ, localZ, lengths, separations);
        addEdgeSeparations(localOrigin.x, localOrigin.y, halfX, halfY, localX, localY, separations);
        addEdgeSeparations(localOrigin.y, localOrigin.z, halfY, halfZ, localY, localZ, separations);
        addEdgeSeparations(localOrigin.z, localOrigin.x, halfZ, halfX, localZ, localX, separations);

        for (int i = 0, count = size; i < count; i++) {
            gaps[i] = Math.min(gaps[i], separations[i]);
        }
    }

    /** Tests one of the box's axes. A number plus its magnitude is zero unless the number is positive. */
    private void addFaceSeparations(double from, double half, double[] direction, double[] lengths, double[] sums) {
        for (int i = 0, count = size; i < count; i++) {
            double halfSpan = 0.5 * lengths[i] * direction[i];
            double separation = Math.abs(from + halfSpan) - Math.abs(halfSpan) - half;
            sums[i] += separation + Math.abs(separation);
        }
    }

    /** Tests the cross product of the ray with the box's axis that is neither A nor B. */
    private void addEdgeSeparations(
            double fromA, double fromB, double halfA, double halfB, double[] da, double[] db, double[] sums) {
        for (int i = 0, count = size; i < count; i++) {
            double separation =
                    Math.abs(fromA * db[i] - fromB * da[i]) - halfA * Math.abs(db[i]) - halfB * Math.abs(da[i]);
            sums[i] += separation + Math.abs(separation);
        }
    }

    private void toLocal(Vec3 center, Basis axes) {
        axes.toLocal(localOrigin.set(origin.x() - center.x(), origin.y() - center.y(), origin.z() - center.z()));
        project(axes.right(), localX);
        project(axes.up(), localY);
        project(axes.forward(), localZ);
    }

    private void project(Vec3 axis, double[] out) {
        dot(axis.x(), axis.y(), axis.z(), x, y, z, out, size);
    }

    private static void dot(
            double a, double b, double c, double[] first, double[] second, double[] third, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = a * first[i] + b * second[i] + c * third[i];
        }
    }
}
