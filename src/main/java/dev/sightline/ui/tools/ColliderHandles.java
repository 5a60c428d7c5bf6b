package dev.sightline.ui.tools;

import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.TransformEdits;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.text.Numbers;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;

/**
 * The handles that resize a box, sphere or capsule collider, one on each face. The opposite face stays where it is,
 * unless Shift is held.
 */
final class ColliderHandles {
    private static final double MIN_WIDTH = 0.02;

    private final Collider collider;
    private final PartRef<Collider> ref;
    private final Pose pose;

    private ColliderHandles(Entity entity, Pose pose) {
        this.pose = pose;
        collider = entity.get(Entity.COLLIDER);
        ref = PartRef.entity(entity.id()).child(Entity.COLLIDER);
    }

    /** Creates the handles. Where two overlap on screen, only the one nearer the camera is kept. */
    static List<Handle> create(Entity entity, Pose pose, OrbitCamera camera) {
        if (entity.getIfSet(Entity.COLLIDER)
                .filter(collider -> !collider.is(Collider.Type.MESH))
                .isEmpty()) {
            return List.of();
        }
        ColliderHandles factory = new ColliderHandles(entity, pose);
        List<Handle> kept = new ArrayList<>();
        List<Point2D> occupied = new ArrayList<>();
        IntStream.range(0, 6)
                .filter(face -> factory.worldScale(face / 2) > 0)
                .mapToObj(face -> factory.faceHandle(face / 2, face % 2 * 2 - 1))
                .sorted(Comparator.comparingDouble(handle -> handle.position().distance(camera.eye())))
                .forEach(handle -> camera.project(handle.position())
                        .filter(pixel ->
                                occupied.stream().allMatch(other -> other.distance(pixel) > Handle.GRAB_PIXELS))
                        .ifPresent(pixel -> {
                            occupied.add(pixel);
                            kept.add(handle);
                        }));
        return kept;
    }

    private int longAxis() {
        return List.of(Collider.Axis.values()).indexOf(collider.get(Collider.AXIS));
    }

    private boolean isLengthwise(int axis) {
        return collider.is(Collider.Type.CAPSULE) && axis == longAxis();
    }

    /** The scale from collider units to world metres along an axis, by Unity's rules for spheres and capsules. */
    private double worldScale(int axis) {
        Vec3 scale = pose.scale();
        return collider.is(Collider.Type.BOX) || isLengthwise(axis)
                ? scale.get(axis)
                : (collider.is(Collider.Type.SPHERE) ? scale : scale.with(longAxis(), 0)).maxComponent();
    }

    private double width(int axis) {
        return collider.is(Collider.Type.BOX)
                ? collider.get(Collider.SIZE).get(axis)
                : isLengthwise(axis) ? collider.get(Collider.HEIGHT) : 2 * collider.get(Collider.RADIUS);
    }

    private Collider withWidth(Collider before, int axis, double width) {
        if (collider.is(Collider.Type.BOX)) {
            return FieldEdits.with(
                    before, Collider.SIZE, collider.get(Collider.SIZE).with(axis, width));
        }
        return isLengthwise(axis)
                ? FieldEdits.with(before, Collider.HEIGHT, width)
                : FieldEdits.with(before, Collider.RADIUS, width / 2);
    }

    private PointHandle faceHandle(int axis, int side) {
        Vec3 outward = pose.rotation().axis(axis).times(side);
        double worldWidth = width(axis) * worldScale(axis);
        boolean staysCentred = collider.is(Collider.Type.CAPSULE) && !isLengthwise(axis);
        String name = collider.is(Collider.Type.BOX) ? "Size" : isLengthwise(axis) ? "Height" : "Radius";
        Vec3 center = collider.get(Collider.CENTER);
        return PointHandle.sliding(
                pose.transformPoint(center).plusScaled(outward, worldWidth / 2),
                outward,
                GizmoColour.HANDLE_COLLIDER,
                name,
                "Drag to move this face  ·  With Shift, the opposite one too",
                (moved, pointer) -> {
                    boolean symmetric = staysCentred || pointer.shiftDown();
                    double newWidth = Math.max(MIN_WIDTH, pointer.snap(worldWidth + (symmetric ? 2 : 1) * moved));
                    Vec3 newCenter = symmetric
                            ? center
                            : TransformEdits.round(
                                    center.plus(pose.localOffset(outward.times((newWidth - worldWidth) / 2))));
                    return new Gesture.Change(
                            scene -> ref.update(
                                    scene,
                                    before -> FieldEdits.with(
                                            withWidth(before, axis, Numbers.round(newWidth / worldScale(axis), 6)),
                                            Collider.CENTER,
                                            newCenter)),
                            Numbers.exact(newWidth) + " m");
                });
    }
}
