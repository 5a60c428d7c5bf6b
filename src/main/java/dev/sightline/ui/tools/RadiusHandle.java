package dev.sightline.ui.tools;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A dot on a level circle, which changes the circle's radius. The circle is drawn dashed. */
record RadiusHandle(Vec3 centre, double radius, PointHandle dot) implements Handle {
    private static final int SEGMENTS = 72;

    /** The dot keeps this far from the viewport's sides, where controls float, and twice as far from the legend's edge. */
    private static final double EDGE_PIXELS = 60;

    /**
     * Puts the dot where it is in view and clear of the other handles, as far to the right as that allows. {@code
     * dotToward} makes the dot for a direction from the centre.
     */
    static RadiusHandle of(
            Vec3 centre, double radius, OrbitCamera camera, List<Vec3> taken, Function<Vec3, PointHandle> dotToward) {
        List<Vec3> directions = Stream.of(90, 270, 135, 225, 45, 315, 180, 0)
                .map(turn -> Degrees.heading(camera.yaw() + turn))
                .toList();
        Vec3 direction = directions.stream()
                .filter(each -> isFree(centre.plusScaled(each, radius), camera, taken))
                .findFirst()
                .orElse(directions.get(0));
        return new RadiusHandle(centre, radius, dotToward.apply(direction));
    }

    private static boolean isFree(Vec3 point, OrbitCamera camera, List<Vec3> taken) {
        return camera.project(point)
                .filter(pixel -> pixel.getX() > EDGE_PIXELS
                        && pixel.getX() < camera.width() - EDGE_PIXELS
                        && pixel.getY() > EDGE_PIXELS / 2
                        && pixel.getY() < camera.height() - 2 * EDGE_PIXELS)
                .filter(pixel -> taken.stream()
                        .flatMap(other -> camera.project(other).stream())
                        .allMatch(other -> other.distance(pixel) > 2 * GRAB_PIXELS))
                .isPresent();
    }

    @Override
    public void draw(HandleLayer layer, boolean hovered) {
        for (int i = 0; i < SEGMENTS; i++) {
            layer.drawDash(pointAt(i), pointAt(i + 0.55), dot.gizmoColour());
        }
        dot.draw(layer, hovered);
    }

    private Vec3 pointAt(double segment) {
        return centre.plusScaled(Degrees.heading(360 * segment / SEGMENTS), radius);
    }

    @Override
    public double pixelsFrom(PointerRay pointer) {
        return dot.pixelsFrom(pointer);
    }

    @Override
    public String hint() {
        return dot.hint();
    }

    @Override
    public Optional<Gesture> beginDrag(PointerRay pointer) {
        return dot.beginDrag(pointer);
    }
}
