package dev.sightline.ui.tools;

import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.edit.Transforms;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.text.Numbers;
import dev.sightline.ui.viewport.Lens;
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
    private static final double THINNEST = 0.02;

    private final Collider collider;
    private final Place<Collider> place;
    private final Pose pose;

    private ColliderHandles(Entity entity, Pose pose) {
        this.pose = pose;
        collider = entity.get(Entity.COLLIDER);
        place = Place.entity(entity.id()).child(Entity.COLLIDER);
    }

    /** Creates the handles. Where two overlap on screen, only the one nearer the camera is kept. */
    static List<Handle> on(Entity entity, Pose pose, Lens lens) {
        if (entity.written(Entity.COLLIDER)
                .filter(collider -> !collider.is(Collider.Type.MESH))
                .isEmpty()) {
            return List.of();
        }
        ColliderHandles handles = new ColliderHandles(entity, pose);
        List<Handle> kept = new ArrayList<>();
        List<Point2D> taken = new ArrayList<>();
        IntStream.range(0, 6)
                .filter(face -> handles.stretch(face / 2) > 0)
                .mapToObj(face -> handles.knob(face / 2, face % 2 * 2 - 1))
                .sorted(Comparator.comparingDouble(knob -> knob.at().distance(lens.eye())))
                .forEach(knob -> lens.project(knob.at())
                        .filter(pixel -> taken.stream().allMatch(other -> other.distance(pixel) > Handle.GRAB_PIXELS))
                        .ifPresent(pixel -> {
                            taken.add(pixel);
                            kept.add(knob);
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
    private double stretch(int axis) {
        Vec3 scale = pose.scale();
        return collider.is(Collider.Type.BOX) || isLengthwise(axis)
                ? scale.get(axis)
                : (collider.is(Collider.Type.SPHERE) ? scale : scale.with(longAxis(), 0)).largest();
    }

    private double width(int axis) {
        return collider.is(Collider.Type.BOX)
                ? collider.get(Collider.SIZE).get(axis)
                : isLengthwise(axis) ? collider.get(Collider.HEIGHT) : 2 * collider.get(Collider.RADIUS);
    }

    private Collider withWidth(Collider before, int axis, double width) {
        if (collider.is(Collider.Type.BOX)) {
            return Edits.with(before, Collider.SIZE, collider.get(Collider.SIZE).with(axis, width));
        }
        return isLengthwise(axis)
                ? Edits.with(before, Collider.HEIGHT, width)
                : Edits.with(before, Collider.RADIUS, width / 2);
    }

    private Knob knob(int axis, int side) {
        Vec3 outward = pose.rotation().axis(axis).times(side);
        double across = width(axis) * stretch(axis);
        boolean staysCentred = collider.is(Collider.Type.CAPSULE) && !isLengthwise(axis);
        String name = collider.is(Collider.Type.BOX) ? "Size" : isLengthwise(axis) ? "Height" : "Radius";
        Vec3 center = collider.get(Collider.CENTER);
        return Knob.sliding(
                pose.point(center).along(outward, across / 2),
                outward,
                Ink.HANDLE_COLLIDER,
                name,
                "Drag to move this face  ·  With Shift, the opposite one too",
                (moved, pointer) -> {
                    boolean both = staysCentred || pointer.shifted();
                    double wanted = Math.max(THINNEST, pointer.tidy(across + (both ? 2 : 1) * moved));
                    Vec3 shifted = both
                            ? center
                            : Transforms.tidy(center.plus(pose.localOffset(outward.times((wanted - across) / 2))));
                    return new Gesture.Change(
                            scene -> place.update(
                                    scene,
                                    before -> Edits.with(
                                            withWidth(before, axis, Numbers.round(wanted / stretch(axis), 6)),
                                            Collider.CENTER,
                                            shifted)),
                            Numbers.exact(wanted) + " m");
                });
    }
}
