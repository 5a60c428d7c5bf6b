package dev.sightline.geometry;

/** Three corners, in either winding. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) {

    public Vec3 corner(int index) {
        return index == 0 ? a : index == 1 ? b : c;
    }

    /** Of unit length, or zero for a triangle without area. */
    public Vec3 normal() {
        return b.minus(a).cross(c.minus(a)).unit();
    }

    public Aabb bounds() {
        return Aabb.around(a, Vec3.ZERO).including(b).including(c);
    }

    public Triangle shifted(Vec3 by) {
        return new Triangle(a.plus(by), b.plus(by), c.plus(by));
    }

    public Vec3 nearest(Vec3 point) {
        Vec3 normal = normal();
        boolean above = normal.length() > 0;
        Vec3 best = a;
        for (int i = 0; i < 3; i++) {
            Vec3 from = corner(i);
            Vec3 edge = corner((i + 1) % 3).minus(from);
            above &= edge.cross(point.minus(from)).dot(normal) >= 0;
            Vec3 onEdge = point.nearestOnSegment(from, corner((i + 1) % 3));
            if (onEdge.distance(point) < best.distance(point)) {
                best = onEdge;
            }
        }
        return above ? point.along(normal, -point.minus(a).dot(normal)) : best;
    }

    /** By separating axes: the box's three, the triangle's normal, and the nine cross products of their edges. */
    public boolean touches(Box box) {
        if (separates(box, normal())) {
            return false;
        }
        for (int i = 0; i < 3; i++) {
            Vec3 axis = box.axes().axis(i);
            if (separates(box, axis)
                    || separates(box, axis.cross(b.minus(a)).unit())
                    || separates(box, axis.cross(c.minus(b)).unit())
                    || separates(box, axis.cross(a.minus(c)).unit())) {
                return false;
            }
        }
        return true;
    }

    private boolean separates(Box box, Vec3 axis) {
        double first = a.minus(box.center()).dot(axis);
        double second = b.minus(box.center()).dot(axis);
        double third = c.minus(box.center()).dot(axis);
        double reach = box.reach(axis.x(), axis.y(), axis.z()) + Shape.SKIN;
        return Math.min(first, Math.min(second, third)) > reach || Math.max(first, Math.max(second, third)) < -reach;
    }
}
