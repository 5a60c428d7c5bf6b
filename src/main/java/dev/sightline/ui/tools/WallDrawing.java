package dev.sightline.ui.tools;

import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.Prefab;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.viewport.Lens;
import dev.sightline.world.Body;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The gesture that draws a wall from the pressed point to the pointer. Its ends snap to those of other walls. */
record WallDrawing(String id, Vec3 from, List<Vec3> corners) implements Gesture {
    private static final double SHORTEST = 0.2;
    private static final double CLING_PIXELS = 10;
    private static final double THICKEST_WALL = 1;

    static Optional<Gesture> startingAt(Pointer pointer, Scene scene) {
        List<Vec3> corners = pointer.picture().level().fixedBodies().stream()
                .filter(WallDrawing::isWall)
                .flatMap(body -> endsOf(body.shape().hull()))
                .toList();
        return nearest(pointer, corners)
                .or(() -> pointer.floor(body -> !isWall(body)).map(pointer::tidy))
                .map(from -> new WallDrawing(EntityEdits.unusedId(scene, Prefab.WALL.label()), from, corners));
    }

    private static boolean isWall(Body body) {
        return body.shape() instanceof Box box
                && 2 * Math.min(box.half().x(), box.half().z()) <= THICKEST_WALL
                && box.axes().up().y() > 0.99;
    }

    private static Stream<Vec3> endsOf(Box wall) {
        int length = wall.half().x() > wall.half().z() ? 0 : 2;
        return Stream.of(-1, 1)
                .map(side -> wall.center()
                        .plus(0, -wall.half().y(), 0)
                        .along(wall.axes().axis(length), side * wall.half().get(length)));
    }

    private static Optional<Vec3> nearest(Pointer pointer, List<Vec3> corners) {
        Lens.Projector projector = pointer.lens().projector();
        return corners.stream()
                .filter(corner -> projector
                        .project(corner)
                        .filter(pixel -> pixel.distance(pointer.x(), pointer.y()) < CLING_PIXELS)
                        .isPresent())
                .min(Comparator.comparingDouble(pointer::pixelsTo))
                .map(corner -> new Vec3(
                        Numbers.round(corner.x(), 3), Numbers.round(corner.y(), 3), Numbers.round(corner.z(), 3)));
    }

    @Override
    public String label() {
        return "Draw wall";
    }

    @Override
    public String hint() {
        return "Release to end the wall  ·  Shift keeps to 45° steps  ·  Ctrl snaps  ·  Esc cancels";
    }

    @Override
    public Optional<String> creates() {
        return Optional.of(id);
    }

    @Override
    public Optional<Change> changeAt(Pointer pointer) {
        return nearest(pointer, corners)
                .or(() -> pointer.onLevel(from.y()).map(pointer::tidy))
                .map(end -> end.withY(from.y()))
                .map(end -> pointer.shifted()
                        ? from.along(
                                Degrees.heading(45 * Math.rint(Degrees.yawOf(end.minus(from)) / 45)),
                                pointer.tidy(from.distance(end)))
                        : end)
                .filter(end -> from.distance(end) >= SHORTEST)
                .map(end -> new Change(
                        scene -> Prefab.addWall(scene, id, from, end), Numbers.rounded(from.distance(end), 2) + " m"));
    }
}
