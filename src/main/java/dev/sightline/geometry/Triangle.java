package dev.sightline.geometry;

import org.joml.Vector3d;

/** An immutable triangle, in either winding order. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) {

    public Vec3 corner(int index) {
        return index == 0 ? a : index == 1 ? b : c;
    }

    /** The unit normal, or zero for a degenerate triangle. */
    public Vec3 normal() {
        return b.minus(a).cross(c.minus(a)).normalised();
    }

    public Aabb bounds() {
        return Aabb.around(a, Vec3.ZERO).including(b).including(c);
    }

    public Triangle translated(Vec3 offset) {
        return new Triangle(a.plus(offset), b.plus(offset), c.plus(offset));
    }

    public Vec3 nearest(Vec3 point) {
        Vector3d nearest = new Vector3d();
        MutableTriangle.of(this).nearest(point.mutable(), nearest);
        return Vec3.of(nearest);
    }

    public boolean touches(Box box) {
        return MutableTriangle.of(this).touches(box);
    }
}
