package dev.sightline.geometry;

import org.joml.Vector3d;

/** A collider's geometry in world space. Immutable. Boxes and capsules are solid; a mesh is only its surface. */
public sealed interface Shape permits Box, Capsule, MeshInstance {
    /** A tolerance in metres that makes touching count despite rounding, so that no ray leaks through a seam. */
    double SKIN = 1e-9;

    /** The tight axis-aligned bounding box. */
    Aabb bounds();

    /** An oriented bounding box (OBB) that contains the shape. */
    Box orientedBounds();

    /** The centre of the oriented bounding box. This method and the next two give its parts without allocating. */
    default Vec3 obbCenter() {
        return orientedBounds().center();
    }

    default Basis obbAxes() {
        return orientedBounds().axes();
    }

    default double obbHalfExtent(int axis) {
        return orientedBounds().halfExtents().get(axis);
    }

    /** How far along the ray the shape is first touched: 0 from inside, {@link Ray#MISS} if not within the limit. */
    double cast(Ray ray, double limit);

    boolean contains(double x, double y, double z);

    /**
     * Like {@link #contains}, but a point is also inside a mesh if it meets that both ways along all three axes. The ray is
     * scratch space.
     */
    default boolean encloses(double x, double y, double z, Ray ray) {
        if (isConvex()) {
            return contains(x, y, z);
        }
        for (int side = -1; side <= 1; side += 2) {
            if (cast(ray.set(x, y, z, side, 0, 0), Double.MAX_VALUE) == Ray.MISS
                    || cast(ray.set(x, y, z, 0, side, 0), Double.MAX_VALUE) == Ray.MISS
                    || cast(ray.set(x, y, z, 0, 0, side), Double.MAX_VALUE) == Ray.MISS) {
                return false;
            }
        }
        return true;
    }

    /** Writes the shape's point nearest to the given one, and returns how far apart they are. */
    double nearest(double x, double y, double z, Vector3d out);

    /** The unit normal at a point of the surface, on the side that faces the viewer. */
    Vec3 normalAt(Vec3 point, Vec3 viewer);

    boolean touches(Box box);

    Shape translated(Vec3 offset);

    default boolean isConvex() {
        return !(this instanceof MeshInstance);
    }

    default Vec3 nearest(Vec3 point) {
        Vector3d out = new Vector3d();
        nearest(point.x(), point.y(), point.z(), out);
        return Vec3.of(out);
    }

    /** The unit normal where the ray's last cast at this shape landed, facing back along the ray. */
    default Vec3 normalHitBy(Ray ray, double distance) {
        return normalAt(ray.at(distance), ray.at(distance - 1));
    }
}
