package dev.sightline.geometry;

import static java.util.Objects.requireNonNull;

import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps a sphere along a ray, as Unity's {@code SphereCast} does. As a filter, it accepts the boxes that the sphere
 * may touch on its way. Reusable, and not thread-safe.
 *
 * <p>The distance from a point of the ray to a convex shape is a convex function of the position along the ray. Newton's
 * method therefore approaches the first contact from below and never steps past it. A mesh is swept one triangle at a
 * time.
 */
public final class SphereSweep implements AabbFilter {
    /** A sweep that only grazes a shape halves its gap with each step, and any other converges far sooner. */
    private static final int MAX_STEPS = 100;

    private final MutableTriangle triangle = new MutableTriangle();
    private final Vector3d center = new Vector3d();
    private final Vector3d contact = new Vector3d();
    private final Vector3d low = new Vector3d();
    private final Vector3d high = new Vector3d();
    private final AabbFilter meshFilter = this::acceptsInMeshSpace;
    private final IntPredicate sweepTriangle = this::sweepTriangle;
    private Ray ray = new Ray();
    private double radius;
    private double limit;
    private @Nullable MeshInstance mesh;
    private double nearestInMesh;

    /** Sets the path of the sphere's centre. The ray's direction must have length 1. */
    public SphereSweep set(Ray path, double sphereRadius, double length) {
        ray = path;
        radius = sphereRadius;
        limit = length;
        return this;
    }

    /**
     * How far the sphere travels before it touches the shape, or {@link Ray#MISS}. A shape that it touches at the start
     * is never hit.
     */
    public double cast(Shape shape) {
        if (startsTouching(shape)) {
            return Ray.MISS;
        }
        if (!(shape instanceof MeshInstance instance)) {
            return advanceTo(shape);
        }
        mesh = instance;
        nearestInMesh = Ray.MISS;
        instance.mesh().anyTriangle(meshFilter, sweepTriangle);
        mesh = null;
        return nearestInMesh;
    }

    public boolean startsTouching(Shape shape) {
        Aabb bounds = shape instanceof MeshInstance ? shape.bounds() : null;
        double reach = radius + Shape.SKIN;
        return (bounds == null
                        || bounds.accepts(
                                ray.x - reach,
                                ray.y - reach,
                                ray.z - reach,
                                ray.x + reach,
                                ray.y + reach,
                                ray.z + reach))
                && shape.nearest(ray.x, ray.y, ray.z, contact) <= reach;
    }

    private boolean sweepTriangle(int index) {
        requireNonNull(mesh).loadTriangle(index, triangle);
        if (ray.hitsBackFaces() || mesh.mesh().isTwoSided() || !triangle.facesAlong(ray.dx, ray.dy, ray.dz)) {
            nearestInMesh = Math.min(nearestInMesh, advanceTo(null));
        }
        return false;
    }

    /** Finds the first contact with a convex shape, or with the loaded triangle if the shape is null. */
    private double advanceTo(@Nullable Shape shape) {
        double travelled = 0;
        for (int step = 0; step < MAX_STEPS && travelled <= limit; step++) {
            ray.at(travelled, center);
            double distance = shape == null
                    ? triangle.nearest(center, contact)
                    : shape.nearest(center.x, center.y, center.z, contact);
            if (distance <= radius + Shape.SKIN) {
                return travelled;
            }
            contact.sub(center);
            double closingSpeed = (contact.x * ray.dx + contact.y * ray.dy + contact.z * ray.dz) / distance;
            if (closingSpeed <= 0) {
                return Ray.MISS;
            }
            travelled += (distance - radius) / closingSpeed;
        }
        return travelled <= limit ? travelled : Ray.MISS;
    }

    private boolean acceptsInMeshSpace(
            double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        requireNonNull(mesh).toWorld.transformAab(lowX, lowY, lowZ, highX, highY, highZ, low, high);
        return entryInto(low.x, low.y, low.z, high.x, high.y, high.z) < nearestInMesh;
    }

    @Override
    public boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        return entryInto(lowX, lowY, lowZ, highX, highY, highZ) != Ray.MISS;
    }

    /** Where the ray enters a box that is enlarged by the radius. */
    private double entryInto(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        double margin = radius + 1e-6;
        return Box.slabTest(
                ray.x - (lowX + highX) / 2,
                ray.dx,
                (highX - lowX) / 2 + margin,
                ray.y - (lowY + highY) / 2,
                ray.dy,
                (highY - lowY) / 2 + margin,
                ray.z - (lowZ + highZ) / 2,
                ray.dz,
                (highZ - lowZ) / 2 + margin,
                limit);
    }
}
