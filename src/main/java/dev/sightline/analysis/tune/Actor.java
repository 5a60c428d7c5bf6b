package dev.sightline.analysis.tune;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.Listener;
import dev.sightline.hearing.Noise;
import dev.sightline.nav.NavAgent;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.scene.Waypoint;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import dev.sightline.world.Doors;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An agent, a guard or a listener that is part of no other, with all that it carries. It is simulated whole or not at all.
 *
 * @param movers its root and the agents in it. All of it stays within {@code radius} metres of one of them.
 * @param responds whether what it does can depend on other actors
 * @param affectsEveryone whether it carries a lamp, a hiding place or a door, whose effects are not traced
 * @param makesNoise whether it makes any but footsteps, which need not sound where it is
 * @param range how far from its movers another actor's collider can change what it sees. It may be infinite.
 * @param references the entities that its settings and its behaviour name
 */
record Actor(
        int root,
        List<Integer> movers,
        double radius,
        int layers,
        boolean responds,
        boolean affectsEveryone,
        boolean hasBrain,
        boolean makesNoise,
        boolean opensDoors,
        List<ResolvedSensor> sensors,
        List<Listener> listeners,
        int sightLayers,
        double range,
        Set<Integer> references) {
    private static final Set<TextKind> REFERENCES = Set.of(TextKind.ENTITY, TextKind.LOOSE_ENTITY);

    /** Each actor of a level, in file order. */
    static List<Actor> allIn(Level level) {
        Map<Integer, List<Listener>> listeners = Listener.allIn(level).stream()
                .collect(Collectors.groupingBy(listener -> rootOf(level, listener.entity())));
        World world = new World(level);
        return IntStream.concat(level.actors(), level.activeWith(Entity.HEARING))
                .map(entity -> rootOf(level, entity))
                .sorted()
                .distinct()
                .mapToObj(root -> of(world, root, listeners.getOrDefault(root, List.of())))
                .toList();
    }

    /** The root of the actor that an entity is part of, or -1. */
    static int rootOf(Level level, int part) {
        int root = -1;
        for (int index = part; index >= 0; index = level.hierarchy().parentOf(index)) {
            Entity entity = level.entity(index);
            if (entity.has(Entity.AGENT)
                    || !entity.sensors().isEmpty()
                    || entity.hasBrain()
                    || entity.has(Entity.HEARING)) {
                root = index;
            }
        }
        return root;
    }

    static Actor of(World authored, int root, List<Listener> listeners) {
        Level level = authored.level();
        List<Integer> members = level.hierarchy().subtree(root).boxed().toList();
        List<Entity> entities = members.stream().map(level::entity).toList();
        List<Agent> agents = entities.stream()
                .flatMap(entity -> entity.getIfSet(Entity.AGENT).stream())
                .toList();
        List<ResolvedSensor> sensors = members.stream()
                .filter(level::isActive)
                .flatMap(member ->
                        level.entity(member).sensors().stream().map(sensor -> ResolvedSensor.of(level, member, sensor)))
                .toList();
        boolean needsLight = level.lighting().hasDarkness() && sensors.stream().anyMatch(ResolvedSensor::needsLight);
        boolean hasInput =
                agents.stream().anyMatch(agent -> !agent.get(Agent.RECORDING).isEmpty());
        return new Actor(
                root,
                members.stream()
                        .filter(member -> member == root || level.entity(member).has(Entity.AGENT))
                        .toList(),
                diameterOf(
                                level,
                                members,
                                sensors.stream()
                                        .map(sensor -> sensor.viewIn(authored).eye())
                                        .toList())
                        + members.stream()
                                .filter(member -> level.entity(member).has(Entity.AGENT))
                                .mapToDouble(agent -> NavAgent.of(level, agent).radius())
                                .max()
                                .orElse(0),
                members.stream()
                        .flatMap(member -> level.body(member).stream())
                        .mapToInt(Body::layer)
                        .reduce(0, (a, b) -> a | b),
                hasInput
                        || entities.stream()
                                .anyMatch(entity -> entity.has(Entity.BEHAVIOUR) || walksToAnEntity(entity)),
                entities.stream()
                        .anyMatch(entity ->
                                entity.has(Entity.LIGHT) || entity.has(Entity.CONCEALS) || entity.has(Entity.DOOR)),
                entities.stream().anyMatch(Entity::hasBrain),
                hasInput || entities.stream().anyMatch(entity -> entity.has(Entity.NOISES)),
                members.stream().anyMatch(member -> Doors.canOpenDoors(level, member)),
                sensors,
                listeners,
                // Any collider can cast a shadow on a target, from as far away as a lamp reaches.
                needsLight
                        ? Bvh.ALL_LAYERS
                        : sensors.stream()
                                .mapToInt(sensor -> sensor.targetMask() | sensor.blockMask())
                                .reduce(0, (a, b) -> a | b),
                sensors.stream()
                        .mapToDouble(sensor -> rangeOf(sensor, authored))
                        .max()
                        .orElse(0),
                referencesOf(level, entities));
    }

    private static boolean walksToAnEntity(Entity entity) {
        return entity.route().stream()
                .flatMap(route -> route.waypoints().stream())
                .anyMatch(waypoint -> waypoint.has(Waypoint.ENTITY));
    }

    private static double diameterOf(Level level, List<Integer> members, List<Vec3> eyes) {
        Aabb bounds = Aabb.of(eyes);
        for (int member : members) {
            Pose pose = level.pose(member);
            bounds = bounds.including(pose.position())
                    .union(Aabb.of(level.entity(member).get(Entity.SIGHT_POINTS).stream()
                            .map(pose::transformPoint)
                            .toList()))
                    .union(level.body(member).map(Body::bounds).orElse(Aabb.EMPTY));
        }
        return bounds.size().length();
    }

    /** A method whose rays can leave its volume, or a rule, is given no limit. */
    private static double rangeOf(ResolvedSensor sensor, World authored) {
        SensorView view = sensor.atLoseDistance().orElse(sensor).viewIn(authored);
        if (sensor.rule().isPresent() || !view.reach().needsPointInside()) {
            return Double.POSITIVE_INFINITY;
        }
        return view.eye().distance(authored.pose(sensor.observer()).position())
                + IntStream.range(0, 8)
                        .mapToDouble(corner -> view.overlapBox().corner(corner).distance(view.eye()))
                        .max()
                        .orElseThrow();
    }

    private static Set<Integer> referencesOf(Level level, List<Entity> entities) {
        Set<Integer> references = new HashSet<>();
        UnaryOperator<String> collect = id -> {
            references.add(level.indexOf(id));
            return id;
        };
        for (Entity entity : entities) {
            // A log's verdicts name targets, but decide nothing.
            entity.sensors().forEach(sensor -> PartWalker.mapText(sensor, REFERENCES, collect));
            entity.route().ifPresent(route -> PartWalker.mapText(route, REFERENCES, collect));
            SharedTrees.behaviourOf(level.scene(), entity)
                    .ifPresent(tree -> PartWalker.mapText(tree, REFERENCES, collect));
        }
        references.remove(-1);
        return references;
    }

    boolean needsLight() {
        return sensors.stream().anyMatch(ResolvedSensor::needsLight);
    }

    /** How far it hears a noise of some radius. An ear that is on another's entity has no limit that is known here. */
    double earshot(double noiseRadius) {
        return sensors.stream().anyMatch(sensor -> sensor.sensor().has(Sensor.EYE_ENTITY))
                ? Double.POSITIVE_INFINITY
                : noiseRadius
                        * listeners.stream()
                                .mapToDouble(Listener::sensitivity)
                                .max()
                                .orElse(0);
    }

    /** Whether it would hear another actor's footsteps, or have a noise muffled by it, if that were near enough. */
    boolean hearsOrIsMuffledBy(Actor other, Level level) {
        return listeners.stream()
                .anyMatch(listener -> (listener.blockMask() & other.layers) != 0
                        || other.movers.stream()
                                .anyMatch(mover -> hasFootsteps(level.entity(mover))
                                        && listener.listensTo(mover, Noise.Kind.FOOTSTEPS)));
    }

    private static boolean hasFootsteps(Entity entity) {
        return entity.getIfSet(Entity.AGENT)
                .filter(agent -> agent.get(Agent.FOOTSTEPS) > 0)
                .isPresent();
    }
}
