package dev.sightline.geometry;

import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A reusable ray, with the scratch space that casting it needs. Not thread-safe. */
public final class Ray {
    /** The distance reported for no hit. */
    public static final double MISS = Double.POSITIVE_INFINITY;

    double x;
    double y;
    double z;
    double dx;
    double dy;
    double dz;
    boolean anyHit;

    /** Whether the origin has the same X and Z as before the last {@code set}, as in a bundle from one eye. */
    boolean sharesOrigin;

    int hitItem = -1;

    /** For a sight ray in a mesh's local space, the matrix that took it there. It is null for any other ray. */
    @Nullable
    Matrix4x3dc sightToMesh;

    // The ray as PackedBoxes reads it, once it is prepared.
    float floatX;
    float floatY;
    float floatZ;
    float inverseX;
    float inverseY;
    float inverseZ;
    float absInverseX;
    float absInverseY;
    float absInverseZ;

    private boolean isSightRay;
    private boolean hitsBackFaces = true;
    private boolean prepared;
    private long @Nullable [] traversalStack;
    private @Nullable Ray meshRay;

    /** Creates a ray that can leave a mesh that it starts on, so that an eye resting on a floor is not blind. */
    public static Ray forSight() {
        Ray ray = new Ray();
        ray.isSightRay = true;
        return ray;
    }

    /** Chooses whether a mesh stops the ray from behind too, as it does by default. */
    public Ray hitsBackFaces(boolean enabled) {
        hitsBackFaces = enabled;
        return this;
    }

    boolean hitsBackFaces() {
        return hitsBackFaces;
    }

    /**
     * Sets the origin and direction. Distances are measured in units of the direction's length, which must be 1 for
     * spheres and capsules.
     */
    public Ray set(double fromX, double fromY, double fromZ, double directionX, double directionY, double directionZ) {
        sharesOrigin = x == fromX && z == fromZ;
        x = fromX;
        y = fromY;
        z = fromZ;
        dx = directionX;
        dy = directionY;
        dz = directionZ;
        prepared = false;
        return this;
    }

    public Ray set(Vec3 from, Vec3 direction) {
        return set(from.x(), from.y(), from.z(), direction.x(), direction.y(), direction.z());
    }

    /** Moves the origin, and keeps the direction. */
    public Ray startAt(Vec3 from) {
        return set(from.x(), from.y(), from.z(), dx, dy, dz);
    }

    /** Aims at a point and returns how far it is. */
    public double aim(Vec3 from, double toX, double toY, double toZ) {
        double length = Vec3.length(toX - from.x(), toY - from.y(), toZ - from.z());
        if (length == 0) {
            set(from, Vec3.FORWARD);
        } else {
            double inverse = 1 / length;
            set(
                    from.x(),
                    from.y(),
                    from.z(),
                    (toX - from.x()) * inverse,
                    (toY - from.y()) * inverse,
                    (toZ - from.z()) * inverse);
        }
        return length;
    }

    /** Chooses any-hit mode, in which a cast stops at the first hit that it finds, which need not be the nearest. */
    public Ray anyHit(boolean enabled) {
        anyHit = enabled;
        return this;
    }

    public boolean anyHit() {
        return anyHit;
    }

    /** Precomputes the values for slab tests, and returns the stack for BVH traversal. */
    long[] prepare() {
        if (!prepared) {
            prepared = true;
            floatX = (float) x;
            floatY = (float) y;
            floatZ = (float) z;
            inverseX = safeInverse(dx);
            inverseY = safeInverse(dy);
            inverseZ = safeInverse(dz);
            absInverseX = Math.abs(inverseX);
            absInverseY = Math.abs(inverseY);
            absInverseZ = Math.abs(inverseZ);
        }
        if (traversalStack == null) {
            traversalStack = new long[(Bvh.WIDTH - 1) * Bvh.MAX_DEPTH + Bvh.WIDTH];
        }
        return traversalStack;
    }

    /** The reciprocal, kept finite even for zero so that no product with it is NaN. */
    private static float safeInverse(double value) {
        return Math.abs(value) < 1e-20 ? 1e20f : 1 / (float) value;
    }

    public Ray set(Ray other) {
        return set(other.x, other.y, other.z, other.dx, other.dy, other.dz);
    }

    /** The item that the last cast through a {@link Bvh} hit, or -1. */
    public int hitItem() {
        return hitItem;
    }

    public Vec3 direction() {
        return new Vec3(dx, dy, dz);
    }

    public Vec3 at(double distance) {
        return new Vec3(x + dx * distance, y + dy * distance, z + dz * distance);
    }

    public Vector3d at(double distance, Vector3d out) {
        return out.set(x + dx * distance, y + dy * distance, z + dz * distance);
    }

    public boolean startsInside(Shape shape) {
        return shape.contains(x, y, z);
    }

    /** A second ray for use in a mesh's local space, while this one is still traversing the level's index. */
    Ray meshRay() {
        if (meshRay == null) {
            meshRay = new Ray();
        }
        return meshRay.anyHit(anyHit).hitsBackFaces(hitsBackFaces);
    }

    /** The {@link #meshRay}, set to this ray as it runs in a mesh's local space. */
    Ray inMeshSpace(Matrix4x3dc m) {
        Ray local = meshRay();
        local.sightToMesh = isSightRay ? m : null;
        return local.set(
                m.m00() * x + m.m10() * y + m.m20() * z + m.m30(),
                m.m01() * x + m.m11() * y + m.m21() * z + m.m31(),
                m.m02() * x + m.m12() * y + m.m22() * z + m.m32(),
                m.m00() * dx + m.m10() * dy + m.m20() * dz,
                m.m01() * dx + m.m11() * dy + m.m21() * dz,
                m.m02() * dx + m.m12() * dy + m.m22() * dz);
    }
}
