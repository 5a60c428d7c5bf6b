package dev.sightline.ui.tools;

import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.EntityTemplate;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.world.Body;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The gesture that draws a wall from the pressed point to the pointer. Its ends snap to those of other walls. */
record WallGesture(String id, Vec3 from, List<Vec3> snapPoints) implements Gesture {
    private static final double MIN_LENGTH = 0.2;
    private static final double SNAP_PIXELS = 10;
    private static final double MAX_WALL_THICKNESS = 1;

    static Optional<Gesture> startingAt(PointerRay pointer, Scene scene) {
        List<Vec3> snapPoints = pointer.snapshot().level().staticBodies().stream()
                .filter(WallGesture::isWall)
                .flatMap(body -> endsOf(body.shape().orientedBounds()))
                .toList();
        return nearestSnapPoint(pointer, snapPoints)
                .or(() -> pointer.floorPoint(body -> !isWall(body)).map(pointer::snap))
                .map(from ->
                        new WallGesture(EntityEdits.unusedId(scene, EntityTemplate.WALL.label()), from, snapPoints));
    }

    private static boolean isWall(Body body) {
        return body.shape() instanceof Box box
                && 2 * Math.min(box.halfExtents().x(), box.halfExtents().z()) <= MAX_WALL_THICKNESS
                && box.axes().up().y() > 0.99;
    }

    private static Stream<Vec3> endsOf(Box wall) {
        int longAxis = wall.halfExtents().x() > wall.halfExtents().z() ? 0 : 2;
        return Stream.of(-1, 1)
                .map(side -> wall.center()
                        .plus(0, -wall.halfExtents().y(), 0)
                        .plusScaled(
                                wall.axes().axis(longAxis),
                                side * wall.halfExtents().get(longAxis)));
    }

    private static Optional<Vec3> nearestSnapPoint(PointerRay pointer, List<Vec3> snapPoints) {
        OrbitCamera.Projector projector = pointer.camera().projector();
        return snapPoints.stream()
                .filter(point -> projector
                        .project(point)
                        .filter(pixel -> pixel.distance(pointer.x(), pointer.y()) < SNAP_PIXELS)
                        .isPresent())
                .min(Comparator.comparingDouble(pointer::pixelsTo))
                .map(point -> new Vec3(
                        Numbers.round(point.x(), 3), Numbers.round(point.y(), 3), Numbers.round(point.z(), 3)));
    }

    @Override
    public String label() {
        return "Draw wall";
    }

    @Override
    public String hint() {
        return "Release to end the wall  ·  Shift keeps to 45° steps  ·  " + USUAL_HINT;
    }

    @Override
    public Optional<String> createdEntity() {
        return Optional.of(id);
    }

    @Override
    public Optional<Change> changeAt(PointerRay pointer) {
        return nearestSnapPoint(pointer, snapPoints)
                .or(() -> pointer.atHeight(from.y()).map(pointer::snap))
                .map(end -> end.withY(from.y()))
                .map(end -> pointer.shiftDown()
                        ? from.plusScaled(
                                Degrees.heading(45 * Math.rint(Degrees.yawOf(end.minus(from)) / 45)),
                                pointer.snap(from.distance(end)))
                        : end)
                .filter(end -> from.distance(end) >= MIN_LENGTH)
                .map(end -> new Change(
                        scene -> EntityTemplate.addWall(scene, id, from, end),
                        Numbers.rounded(from.distance(end), 2) + " m"));
    }
}
