package dev.sightline.ui.tools;

import dev.sightline.analysis.tune.TriggerSize;
import dev.sightline.analysis.tune.TunableField;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.RuleRegion;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.ui.tools.Gesture.Change;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The handles of a rule. Each sits on the limit that it moves, and a part that has no effect has none. */
final class RuleHandles {
    private static final int MAX_TRIGGERS = 4;

    private final SensorHandles fields;
    private final RuleRegion region;
    private final SensorView view;
    private final Sensor sensor;
    private final OrbitCamera camera;
    private final List<Handle> handles = new ArrayList<>();

    /** {@code sensor} is the authored one. The view's own may have its range extended to the lose-sight distance. */
    RuleHandles(SensorHandles fields, RuleRegion region, Sensor sensor, OrbitCamera camera) {
        this.fields = fields;
        this.region = region;
        this.sensor = sensor;
        this.camera = camera;
        view = region.view();
    }

    List<Handle> handles() {
        addRange();
        TriggerSize.allOf(view.world().level(), view.resolvedSensor().observer(), sensor).stream()
                .limit(MAX_TRIGGERS)
                .forEach(this::addTrigger);
        addAngles();
        Vec3 ahead = region.levelFrame().forward();
        sensor.getIfSet(Sensor.HALF_HEIGHT).ifPresent(height -> {
            Vec3 top = region.sliceApex().withY(region.rangeOrigin().y() + height);
            addLength(Sensor.HALF_HEIGHT, region.edge(top, ahead).point(), Vec3.UP);
        });
        double near = sensor.get(Sensor.NEAR_RADIUS);
        if (near > 0) {
            addLength(Sensor.NEAR_RADIUS, region.rangeOrigin().plusScaled(ahead, -near), ahead.times(-1));
        }
        return handles;
    }

    private void addRange() {
        double distance = sensor.get(Sensor.DISTANCE);
        Vec3 facing = view.frame().forward();
        if (region.rule().measuresRange()) {
            Vec3 ahead = sensor.get(Sensor.RANGE) == Sensor.RangeMode.FLAT
                    ? region.levelFrame().forward()
                    : region.isOnlyRays() ? facing : region.frame().forward();
            addLength(Sensor.DISTANCE, region.rangeOrigin().plusScaled(ahead, distance), ahead);
        }
        if (region.isLimitedByRay() && Sensor.RAY_LENGTH.appliesTo(sensor)) {
            addLength(Sensor.RAY_LENGTH, view.rayOrigin().plusScaled(facing, sensor.get(Sensor.RAY_LENGTH)), facing);
        } else if (region.isLimitedByRay() && !region.rule().measuresRange()) {
            double length = Math.max(0, distance + sensor.get(Sensor.RAY_EXTRA));
            addLength(Sensor.DISTANCE, view.rayOrigin().plusScaled(facing, length), facing);
        }
    }

    private void addLength(Field<Sensor, Double> field, Vec3 position, Vec3 direction) {
        if (canSlide(position, direction)) {
            handles.add(fields.lengthHandle(field, position, direction));
        }
    }

    private boolean canSlide(Vec3 position, Vec3 direction) {
        return Math.abs(position.minus(camera.eye()).normalised().dot(direction)) < Handle.END_ON_COSINE;
    }

    private void addTrigger(TriggerSize size) {
        Level level = view.world().level();
        Entity trigger = level.entity(size.entity());
        Pose pose = view.world().pose(size.entity());
        Optional<Vec3> farEnd = view.world()
                .body(size.entity())
                .map(body -> size.farEnd(pose, body.shape()))
                .filter(position -> canSlide(position, size.outward(pose)));
        farEnd.ifPresent(position -> handles.add(PointHandle.sliding(
                position,
                size.outward(pose),
                GizmoColour.HANDLE_SENSOR,
                TunableField.TRIGGER_SIZE.label(),
                "Drag to change the " + size.noun() + " of the trigger " + trigger.name(),
                (moved, pointer) -> {
                    double metres = Numbers.round(
                            TriggerSize.RANGE.clamp(
                                    pointer.rounded(size.metresAfter(trigger, pose, position, moved), 0.1, 0.5), 0.1),
                            6);
                    return new Change(
                            scene -> PartRef.entity(trigger.id())
                                    .update(scene, current -> size.resized(current, pose, metres)),
                            "Trigger " + size.noun() + " " + Numbers.exact(metres) + " m");
                })));
    }

    private void addAngles() {
        boolean isFrustum = sensor.is(Sensor.VolumeType.FRUSTUM);
        // A full circle has a handle too, unless there is no circle to put it on.
        if (!region.rule().testsAngle()
                && !region.isFan()
                && (region.isOnlyRays()
                        || !(region.rule().measuresRange() || region.isLimitedByRay())
                        || region.rule().needsTrigger())) {
            return;
        }
        Basis frame = region.frame();
        double half = view.volume().horizontalAngle() / 2;
        for (int side : half < 180 ? List.of(-1, 1) : List.of(1)) {
            Vec3 sideways = frame.right().times(side);
            handles.add(
                    isFrustum
                            ? angleHandle(Sensor.ASPECT, sideways, half, fields::widthChange)
                            : angleHandle(
                                    Sensor.ANGLE,
                                    sideways,
                                    half,
                                    (angle, pointer) -> fields.fieldChange(
                                            Sensor.ANGLE, pointer.rounded(angle, 1, SensorHandles.ANGLE_SNAP), 1)));
        }
        if (isFrustum && region.rule().testsAngle() && canSlide(region.apex(), frame.up())) {
            handles.add(angleHandle(Sensor.FOV, frame.up(), sensor.get(Sensor.FOV) / 2, fields::fovChange));
        }
    }

    /** A handle that turns about the apex, toward {@code sideways}. {@code change} receives the full angle. */
    private Handle angleHandle(
            Field<Sensor, Double> field, Vec3 sideways, double half, BiFunction<Double, PointerRay, Change> change) {
        Vec3 apex = region.isFan() ? view.rayOrigin() : region.sliceApex();
        Vec3 ahead = region.frame().forward();
        Vec3 edge = region.edge(apex, ahead.times(Degrees.cos(half)).plusScaled(sideways, Degrees.sin(half)))
                .point();
        return new PointHandle(
                // With a narrow angle the range's handle would cover this one, so it is moved toward the apex.
                apex.lerp(edge, half < 5 ? 0.8 : 1),
                GizmoColour.HANDLE_SENSOR,
                field.label(),
                fields.hint(field),
                start -> Optional.of(Gesture.named(
                        field.label(),
                        pointer -> pointer.onPlane(apex, ahead.cross(sideways))
                                .map(point -> point.minus(apex))
                                .map(offset -> change.apply(
                                        2 * Degrees.atan2(Math.abs(offset.dot(sideways)), offset.dot(ahead)),
                                        pointer)))));
    }
}
