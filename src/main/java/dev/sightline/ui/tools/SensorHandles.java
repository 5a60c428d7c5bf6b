package dev.sightline.ui.tools;

import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.TransformEdits;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.RuleRegion;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.ToolSettings;
import dev.sightline.ui.tools.Gesture.Change;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.vision.Frustum;
import dev.sightline.vision.Sector;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Volume;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The handles on a sensor's volume, which edit its distance, its angles and its eye offset. */
final class SensorHandles {
    static final double ANGLE_SNAP = 5;

    private final SensorView view;
    private final Sensor sensor;
    private final PartRef<Sensor> ref;
    private final double distance;
    private final String scopeSuffix;

    SensorHandles(SensorView view, ToolSettings toolSettings) {
        this.view = view;
        Entity observer = view.world().level().entity(view.resolvedSensor().observer());
        // While the sensor tracks a target, its view uses the lose-sight distance, so look up the authored sensor.
        int index = observer.sensors().stream()
                .map(Sensor::id)
                .toList()
                .indexOf(view.sensor().id());
        sensor = observer.sensors().get(index);
        ref = toolSettings.editTarget(PartRef.entity(observer.id()).item(Entity.SENSORS, index), sensor);
        distance = view.volume().distance();
        scopeSuffix = sensor.getIfSet(Sensor.PRESET)
                .map(name -> toolSettings.editsPresetProperty().get() ? " of every " + name : " of this guard alone")
                .orElse("");
    }

    /**
     * The volume's handles. One that would slide toward the camera is left out: it could not be dragged, and would
     * cover another.
     */
    List<Handle> handles(OrbitCamera camera) {
        return RuleRegion.of(view)
                .map(region -> new RuleHandles(this, region, sensor, camera).handles())
                .orElseGet(() -> volumeHandles(camera));
    }

    private List<Handle> volumeHandles(OrbitCamera camera) {
        Vec3 far = Vec3.FORWARD.times(distance);
        Predicate<Vec3> usable = direction ->
                Math.abs(view.toWorld(far).minus(camera.eye()).normalised().dot(direction)) < Handle.END_ON_COSINE;
        List<Handle> handles = new ArrayList<>();
        if (usable.test(view.frame().forward())) {
            handles.add(lengthHandle(
                    Sensor.DISTANCE,
                    view.toWorld(Vec3.FORWARD.times(sensor.get(Sensor.DISTANCE))),
                    view.frame().forward()));
        }
        if (view.volume() instanceof Frustum frustum) {
            if (usable.test(view.frame().up())) {
                handles.add(PointHandle.sliding(
                        view.toWorld(far.withY(frustum.halfHeight())),
                        view.frame().up(),
                        GizmoColour.HANDLE_SENSOR,
                        "FOV",
                        hint(Sensor.FOV),
                        (moved, pointer) ->
                                fovChange(2 * Degrees.atan2(frustum.halfHeight() + moved, distance), pointer)));
            }
            handles.addAll(List.of(aspectHandle(frustum, -1), aspectHandle(frustum, 1)));
        } else {
            handles.addAll(List.of(angleHandle(-1), angleHandle(1)));
        }
        if (view.volume() instanceof Sector sector && usable.test(view.frame().up())) {
            handles.add(lengthHandle(
                    Sensor.HALF_HEIGHT,
                    view.toWorld(far.withY(sector.halfHeight())),
                    view.frame().up()));
        }
        return handles;
    }

    /** Whether the eye's handle is far enough from the entity's origin on screen to leave the entity draggable. */
    boolean hasRoomForEye(OrbitCamera camera) {
        return camera.project(view.eye())
                .flatMap(eye -> camera.project(view.world()
                                .pose(view.resolvedSensor().observer())
                                .position())
                        .map(eye::distance))
                .filter(pixels -> pixels > 3 * Handle.GRAB_PIXELS)
                .isPresent();
    }

    SensorView view() {
        return view;
    }

    /** The sensor as it was authored. */
    Sensor sensor() {
        return sensor;
    }

    /** Words for whom a drag changes, if the sensor has a guard type. */
    String scope() {
        return scopeSuffix;
    }

    String hint(Field<Sensor, ?> field) {
        return "Drag to change the "
                + (field.equals(Sensor.FOV)
                        ? field.label()
                        : field.equals(Sensor.NEAR_RADIUS)
                                ? "radius all round"
                                : field.label().toLowerCase(Locale.ROOT))
                + scopeSuffix;
    }

    Change fieldChange(Field<Sensor, Double> field, double requested, double step) {
        Range range = ((ValueType.Real) field.type()).range();
        double value = Numbers.round(range.clamp(requested, step), 6);
        String unit = range.unit().equals("m") ? " m" : range.unit();
        return new Change(
                scene -> FieldEdits.set(scene, ref, field, value), field.label() + " " + Numbers.exact(value) + unit);
    }

    Handle lengthHandle(Field<Sensor, Double> field, Vec3 position, Vec3 direction) {
        return PointHandle.sliding(
                position,
                direction,
                GizmoColour.HANDLE_SENSOR,
                field.label(),
                hint(field),
                (moved, pointer) -> fieldChange(field, pointer.rounded(sensor.get(field) + moved, 0.1, 0.5), 0.1));
    }

    private boolean multipliesAngle() {
        return sensor.get(Sensor.ASPECT_MODE) == Sensor.AspectMode.ANGLE;
    }

    private double maxFov() {
        return Math.floor(179 / (multipliesAngle() ? Math.max(1, sensor.get(Sensor.ASPECT)) : 1));
    }

    Change fovChange(double requested, PointerRay pointer) {
        return fieldChange(Sensor.FOV, Math.min(maxFov(), pointer.rounded(requested, 1, ANGLE_SNAP)), 1);
    }

    private Handle aspectHandle(Frustum frustum, int side) {
        Vec3 at = view.toWorld(new Vec3(side * frustum.halfWidth(), 0, distance));
        return PointHandle.sliding(
                at,
                view.frame().right().times(side),
                GizmoColour.HANDLE_SENSOR,
                "Aspect",
                hint(Sensor.ASPECT) + "  ·  With Shift, the FOV",
                (moved, pointer) ->
                        widthChange(2 * Degrees.atan2(Math.max(0, frustum.halfWidth() + moved), distance), pointer));
    }

    /** Gives a frustum a horizontal angle through its aspect, or with Shift through its FOV. */
    Change widthChange(double angle, PointerRay pointer) {
        if (pointer.shiftDown()) {
            return fovChange(solveForAngle(angle, Sensor.FOV, maxFov()), pointer);
        }
        double maxAspect = multipliesAngle() ? 170 / sensor.get(Sensor.FOV) : 1000;
        return fieldChange(
                Sensor.ASPECT, pointer.rounded(solveForAngle(angle, Sensor.ASPECT, maxAspect), 0.01, 0.1), 0.01);
    }

    /** Finds by bisection the field's value that gives a horizontal angle, which works for both aspect modes. */
    private double solveForAngle(double angle, Field<Sensor, Double> field, double max) {
        double low = 0;
        double high = max;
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

    private Handle angleHandle(int side) {
        // With a narrow angle the distance handle would cover this one, so it is moved toward the eye.
        Vec3 at = view.toWorld(Degrees.heading(side * sensor.get(Sensor.ANGLE) / 2)
                .times(distance * (sensor.get(Sensor.ANGLE) < 10 ? 0.8 : 1)));
        return new PointHandle(
                at,
                GizmoColour.HANDLE_SENSOR,
                "Angle",
                hint(Sensor.ANGLE),
                start -> Optional.of(Gesture.named(
                        "Angle",
                        pointer -> pointer.onPlane(view.eye(), view.frame().up())
                                .map(view::toLocal)
                                .map(local -> fieldChange(
                                        Sensor.ANGLE,
                                        pointer.rounded(
                                                2 * Degrees.atan2(Math.abs(local.x()), local.z()), 1, ANGLE_SNAP),
                                        1)))));
    }

    /** Whether moving the eye changes anything. No part of some rules starts there. */
    boolean usesEye() {
        return Sensor.EYE_OFFSET.appliesTo(sensor);
    }

    /** Converts a movement in the world to the axes of the eye offset. */
    private Vec3 toEyeSpace(Vec3 moved) {
        int observer = view.resolvedSensor().observer();
        if (!sensor.isRule()) {
            return view.world().pose(observer).localOffset(moved);
        }
        Pose mount = view.world()
                .pose(sensor.getIfSet(Sensor.EYE_ENTITY)
                        .map(view.world().level()::indexOf)
                        .filter(entity -> entity >= 0)
                        .orElse(observer));
        return switch (sensor.get(Sensor.EYE_SPACE)) {
            case LOCAL -> mount.localOffset(moved);
            case UNSCALED -> mount.rotation().toLocal(moved);
            case WORLD -> moved;
        };
    }

    Handle eyeHandle() {
        return new PointHandle(
                view.eye(),
                GizmoColour.HANDLE_SENSOR,
                "Eye",
                "Drag to raise or lower the eye" + scopeSuffix + "  ·  With Shift, it moves over the plan",
                start -> {
                    boolean horizontal = start.shiftDown() || start.camera().pitch() > 80;
                    Function<PointerRay, Optional<Vec3>> dragPoint = horizontal
                            ? pointer -> pointer.atHeight(view.eye().y())
                            : pointer -> pointer.alongLine(view.eye(), Vec3.UP).map(Vec3.UP::times);
                    return dragPoint
                            .apply(start)
                            .map(from -> Gesture.named(
                                    "Eye offset",
                                    pointer -> dragPoint.apply(pointer).map(now -> {
                                        Vec3 moved = toEyeSpace(now.minus(from));
                                        Vec3 offset = TransformEdits.round(sensor.get(Sensor.EYE_OFFSET)
                                                .plus(
                                                        pointer.rounded(moved.x(), 0.01, 0.1),
                                                        pointer.rounded(moved.y(), 0.01, 0.1),
                                                        pointer.rounded(moved.z(), 0.01, 0.1)));
                                        return new Change(
                                                scene -> FieldEdits.set(scene, ref, Sensor.EYE_OFFSET, offset),
                                                "Eye " + offset.describe());
                                    })));
                });
    }
}
