package dev.sightline.ui.tools;

import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.edit.Transforms;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Handling;
import dev.sightline.ui.tools.Gesture.Change;
import dev.sightline.ui.viewport.Lens;
import dev.sightline.vision.Frustum;
import dev.sightline.vision.Sector;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Volume;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The handles on a sensor's volume, which edit its distance, its angles and its eye offset. */
final class SensorHandles {
    private static final double ANGLE_SNAP = 5;

    private final Viewpoint view;
    private final Sensor sensor;
    private final Place<Sensor> place;
    private final double distance;
    private final String scope;

    SensorHandles(Viewpoint view, Handling handling) {
        this.view = view;
        Entity carrier = view.world().level().entity(view.watcher().observer());
        // While the sensor tracks a target, its view uses the lose-sight distance, so look up the authored sensor.
        int index = carrier.sensors().stream()
                .map(Sensor::id)
                .toList()
                .indexOf(view.sensor().id());
        sensor = carrier.sensors().get(index);
        place = handling.tuned(Place.entity(carrier.id()).item(Entity.SENSORS, index), sensor);
        distance = view.volume().distance();
        scope = sensor.written(Sensor.PRESET)
                .map(name -> handling.tunesTypeProperty().get() ? " of every " + name : " of this guard alone")
                .orElse("");
    }

    /**
     * The volume's handles. One that would slide toward the camera is left out: it could not be dragged, and would
     * cover another.
     */
    List<Handle> knobs(Lens lens) {
        Vec3 far = Vec3.FORWARD.times(distance);
        Predicate<Vec3> usable =
                direction -> Math.abs(view.toWorld(far).minus(lens.eye()).unit().dot(direction)) < Handle.END_ON;
        List<Handle> knobs = new ArrayList<>();
        if (usable.test(view.frame().forward())) {
            knobs.add(length(
                    Sensor.DISTANCE,
                    Vec3.FORWARD.times(sensor.get(Sensor.DISTANCE)),
                    view.frame().forward()));
        }
        if (view.volume() instanceof Frustum frustum) {
            if (usable.test(view.frame().up())) {
                knobs.add(Knob.sliding(
                        view.toWorld(far.withY(frustum.halfHeight())),
                        view.frame().up(),
                        Ink.HANDLE_SENSOR,
                        "FOV",
                        hint(Sensor.FOV),
                        (moved, pointer) -> fov(2 * Degrees.atan2(frustum.halfHeight() + moved, distance), pointer)));
            }
            knobs.addAll(List.of(side(frustum, -1), side(frustum, 1)));
        } else {
            knobs.addAll(List.of(edge(-1), edge(1)));
        }
        if (view.volume() instanceof Sector sector && usable.test(view.frame().up())) {
            knobs.add(length(
                    Sensor.HALF_HEIGHT,
                    far.withY(sector.halfHeight()),
                    view.frame().up()));
        }
        return knobs;
    }

    /** Whether the eye's handle is far enough from the entity's origin on screen to leave the entity draggable. */
    boolean hasRoomForEye(Lens lens) {
        return lens.project(view.eye())
                .flatMap(eye -> lens.project(
                                view.world().pose(view.watcher().observer()).position())
                        .map(eye::distance))
                .filter(pixels -> pixels > 3 * Handle.GRAB_PIXELS)
                .isPresent();
    }

    private String hint(Field<Sensor, ?> field) {
        return "Drag to change the "
                + (field.equals(Sensor.FOV) ? field.label() : field.label().toLowerCase(Locale.ROOT)) + scope;
    }

    private Change set(Field<Sensor, Double> field, double wanted, double step) {
        Range range = ((ValueType.Real) field.type()).range();
        double value = Numbers.round(range.clamp(wanted, step), 6);
        String unit = range.unit().equals("m") ? " m" : range.unit();
        return new Change(
                scene -> Edits.set(scene, place, field, value), field.label() + " " + Numbers.exact(value) + unit);
    }

    private Handle length(Field<Sensor, Double> field, Vec3 local, Vec3 direction) {
        return Knob.sliding(
                view.toWorld(local),
                direction,
                Ink.HANDLE_SENSOR,
                field.label(),
                hint(field),
                (moved, pointer) -> set(field, pointer.rounded(sensor.get(field) + moved, 0.1, 0.5), 0.1));
    }

    private boolean multipliesAngle() {
        return sensor.get(Sensor.ASPECT_MODE) == Sensor.AspectMode.ANGLE;
    }

    private double widestFov() {
        return Math.floor(179 / (multipliesAngle() ? Math.max(1, sensor.get(Sensor.ASPECT)) : 1));
    }

    private Change fov(double wanted, Pointer pointer) {
        return set(Sensor.FOV, Math.min(widestFov(), pointer.rounded(wanted, 1, ANGLE_SNAP)), 1);
    }

    private Handle side(Frustum frustum, int side) {
        Vec3 at = view.toWorld(new Vec3(side * frustum.halfWidth(), 0, distance));
        return Knob.sliding(
                at,
                view.frame().right().times(side),
                Ink.HANDLE_SENSOR,
                "Aspect",
                hint(Sensor.ASPECT) + "  ·  With Shift, the FOV",
                (moved, pointer) -> {
                    double angle = 2 * Degrees.atan2(Math.max(0, frustum.halfWidth() + moved), distance);
                    return pointer.shifted()
                            ? fov(giving(angle, Sensor.FOV, widestFov()), pointer)
                            : set(
                                    Sensor.ASPECT,
                                    pointer.rounded(
                                            giving(
                                                    angle,
                                                    Sensor.ASPECT,
                                                    multipliesAngle() ? 170 / sensor.get(Sensor.FOV) : 1000),
                                            0.01,
                                            0.1),
                                    0.01);
                });
    }

    /** Finds by bisection the field's value that gives a horizontal angle, which works for both aspect modes. */
    private double giving(double angle, Field<Sensor, Double> field, double most) {
        double low = 0;
        double high = most;
        while (high - low > 1e-4) {
            double middle = (low + high) / 2;
            if (Volume.of(sensor.with(field, middle)).horizontalAngle() < angle) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private Handle edge(int side) {
        // With a narrow angle the distance handle would cover this one, so it is moved toward the eye.
        Vec3 at = view.toWorld(Degrees.heading(side * sensor.get(Sensor.ANGLE) / 2)
                .times(distance * (sensor.get(Sensor.ANGLE) < 10 ? 0.8 : 1)));
        return new Knob(
                at,
                Ink.HANDLE_SENSOR,
                "Angle",
                hint(Sensor.ANGLE),
                start -> Optional.of(Gesture.named(
                        "Angle",
                        pointer -> pointer.onPlane(view.eye(), view.frame().up())
                                .map(view::toLocal)
                                .map(local -> set(
                                        Sensor.ANGLE,
                                        pointer.rounded(
                                                2 * Degrees.atan2(Math.abs(local.x()), local.z()), 1, ANGLE_SNAP),
                                        1)))));
    }

    Handle eye() {
        Pose pose = view.world().pose(view.watcher().observer());
        return new Knob(
                view.eye(),
                Ink.HANDLE_SENSOR,
                "Eye",
                "Drag to raise or lower the eye" + scope + "  ·  With Shift, it moves over the plan",
                start -> {
                    boolean level = start.shifted() || start.lens().pitch() > 80;
                    Function<Pointer, Optional<Vec3>> reach = level
                            ? pointer -> pointer.onLevel(view.eye().y())
                            : pointer -> pointer.alongLine(view.eye(), Vec3.UP).map(Vec3.UP::times);
                    return reach.apply(start)
                            .map(from -> Gesture.named(
                                    "Eye offset",
                                    pointer -> reach.apply(pointer).map(now -> {
                                        Vec3 moved = pose.localOffset(now.minus(from));
                                        Vec3 offset = Transforms.tidy(sensor.get(Sensor.EYE_OFFSET)
                                                .plus(
                                                        pointer.rounded(moved.x(), 0.01, 0.1),
                                                        pointer.rounded(moved.y(), 0.01, 0.1),
                                                        pointer.rounded(moved.z(), 0.01, 0.1)));
                                        return new Change(
                                                scene -> Edits.set(scene, place, Sensor.EYE_OFFSET, offset),
                                                "Eye " + offset.describe());
                                    })));
                });
    }
}
