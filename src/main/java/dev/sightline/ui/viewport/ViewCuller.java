package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;

/**
 * Frustum culling and screen-size estimates for a camera. Boxes are tested against the frustum's four side planes and its far plane.
 * JavaFX does no culling of its own: it draws every 3D node, in view or not.
 */
record ViewCuller(Vec3 eye, Basis axes, double focalLength, double halfWidth, double halfHeight, double far) {
    static ViewCuller of(OrbitCamera camera) {
        return new ViewCuller(
                camera.eye(),
                camera.axes(),
                camera.focalLength(),
                camera.width() / 2,
                camera.height() / 2,
                Double.POSITIVE_INFINITY);
    }

    /** A conservative test, which is false only if the box is wholly outside one of those planes. */
    boolean isVisible(Aabb bounds) {
        Box box = bounds.asBox();
        Vec3 ahead = axes.forward();
        return isInsidePlane(box, axes.right(), 1, halfWidth)
                && isInsidePlane(box, axes.right(), -1, halfWidth)
                && isInsidePlane(box, axes.up(), 1, halfHeight)
                && isInsidePlane(box, axes.up(), -1, halfHeight)
                && ahead.dot(box.center().minus(eye)) - box.projectedRadius(ahead.x(), ahead.y(), ahead.z()) <= far;
    }

    private boolean isInsidePlane(Box box, Vec3 across, int side, double half) {
        Vec3 inward = axes.forward().times(half).plusScaled(across, side * focalLength);
        return inward.dot(box.center().minus(eye)) + box.projectedRadius(inward.x(), inward.y(), inward.z()) >= 0;
    }

    double distanceTo(Aabb bounds) {
        return bounds.asBox().nearest(eye).distance(eye);
    }

    /** How many pixels a metre covers at most, anywhere in a box. */
    double pixelsPerMetre(Aabb bounds) {
        return focalLength / distanceTo(bounds);
    }
}
