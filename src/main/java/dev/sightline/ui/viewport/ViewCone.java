package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;

/**
 * Frustum culling and screen-size estimates for a camera. Boxes are tested against the frustum's four side planes.
 * JavaFX does no culling of its own: it draws every 3D node, in view or not.
 */
record ViewCone(Vec3 eye, Basis axes, double focalLength, double halfWidth, double halfHeight) {
    static ViewCone of(Lens lens) {
        return new ViewCone(lens.eye(), lens.axes(), lens.focalLength(), lens.width() / 2, lens.height() / 2);
    }

    /** A conservative test, which is false only if the box is wholly outside one of the side planes. */
    boolean reach(Aabb bounds) {
        Box box = bounds.asBox();
        return isWithin(box, axes.right(), 1, halfWidth)
                && isWithin(box, axes.right(), -1, halfWidth)
                && isWithin(box, axes.up(), 1, halfHeight)
                && isWithin(box, axes.up(), -1, halfHeight);
    }

    private boolean isWithin(Box box, Vec3 across, int side, double half) {
        Vec3 inward = axes.forward().times(half).along(across, side * focalLength);
        return inward.dot(box.center().minus(eye)) + box.reach(inward.x(), inward.y(), inward.z()) >= 0;
    }

    double distanceTo(Aabb bounds) {
        return bounds.asBox().nearest(eye).distance(eye);
    }

    /** How many pixels a metre covers at most, anywhere in a box. */
    double pixelsAMetre(Aabb bounds) {
        return focalLength / distanceTo(bounds);
    }
}
