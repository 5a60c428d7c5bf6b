package dev.sightline.io.report;

import dev.sightline.analysis.compare.ValueWording;
import dev.sightline.hearing.Listener;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Part;
import dev.sightline.scene.Route;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Words a guard's values, under the inspector's labels. The main ones are always given, and any other wherever it has an
 * effect and is not at its default, so a new field needs nothing here.
 */
final class GuardValues {

    private static final Set<Field<Sensor, ?>> SIGHT = Set.of(
            Sensor.SHAPE,
            Sensor.METHOD,
            Sensor.FOV,
            Sensor.ASPECT,
            Sensor.ANGLE,
            Sensor.HALF_HEIGHT,
            Sensor.DISTANCE,
            Sensor.INTERVAL,
            Sensor.BLOCK_MASK,
            Sensor.RANGE,
            Sensor.AIM,
            Sensor.RAY,
            Sensor.CLEAR_WHEN);

    /** These have an effect only on a guard that has a meter. */
    private static final Set<Field<Sensor, ?>> GAINS =
            Set.of(Sensor.GAIN, Sensor.GAIN_FAR, Sensor.GAIN_EDGE, Sensor.FALLOFF);

    record Value(String label, String text) {}

    record Group(String heading, List<Value> values) {}

    private final Level level;
    private final ValueWording wording;

    GuardValues(Level level) {
        this.level = level;
        wording = new ValueWording(level::nameOf);
    }

    Group movementOfTarget(Agent agent) {
        return new Group(
                "Movement",
                agentValues(agent, Set.of(Agent.SPEED, Agent.CROUCH_SPEED, Agent.CROUCH_HEIGHT, Agent.FOOTSTEPS)));
    }

    List<Group> groupsOf(Guard guard) {
        List<Group> groups = new ArrayList<>();
        guard.sensors()
                .forEach(sensor ->
                        groups.add(new Group("Sight: " + sensor.sensor().id(), sensorValues(guard, sensor))));
        guard.listeners()
                .forEach(listener -> groups.add(new Group(
                        "Hearing",
                        valuesOf(
                                        level.entity(listener.entity()).get(Entity.HEARING),
                                        Set.of(Hearing.SENSITIVITY, Hearing.MUFFLE),
                                        Set.of())
                                .toList())));
        Stream.concat(
                        guard.sensors().stream().map(sensor -> sensor.brainEntityIn(level)),
                        guard.listeners().stream().map(Listener::brainEntity))
                .filter(brain -> brain >= 0)
                .distinct()
                .forEach(brain -> groups.add(new Group("Awareness", brainValues(level.entity(brain)))));
        Entity entity = level.entity(guard.entity());
        entity.getIfSet(Entity.AGENT)
                .ifPresent(agent -> groups.add(new Group(
                        "Movement",
                        Stream.concat(
                                        agentValues(agent, Set.of(Agent.SPEED, Agent.TURN_SPEED)).stream(),
                                        entity.route().map(this::patrolOf).stream())
                                .toList())));
        if (entity.isTimed()) {
            groups.add(new Group(
                    "Presence",
                    Stream.of(Entity.APPEAR_AT, Entity.VANISH_AT)
                            .flatMap(field ->
                                    entity
                                            .getIfSet(field)
                                            .map(tick -> new Value(field.label(), "tick " + tick))
                                            .stream())
                            .toList()));
        }
        return groups;
    }

    private List<Value> sensorValues(Guard guard, ResolvedSensor resolved) {
        Sensor sensor = resolved.sensor();
        boolean hasMeter = resolved.brainEntityIn(level) >= 0;
        Stream<Field<Sensor, ?>> idle = Stream.of(
                        Stream.<Field<Sensor, ?>>of(Sensor.ID),
                        Stream.<Field<Sensor, ?>>of(Sensor.OWNER).filter(field -> resolved.owner() == guard.entity()),
                        Stream.<Field<Sensor, ?>>of(Sensor.TARGET_MASK).filter(field -> sensor.has(Sensor.TARGETS)),
                        GAINS.stream().filter(field -> !hasMeter))
                .flatMap(fields -> fields);
        return valuesOf(
                        sensor,
                        Stream.concat(SIGHT.stream(), Stream.of(Sensor.GAIN)).collect(Collectors.toSet()),
                        idle.collect(Collectors.toSet()))
                .map(value -> value.label.equals(Sensor.INTERVAL.label()) && sensor.get(Sensor.INTERVAL) == 0
                        ? new Value(value.label, "every tick")
                        : value)
                .toList();
    }

    private List<Value> brainValues(Entity brain) {
        List<Value> values =
                new ArrayList<>(valuesOf(brain.awareness(), Set.copyOf(Awareness.SCHEMA.fields()), Set.of())
                        .toList());
        SharedTrees.alarmRadiiOf(level.scene(), brain)
                .forEach(radius -> values.add(new Value("Alarm", Numbers.metres(radius))));
        SharedTrees.behaviourOf(level.scene(), brain)
                .ifPresent(tree -> values.add(new Value(
                        "Behaviour",
                        "a tree of " + Phrases.count(tree.flattened().count(), "node"))));
        return values;
    }

    private List<Value> agentValues(Agent agent, Set<Field<Agent, ?>> always) {
        return valuesOf(agent, always, Set.of()).toList();
    }

    private Value patrolOf(Route route) {
        double waits = route.waypoints().stream()
                .mapToDouble(waypoint -> waypoint.get(Waypoint.WAIT))
                .sum();
        return new Value(
                "Patrol",
                Phrases.count(route.waypoints().size(), "waypoint") + ", "
                        + wording.of(Route.MODE.type(), route.get(Route.MODE))
                        + (waits > 0 ? ", waits " + Numbers.seconds(waits) + " in all" : ""));
    }

    private <P extends Part<P>> Stream<Value> valuesOf(P part, Set<Field<P, ?>> always, Set<Field<P, ?>> never) {
        return part.schema().fields().stream()
                .filter(field -> field.appliesTo(part) && !never.contains(field) && !holdsParts(field.type()))
                .filter(field -> always.contains(field) || !part.find(field).equals(field.defaultIn(part)))
                .flatMap(field ->
                        part
                                .find(field)
                                .map(value -> new Value(field.label(), wording.of(field.type(), value)))
                                .stream());
    }

    private static boolean holdsParts(ValueType<?> type) {
        return type instanceof ValueType.Nested<?>
                || (type instanceof ValueType.ListOf<?> list && holdsParts(list.element()));
    }
}
