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
 * @param plan whether it looks straight down, almost orthographically, at the same zoom
 */
public record Lens(Vec3 pivot, double yaw, double pitch, double distance, double width, double height, boolean plan) {
    private static final double FOV = 40;

    /**
     * JavaFX's parallel camera cannot zoom, so the top-down view moves the eye this many times as far away and narrows
     * the field of view to match. A 3 m wall then leans by a fraction of a pixel.
     */
    private static final double PLAN_STRETCH = 300;

    /** Floats are coarser at the top-down view's distance, so its depth bias between layers is this much larger. */
    private static final double PLAN_LAYER_SPACING = 8;

    private static final double FRAME_FILL = 0.96;
    private static final double HALF_TAN = Degrees.tan(FOV / 2);

    public Lens {
        pitch = plan ? 90 : Math.max(-89.9, Math.min(89.9, pitch));
        distance = Math.max(0.3, Math.min(4 * Range.WORLD_LIMIT, distance));
        width = Math.max(1, width);
        height = Math.max(1, height);
    }

    public Basis axes() {
        return Basis.ofEuler(new Vec3(pitch, yaw, 0));
    }

    public Vec3 eye() {
        return pivot.along(axes().forward(), -standOff());
    }

    /** How far the eye really is from the pivot. */
    public double standOff() {
        return distance * stretch();
    }

    private double stretch() {
        return plan ? PLAN_STRETCH : 1;
    }

    double fieldOfView() {
        return 2 * Degrees.atan2(HALF_TAN, stretch());
    }

    double nearClip() {
        return plan ? standOff() / 2 : Math.max(0.02, distance / 60);
    }

    double farClip() {
        return plan ? 1.5 * standOff() : Math.max(2000, 100 * distance);
    }

    /**
     * The factor by which to scale a layer toward the eye, given the factor for a perspective view. Scaling about the
     * eye changes depth but not screen position, so it acts as a depth bias against z-fighting.
     */
    double depthShare(double share) {
        return plan ? 1 - (1 - share) * PLAN_LAYER_SPACING / PLAN_STRETCH : share;
    }

    /** How many pixels a metre covers at a depth of one metre. */
    double focalLength() {
        return stretch() * height / 2 / HALF_TAN;
    }

    /** A camera with its axes and eye precomputed, for projecting many points. */
    public record Projector(Lens lens, Basis axes, Vec3 eye) {
        double metresPerPixel(Vec3 at) {
            return Math.max(lens.nearClip(), at.minus(eye).dot(axes.forward())) / lens.focalLength();
        }

        public Optional<Point2D> project(Vec3 point) {
            Vec3 local = axes.toLocal(point.minus(eye));
            double scale = lens.focalLength() / local.z();
            return local.z() < lens.nearClip()
                    ? Optional.empty()
                    : Optional.of(new Point2D(lens.width / 2 + local.x() * scale, lens.height / 2 - local.y() * scale));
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
    public Vec3 through(double x, double y) {
        return axes().toWorld(new Vec3(x - width / 2, height / 2 - y, focalLength()).unit());
    }

    /** The bounds of the visible part of a horizontal plane, or empty if the view reaches the horizon. */
    Optional<Aabb> viewOf(double planeHeight) {
        Aabb seen = Aabb.EMPTY;
        for (int corner = 0; corner < 4; corner++) {
            Vec3 direction = through(corner < 2 ? 0 : width, corner % 2 == 0 ? 0 : height);
            double away = (planeHeight - eye().y()) / direction.y();
            if (!(away > 0 && away < Range.WORLD_LIMIT * stretch())) {
                return Optional.empty();
            }
            seen = seen.including(eye().along(direction, away));
        }
        return Optional.of(seen);
    }

    Lens resized(double newWidth, double newHeight) {
        return new Lens(pivot, yaw, pitch, distance, newWidth, newHeight, plan);
    }

    /** The top-down view, with +Z up the screen as on a map. */
    public Lens asPlan() {
        return new Lens(pivot, 0, 90, distance, width, height, true);
    }

    public Lens facing(double newYaw, double newPitch) {
        return new Lens(pivot, newYaw, newPitch, distance, width, height, false);
    }

    /** Rotates by angles in degrees, as in mouse look: the eye stays where it is and the pivot moves. */
    public Lens turned(double byYaw, double byPitch) {
        Lens turned = facing(yaw + byYaw, pitch + byPitch);
        return plan ? turned : turned.moved(eye().minus(turned.eye()));
    }

    public Lens moved(Vec3 by) {
        return new Lens(pivot.plus(by), yaw, pitch, distance, width, height, plan);
    }

    public Lens panned(double pixelsRight, double pixelsDown) {
        return moved(axes().toWorld(new Vec3(-pixelsRight, pixelsDown, 0).times(standOff() / focalLength())));
    }

    /** Multiplies the distance by a factor, keeping the given point at the same position on screen. */
    public Lens zoomed(Vec3 toward, double factor) {
        Lens scaled = new Lens(pivot, yaw, pitch, distance * factor, width, height, plan);
        return scaled.moved(toward.lerp(pivot, scaled.distance / distance).minus(pivot));
    }

    /** The camera that keeps this direction and is as close as it can be while showing the whole box. */
    public Lens framing(Aabb bounds) {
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
            double spread = FRAME_FILL * HALF_TAN * (axis == 0 ? width / height : 1);
            double high = corners.stream()
                    .mapToDouble(corner -> corner.get(axis) - spread * corner.z())
                    .max()
                    .orElseThrow();
            double low = corners.stream()
                    .mapToDouble(corner -> corner.get(axis) + spread * corner.z())
                    .min()
                    .orElseThrow();
            shift[axis] = (high + low) / 2;
            needed = Math.max(needed, (high - low) / 2 / spread);
        }
        return new Lens(
                box.center().plus(axes.toWorld(new Vec3(shift[0], shift[1], 0))),
                yaw,
                pitch,
                needed,
                width,
                height,
                plan);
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
