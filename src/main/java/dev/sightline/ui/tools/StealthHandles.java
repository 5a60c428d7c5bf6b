package dev.sightline.ui.tools;

import dev.sightline.edit.AlarmEdits;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Light;
import dev.sightline.scene.Part;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.text.Numbers;
import dev.sightline.ui.tools.Gesture.Change;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The handles on an entity's lamp, noises, footsteps, hearing, alarm and door, and on what its sensors see in the dark. */
final class StealthHandles {
    private static final int MAX_RADII = 4;
    private static final double MIN_FACE_PIXELS = 50;

    private final World world;
    private final Level level;
    private final OrbitCamera camera;
    private final List<Handle> handles = new ArrayList<>();

    /** The places of the dots so far, which the next one avoids. */
    private final List<Vec3> taken = new ArrayList<>();

    StealthHandles(World world, OrbitCamera camera, List<Handle> others) {
        this.world = world;
        this.camera = camera;
        level = world.level();
        for (Handle other : others) {
            if (other instanceof PointHandle dot) {
                taken.add(dot.position());
            }
        }
    }

    List<Handle> handles() {
        return handles;
    }

    void addFor(int index) {
        Entity entity = level.entity(index);
        PartRef<Entity> ref = PartRef.entity(entity.id());
        entity.getIfSet(Entity.LIGHT).ifPresent(light -> addLamp(index, light, ref.child(Entity.LIGHT)));
        addNoises(index, ref);
        entity.getIfSet(Entity.AGENT)
                .map(agent -> agent.get(Agent.FOOTSTEPS))
                .filter(radius -> radius > 0)
                .ifPresent(radius -> addRadius(
                        world.middleOf(index),
                        radius,
                        GizmoColour.NOISE_AREA,
                        "Footsteps",
                        "Drag to change how far its footsteps carry",
                        length(ref.child(Entity.AGENT), Agent.FOOTSTEPS, "Footsteps")));
        entity.getIfSet(Entity.HEARING).ifPresent(hearing -> addHearing(index, hearing, ref.child(Entity.HEARING)));
        addAlarms(index, ref);
        entity.getIfSet(Entity.DOOR).ifPresent(door -> addDoor(index, door, ref.child(Entity.DOOR)));
        if (entity.has(Entity.CONCEALS) && hasRoomForFaces(index)) {
            handles.addAll(ColliderHandles.create(entity, world.pose(index), camera));
        }
    }

    /** A guard has these handles only in a level with darkness or with hiding places. */
    void addFor(SensorHandles sensorHandles) {
        SensorView view = sensorHandles.view();
        Sensor sensor = sensorHandles.sensor();
        double ambient = level.scene().get(Scene.AMBIENT);
        double darkSight = sensor.get(Sensor.DARK_SIGHT);
        if (ambient < 1 && darkSight < 1 && Sensor.DARK_SIGHT.appliesTo(sensor)) {
            double distance = sensor.get(Sensor.DISTANCE);
            double unlit = distance * (darkSight + (1 - darkSight) * ambient);
            add(PointHandle.sliding(
                    view.toWorld(Vec3.FORWARD.times(unlit)),
                    view.frame().forward(),
                    GizmoColour.NOISE_UNHEARD,
                    "Sight away from lamps",
                    sensorHandles.hint(Sensor.DARK_SIGHT),
                    (moved, pointer) -> {
                        double wanted = ((unlit + moved) / distance - ambient) / (1 - ambient);
                        double fraction = Math.max(0, Math.min(1, pointer.rounded(wanted, 0.01, 0.1)));
                        Change change = sensorHandles.fieldChange(Sensor.DARK_SIGHT, fraction, 0.01);
                        return new Change(
                                change.edit(),
                                change.readout() + ": "
                                        + Numbers.metres(distance * (fraction + (1 - fraction) * ambient))
                                        + " away from lamps");
                    }));
        }
        if (level.activeWith(Entity.CONCEALS).findAny().isPresent()) {
            addRadius(
                    view.eye(),
                    sensor.get(Sensor.REVEAL_WITHIN),
                    GizmoColour.HIDING_PLACE,
                    Sensor.REVEAL_WITHIN.label(),
                    "A target that hides is found within this circle. Drag to change the radius"
                            + sensorHandles.scope(),
                    (radius, pointer) ->
                            sensorHandles.fieldChange(Sensor.REVEAL_WITHIN, pointer.rounded(radius, 0.1, 0.5), 0.1));
        }
    }

    private void addLamp(int index, Light light, PartRef<Light> ref) {
        Vec3 lamp = world.pose(index).position();
        double range = light.get(Light.RANGE);
        double angle = light.get(Light.ANGLE);
        String hint = "Drag to change how far its light reaches";
        BiFunction<Double, PointerRay, Change> rangeChange = length(ref, Light.RANGE, "Range");
        if (angle >= 360) {
            addRadius(lamp, range, GizmoColour.LAMP, "Range", hint, rangeChange);
            return;
        }
        Basis axes = world.pose(index).rotation();
        add(PointHandle.sliding(
                lamp.plusScaled(axes.forward(), range),
                axes.forward(),
                GizmoColour.LAMP,
                "Range",
                hint,
                (moved, pointer) -> rangeChange.apply(range + moved, pointer)));
        for (int side : List.of(-1, 1)) {
            // Halfway out, these stay clear of the range's handle however narrow the spot is.
            add(new PointHandle(
                    lamp.plusScaled(axes.toWorld(Degrees.heading(side * angle / 2)), range / 2),
                    GizmoColour.LAMP,
                    "Angle",
                    "Drag to widen or narrow the spot",
                    start -> Optional.of(Gesture.named(
                            "Angle",
                            pointer -> pointer.onPlane(lamp, axes.up())
                                    .map(at -> axes.toLocal(at.minus(lamp)))
                                    .map(local -> 2 * Degrees.atan2(Math.abs(local.x()), local.z()))
                                    .map(wanted -> Math.max(1, pointer.rounded(wanted, 1, SensorHandles.ANGLE_SNAP)))
                                    .map(degrees -> new Change(
                                            scene -> FieldEdits.set(scene, ref, Light.ANGLE, degrees),
                                            "Angle " + Numbers.exact(degrees) + "°"))))));
        }
    }

    /** Noises of one radius share a handle, which changes them all. */
    private void addNoises(int index, PartRef<Entity> ref) {
        List<ScheduledNoise> noises = level.entity(index).get(Entity.NOISES);
        noises.stream()
                .map(noise -> noise.get(ScheduledNoise.RADIUS))
                .distinct()
                .limit(MAX_RADII)
                .forEach(radius -> addRadius(
                        world.middleOf(index),
                        radius,
                        GizmoColour.NOISE_AREA,
                        "Noise radius",
                        "Drag to change how far the noise carries",
                        length(
                                "Radius",
                                metres -> scene -> FieldEdits.set(
                                        scene,
                                        ref,
                                        Entity.NOISES,
                                        noises.stream()
                                                .map(noise -> noise.get(ScheduledNoise.RADIUS)
                                                                .equals(radius)
                                                        ? noise.with(ScheduledNoise.RADIUS, metres)
                                                        : noise)
                                                .toList()))));
    }

    /** Sensitivity is a factor, so its circle shows how far off the level's loudest noise is heard. */
    private void addHearing(int index, Hearing hearing, PartRef<Hearing> ref) {
        level.activeWith(Entity.NOISES)
                .mapToObj(source -> level.entity(source).get(Entity.NOISES))
                .flatMap(List::stream)
                .map(noise -> noise.get(ScheduledNoise.RADIUS))
                .filter(radius -> radius > 0)
                .max(Comparator.naturalOrder())
                .ifPresent(loudest -> addRadius(
                        feetOf(index),
                        loudest * hearing.get(Hearing.SENSITIVITY),
                        GizmoColour.NOISE_AREA,
                        "Hearing",
                        "Drag to change its sensitivity. The circle is where it hears a noise of "
                                + Numbers.metres(loudest) + " in the open",
                        (radius, pointer) -> {
                            double factor = Math.max(0, pointer.rounded(radius / loudest, 0.01, 0.1));
                            return new Change(
                                    scene -> FieldEdits.set(scene, ref, Hearing.SENSITIVITY, factor),
                                    "Sensitivity " + Numbers.exact(factor) + "×");
                        }));
    }

    private void addAlarms(int index, PartRef<Entity> ref) {
        Entity caller = level.entity(index);
        for (double radius : SharedTrees.alarmRadiiOf(level.scene(), caller).stream()
                .limit(MAX_RADII)
                .toList()) {
            boolean isShared = !AlarmEdits.sharedTreesOf(level.scene(), caller).isEmpty();
            addRadius(
                    world.middleOf(index),
                    radius,
                    GizmoColour.ALARM,
                    "Alarm radius",
                    "Drag to change how far its alarm carries" + (isShared ? ", for all who share its tree" : ""),
                    length(
                            "Alarm radius",
                            metres ->
                                    scene -> AlarmEdits.changeRadii(scene, ref, old -> old == radius ? metres : old)));
        }
    }

    /** The handle stands on the floor in front of the door's broad face, on the camera's side. */
    private void addDoor(int index, Door door, PartRef<Door> ref) {
        level.hierarchy()
                .subtree(index)
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .filter(body -> !body.trigger())
                .max(Comparator.comparingDouble(body -> body.bounds().size().length()))
                .ifPresent(leaf -> {
                    Box box = leaf.shape().orientedBounds();
                    int thin = IntStream.range(0, 3)
                            .boxed()
                            .filter(axis -> Math.abs(box.axes().axis(axis).y()) < 0.7)
                            .min(Comparator.comparingDouble(box.halfExtents()::get))
                            .orElseThrow();
                    Vec3 axis = box.axes().axis(thin).withY(0).normalised();
                    Vec3 outward = axis.dot(camera.eye().minus(box.center())) < 0 ? axis.times(-1) : axis;
                    double within = door.get(Door.WITHIN);
                    add(PointHandle.sliding(
                            box.center()
                                    .withY(leaf.bounds().minY())
                                    .plusScaled(outward, box.halfExtents().get(thin) + within),
                            outward,
                            GizmoColour.DOOR,
                            Door.WITHIN.label(),
                            "Drag to change how near an agent opens the door",
                            (moved, pointer) -> length(ref, Door.WITHIN, Door.WITHIN.label())
                                    .apply(within + moved, pointer)));
                });
    }

    /** On a hiding place that looks small, the dots would leave nothing to drag it by. */
    private boolean hasRoomForFaces(int entity) {
        return world.body(entity)
                .map(Body::bounds)
                .filter(bounds -> Math.min(bounds.size().x(), bounds.size().z())
                        > MIN_FACE_PIXELS * camera.metresPerPixel(bounds.center()))
                .isPresent();
    }

    /** Keeps later dots off the arrows that move an entity. */
    void avoidArrowsOf(int entity) {
        Vec3 origin = world.pose(entity).position();
        double metres = camera.metresPerPixel(origin);
        for (Vec3 direction : List.of(Vec3.RIGHT, Vec3.FORWARD, new Vec3(0.5, 0, 0.5))) {
            for (double pixels = 0; pixels <= Handle.ARM_PIXELS; pixels += Handle.GRAB_PIXELS) {
                taken.add(origin.plusScaled(direction, pixels * metres));
            }
        }
    }

    private Vec3 feetOf(int entity) {
        return world.pose(entity).position().plus(0, level.localBounds(entity).minY(), 0);
    }

    private void add(PointHandle dot) {
        handles.add(dot);
        taken.add(dot.position());
    }

    /** {@code change} receives the radius that the pointer asks for. */
    private void addRadius(
            Vec3 centre,
            double radius,
            GizmoColour colour,
            String name,
            String hint,
            BiFunction<Double, PointerRay, Change> change) {
        RadiusHandle handle = RadiusHandle.of(
                centre,
                radius,
                camera,
                taken,
                direction -> PointHandle.sliding(
                        centre.plusScaled(direction, radius),
                        direction,
                        colour,
                        name,
                        hint,
                        (moved, pointer) -> change.apply(radius + moved, pointer)));
        handles.add(handle);
        taken.add(handle.dot().position());
    }

    private static <P extends Part<P>> BiFunction<Double, PointerRay, Change> length(
            PartRef<P> ref, Field<P, Double> field, String name) {
        return length(name, metres -> scene -> FieldEdits.set(scene, ref, field, metres));
    }

    /** A drag never goes to zero, where the handle would vanish or hide under the move handles. */
    private static BiFunction<Double, PointerRay, Change> length(
            String name, DoubleFunction<UnaryOperator<Scene>> edit) {
        return (wanted, pointer) -> {
            double metres = Range.LENGTH.clamp(Math.max(0.1, pointer.rounded(wanted, 0.1, 0.5)), 0.1);
            return new Change(edit.apply(metres), name + " " + Numbers.exact(metres) + " m");
        };
    }
}
