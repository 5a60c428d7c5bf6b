package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Range;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.transform.Affine;

/**
 * The editor's orbit camera: a perspective camera that looks at a pivot from a distance. Immutable.
 *
 * @param yaw degrees about the Y axis
 * @param pitch degrees below the horizontal
 * @param distance metres from the pivot, which sets the zoom
 * @param width the viewport's width in pixels
 * @param height the viewport's height in pixels
 * @param topDown whether it looks straight down, almost orthographically, at the same zoom
 */
public record OrbitCamera(
        Vec3 pivot, double yaw, double pitch, double distance, double width, double height, boolean topDown) {
    private static final double FOV = 40;

    /**
     * JavaFX's parallel camera cannot zoom, so the top-down view moves the eye this many times as far away and narrows
     * the field of view to match. A 3 m wall then leans by a fraction of a pixel.
     */
    private static final double TOP_DOWN_DISTANCE_SCALE = 300;

    /** Floats are coarser at the top-down view's distance, so its depth bias between layers is this much larger. */
    private static final double TOP_DOWN_LAYER_SPACING = 8;

    private static final double FRAME_FILL = 0.96;
    private static final double TAN_HALF_FOV = Degrees.tan(FOV / 2);

    public OrbitCamera {
        pitch = topDown ? 90 : Math.max(-89.9, Math.min(89.9, pitch));
        distance = Math.max(0.3, Math.min(4 * Range.WORLD_LIMIT, distance));
        width = Math.max(1, width);
        height = Math.max(1, height);
    }

    public Basis axes() {
        return Basis.ofEuler(new Vec3(pitch, yaw, 0));
    }

    public Vec3 eye() {
        return pivot.plusScaled(axes().forward(), -eyeDistance());
    }

    /** How far the eye really is from the pivot. */
    public double eyeDistance() {
        return distance * distanceScale();
    }

    private double distanceScale() {
        return topDown ? TOP_DOWN_DISTANCE_SCALE : 1;
    }

    double nearClip() {
        return topDown ? eyeDistance() / 2 : Math.max(0.02, distance / 60);
    }

    double farClip() {
        return topDown ? 1.5 * eyeDistance() : Math.max(2000, 100 * distance);
    }

    /**
     * The factor by which to scale a layer toward the eye, given the factor for a perspective view. Scaling about the
     * eye changes depth but not screen position, so it acts as a depth bias against z-fighting.
     */
    double depthScale(double perspectiveScale) {
        return topDown
                ? 1 - (1 - perspectiveScale) * TOP_DOWN_LAYER_SPACING / TOP_DOWN_DISTANCE_SCALE
                : perspectiveScale;
    }

    /** How many pixels a metre covers at a depth of one metre. */
    double focalLength() {
        return distanceScale() * height / 2 / TAN_HALF_FOV;
    }

    /** A camera with its axes and eye precomputed, for projecting many points. */
    public record Projector(OrbitCamera camera, Basis axes, Vec3 eye) {
        double metresPerPixel(Vec3 at) {
            return Math.max(camera.nearClip(), at.minus(eye).dot(axes.forward())) / camera.focalLength();
        }

        public Optional<Point2D> project(Vec3 point) {
            Vec3 local = axes.toLocal(point.minus(eye));
            double scale = camera.focalLength() / local.z();
            return local.z() < camera.nearClip()
                    ? Optional.empty()
                    : Optional.of(
                            new Point2D(camera.width / 2 + local.x() * scale, camera.height / 2 - local.y() * scale));
        }
    }

    public Projector projector() {
        return new Projector(this, axes(), eye());
    }

    /** The size of a pixel, in metres, at a point. */
    public double metresPerPixel(Vec3 at) {
        return projector().metresPerPixel(at);
    }

    /** The pixel of a point, unless it is behind the camera. */
    public Optional<Point2D> project(Vec3 point) {
        return projector().project(point);
    }

    /** The unit direction through a pixel. */
    public Vec3 rayDirection(double x, double y) {
        return axes().toWorld(new Vec3(x - width / 2, height / 2 - y, focalLength()).normalised());
    }

    /** The bounds of the visible part of a horizontal plane, or empty if the view reaches the horizon. */
    Optional<Aabb> visibleBoundsAt(double planeHeight) {
        Aabb seen = Aabb.EMPTY;
        for (int corner = 0; corner < 4; corner++) {
            Vec3 direction = rayDirection(corner < 2 ? 0 : width, corner % 2 == 0 ? 0 : height);
            double rayDistance = (planeHeight - eye().y()) / direction.y();
            if (!(rayDistance > 0 && rayDistance < Range.WORLD_LIMIT * distanceScale())) {
                return Optional.empty();
            }
            seen = seen.including(eye().plusScaled(direction, rayDistance));
        }
        return Optional.of(seen);
    }

    OrbitCamera resized(double newWidth, double newHeight) {
        return new OrbitCamera(pivot, yaw, pitch, distance, newWidth, newHeight, topDown);
    }

    /** The camera for a view of another size. If that is narrower in shape, it backs away, to lose nothing at the sides. */
    OrbitCamera fittedTo(double newWidth, double newHeight) {
        double narrowing = Math.max(1, (width / height) / (newWidth / newHeight));
        return new OrbitCamera(pivot, yaw, pitch, distance * narrowing, newWidth, newHeight, topDown);
    }

    /** The top-down view, with +Z up the screen as on a map. */
    public OrbitCamera asTopDown() {
        return new OrbitCamera(pivot, 0, 90, distance, width, height, true);
    }

    public OrbitCamera facing(double newYaw, double newPitch) {
        return new OrbitCamera(pivot, newYaw, newPitch, distance, width, height, false);
    }

    /** Rotates by angles in degrees, as in mouse look: the eye stays where it is and the pivot moves. */
    public OrbitCamera rotatedAboutEye(double byYaw, double byPitch) {
        OrbitCamera rotated = facing(yaw + byYaw, pitch + byPitch);
        return topDown ? rotated : rotated.moved(eye().minus(rotated.eye()));
    }

    public OrbitCamera moved(Vec3 by) {
        return new OrbitCamera(pivot.plus(by), yaw, pitch, distance, width, height, topDown);
    }

    public OrbitCamera panned(double pixelsRight, double pixelsDown) {
        return moved(axes().toWorld(new Vec3(-pixelsRight, pixelsDown, 0).times(eyeDistance() / focalLength())));
    }

    /** Multiplies the distance by a factor, keeping the given point at the same position on screen. */
    public OrbitCamera zoomed(Vec3 toward, double factor) {
        OrbitCamera scaled = new OrbitCamera(pivot, yaw, pitch, distance * factor, width, height, topDown);
        return scaled.moved(toward.lerp(pivot, scaled.distance / distance).minus(pivot));
    }

    /** The camera that keeps this direction and is as close as it can be while showing the whole box. */
    public OrbitCamera framing(Aabb bounds) {
        Basis axes = axes();
        Box box = bounds.asBox();
        List<Vec3> corners = IntStream.range(0, 8)
                .mapToObj(corner -> axes.toLocal(box.corner(corner).minus(box.center())))
                .toList();
        double[] shift = new double[2];
        double needed = 4;
        // For each screen axis, slide the frustum's two planes in to touch the corners. The eye is where they meet.
        for (int index = 0; index < 2; index++) {
            int axis = index;
            double slope = FRAME_FILL * TAN_HALF_FOV * (axis == 0 ? width / height : 1);
            double high = corners.stream()
                    .mapToDouble(corner -> corner.get(axis) - slope * corner.z())
                    .max()
                    .orElseThrow();
            double low = corners.stream()
                    .mapToDouble(corner -> corner.get(axis) + slope * corner.z())
                    .min()
                    .orElseThrow();
            shift[axis] = (high + low) / 2;
            needed = Math.max(needed, (high - low) / 2 / slope);
        }
        return new OrbitCamera(
                box.center().plus(axes.toWorld(new Vec3(shift[0], shift[1], 0))),
                yaw,
                pitch,
                needed,
                width,
                height,
                topDown);
    }

    /** The view transform: from world space with Y negated to the space of JavaFX's camera, which is at the origin. */
    Affine viewTransform() {
        return viewTransform(axes(), eye());
    }

    static Affine viewTransform(Basis axes, Vec3 from) {
        Vec3 right = axes.right();
        Vec3 up = axes.up();
        Vec3 forward = axes.forward();
        Vec3 eye = axes.toLocal(from);
        return new Affine(
                right.x(),
                -right.y(),
                right.z(),
                -eye.x(),
                -up.x(),
                up.y(),
                -up.z(),
                eye.y(),
                forward.x(),
                -forward.y(),
                forward.z(),
                -eye.z());
    }
}
