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
 * The editor's camera: it looks at a pivot from some distance, through a viewport of some size in pixels.
 *
 * @param plan looks straight down with no perspective to be seen, showing as much as {@code distance} otherwise would
 */
public record Lens(Vec3 pivot, double yaw, double pitch, double distance, double width, double height, boolean plan) {
    private static final double FOV = 40;

    /** JavaFX's parallel camera cannot zoom. From this many times as far, a 3 m wall leans by a fraction of a pixel. */
    private static final double PLAN_STRETCH = 300;

    /** So far away, floats are coarser, and layers need more room between them. */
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

    /** The share of its true depth at which to draw a layer that a perspective view draws at {@code share}. */
    double depthShare(double share) {
        return plan ? 1 - (1 - share) * PLAN_LAYER_SPACING / PLAN_STRETCH : share;
    }

    /** How many pixels a metre covers at a depth of one metre. */
    double focalLength() {
        return stretch() * height / 2 / HALF_TAN;
    }

    /** A lens with its trigonometry done, for many points. */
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

    /** The part of a level plane that is in view, unless the view reaches the horizon. */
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

    /** From above with +Z up the screen, as on a map. */
    public Lens asPlan() {
        return new Lens(pivot, 0, 90, distance, width, height, true);
    }

    public Lens facing(double newYaw, double newPitch) {
        return new Lens(pivot, newYaw, newPitch, distance, width, height, false);
    }

    /** Turns the head: the eye stays and the pivot swings. */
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

    /** Scales the view about a point, which so stays under the pointer. */
    public Lens zoomed(Vec3 toward, double factor) {
        Lens scaled = new Lens(pivot, yaw, pitch, distance * factor, width, height, plan);
        return scaled.moved(toward.lerp(pivot, scaled.distance / distance).minus(pivot));
    }

    /** From the same direction, as near as shows all of the box. */
    public Lens framing(Aabb bounds) {
        Basis axes = axes();
        Box box = bounds.asBox();
        List<Vec3> corners = IntStream.range(0, 8)
                .mapToObj(corner -> axes.toLocal(box.corner(corner).minus(box.center())))
                .toList();
        double[] shift = new double[2];
        double needed = 4;
        // Push the view's two opposite sides up against the corners, and stand where they meet.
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

    /** Takes the world, with Y negated, to JavaFX's camera at the origin. */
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
