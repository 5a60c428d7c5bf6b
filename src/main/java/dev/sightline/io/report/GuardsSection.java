package dev.sightline.io.report;

import dev.sightline.analysis.compare.ValueWording;
import dev.sightline.edit.AlarmEdits;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Each guard's values, under the inspector's labels. The main ones are always given, and any other wherever it has an
 * effect and is not at its default, so a new field needs nothing here. Guards with the same values share a card.
 */
final class GuardsSection {
    private static final int MAX_CARDS = 200;
    private static final int MAX_NAMES = 200;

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

    private record Value(String label, String text) {}

    private record Group(String heading, List<Value> values) {}

    private final Level level;
    private final ValueWording wording;

    private GuardsSection(Level level) {
        this.level = level;
        wording = new ValueWording(level::nameOf);
    }

    /** {@code target} is the entity that sneaks, whose speed and footsteps matter as much as the guards' values do. */
    static List<Element> of(Level level, List<Guard> guards, Optional<Integer> target) {
        GuardsSection section = new GuardsSection(level);
        List<Element> content = new ArrayList<>();
        content.add(
                guards.isEmpty()
                        ? Html.missing("Nobody in this scene sees or hears. Give an entity a sensor or hearing.")
                        : Html.note("Guards with the same values are listed together. A setting that is not"
                                + " shown is at its default, or has no effect."));
        Map<List<Group>, List<Guard>> alike = guards.stream()
                .collect(Collectors.groupingBy(section::groupsOf, LinkedHashMap::new, Collectors.toList()));
        alike.entrySet().stream()
                .limit(MAX_CARDS)
                .forEach(entry -> content.add(card(names(entry.getValue()), entry.getKey())));
        if (alike.size() > MAX_CARDS) {
            content.add(
                    Html.missing(Phrases.count(alike.size() - MAX_CARDS, "more kind") + " of guard did not fit in the"
                            + " report. \"sightline export\" writes the values of all of them."));
        }
        target.filter(entity -> level.entity(entity).has(Entity.AGENT))
                .ifPresent(entity -> content.add(card(
                        Element.of("h3").add(Element.name(level.name(entity))).text(", the target"),
                        List.of(new Group(
                                "Movement",
                                section.agentValues(
                                        level.entity(entity).get(Entity.AGENT),
                                        Set.of(
                                                Agent.SPEED,
                                                Agent.CROUCH_SPEED,
                                                Agent.CROUCH_HEIGHT,
                                                Agent.FOOTSTEPS)))))));
        return content;
    }

    private static Element names(List<Guard> guards) {
        Element heading = Element.of("h3");
        guards.stream()
                .limit(MAX_NAMES)
                .forEach(guard -> heading.add(Element.of("span")
                                .styled("guard")
                                .add(
                                        Element.of("span", Integer.toString(guard.number()))
                                                .styled("number"),
                                        Element.name(guard.name())))
                        .text(" "));
        return guards.size() > MAX_NAMES ? heading.text("and " + (guards.size() - MAX_NAMES) + " more") : heading;
    }

    private static Element card(Element heading, List<Group> groups) {
        Element card = Element.of("div").styled("card").add(heading);
        for (Group group : groups) {
            Element values = Element.of("dl");
            group.values.forEach(value ->
                    values.add(Element.of("div").add(Element.of("dt", value.label), Element.of("dd", value.text))));
            card.add(Element.of("div").styled("values").add(Element.of("strong", group.heading), values));
        }
        return card;
    }

    private List<Group> groupsOf(Guard guard) {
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
        List<Value> values = new ArrayList<>(valuesOf(
                        brain.getIfSet(Entity.AWARENESS).orElse(Awareness.SCHEMA.blank()),
                        Set.copyOf(Awareness.SCHEMA.fields()),
                        Set.of())
                .toList());
        AlarmEdits.radiiOf(level.scene(), brain)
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
