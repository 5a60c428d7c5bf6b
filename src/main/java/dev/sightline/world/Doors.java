package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A level's doors, and the agents that they open for. It holds what no tick changes, and {@link DoorStates} holds the
 * rest. A BVH over the doors' opening ranges lets an agent test only the doors around it. Immutable.
 */
public final class Doors {
    /** The height above its position at which an agent without a collider is taken to have its middle. */
    private static final double DEFAULT_MIDDLE = 0.5;

    /**
     * An agent that can open doors.
     *
     * @param layers the bits of the layers that it is on
     * @param middle the height of its middle above its position
     */
    record Opener(int entity, int layers, double middle) {}

    private final Level level;
    private final int[] entities;
    private final int[] masks;
    private final double[] ranges;

    /** The doors that stay where they are, which are the BVH's items, and those that an agent carries. */
    private final int[] fixed;

    private final int[] carried;
    private final Bvh bvh;
    private final List<Opener> openers;

    public Doors(Level level) {
        this.level = level;
        entities = level.activeWith(Entity.DOOR).toArray();
        masks = all().map(door -> maskOf(level, door)).toArray();
        ranges = all().mapToDouble(door -> level.entity(door).get(Entity.DOOR).get(Door.WITHIN))
                .toArray();
        fixed = all().filter(door -> !level.isAgentDriven(door)).toArray();
        carried = all().filter(level::isAgentDriven).toArray();
        bvh = Bvh.of(fixed.length, i -> openingBounds(fixed[i]), i -> Bvh.ALL_LAYERS);
        openers = entities.length == 0
                ? List.of()
                : level.actors()
                        .mapToObj(this::opener)
                        .flatMap(Optional::stream)
                        .toList();
    }

    /** The door that an entity is, or else the nearest one that it is a part of, or -1. */
    public static int doorOf(Level level, int entity) {
        int each = entity;
        while (each >= 0 && !level.entity(each).has(Entity.DOOR)) {
            each = level.hierarchy().parentOf(each);
        }
        return each;
    }

    /**
     * Whether an entity is an agent that could go through a door. One of speed 0, such as a camera, would only hold the
     * door beside it open for ever, and so would a part of a door.
     */
    public static boolean canOpenDoors(Level level, int entity) {
        return level.entity(entity)
                        .getIfSet(Entity.AGENT)
                        .filter(agent -> agent.get(Agent.SPEED) > 0
                                || !agent.get(Agent.LOG).isEmpty())
                        .isPresent()
                && doorOf(level, entity) < 0;
    }

    /** The doors that open for an agent when it comes near. */
    public static Set<Integer> openingFor(Level level, int agent) {
        if (level.activeWith(Entity.DOOR).findAny().isEmpty()
                || !level.entity(agent).has(Entity.AGENT)
                || doorOf(level, agent) >= 0) {
            return Set.of();
        }
        int layers = layersOf(level, agent);
        return level.activeWith(Entity.DOOR)
                .filter(door -> (layers & maskOf(level, door)) != 0 && !carries(level, agent, door))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    private static int maskOf(Level level, int door) {
        return level.scene().maskBits(level.entity(door).get(Entity.DOOR).get(Door.OPENS_FOR));
    }

    private static boolean carries(Level level, int agent, int door) {
        return level.isAgentDriven(door) && level.hierarchy().isInSubtree(door, agent);
    }

    /** An agent without a collider of its own is also on the layers of the solid colliders that it carries. */
    private static int layersOf(Level level, int agent) {
        Scene scene = level.scene();
        int layers = scene.layerBit(scene.layerOf(level.entity(agent)));
        if (level.body(agent).isEmpty()) {
            for (int part : level.subtreeOf(agent)) {
                Body body = level.bodyOrNull(part, null);
                layers |= body != null && !body.trigger() && isActiveUnder(level, part, agent) ? body.layer() : 0;
            }
        }
        return layers;
    }

    /** The agent itself may be inactive, as it is while a proxy stands in for it. */
    private static boolean isActiveUnder(Level level, int part, int agent) {
        return IntStream.iterate(part, each -> each != agent, level.hierarchy()::parentOf)
                .allMatch(each -> level.entity(each).get(Entity.ACTIVE));
    }

    /** The active doors, in file order. */
    public IntStream all() {
        return Arrays.stream(entities);
    }

    public boolean isEmpty() {
        return entities.length == 0;
    }

    /** How near an agent must be to open a door, in metres. */
    public double rangeOf(int door) {
        return ranges[indexOf(door)];
    }

    Level level() {
        return level;
    }

    List<Opener> openers() {
        return openers;
    }

    Optional<Opener> opener(int entity) {
        if (!canOpenDoors(level, entity)) {
            return Optional.empty();
        }
        Aabb bounds = level.localBounds(entity);
        double middle =
                bounds.size().y() == 0 ? DEFAULT_MIDDLE : bounds.center().y();
        return Optional.of(new Opener(entity, layersOf(level, entity), middle));
    }

    boolean opensFor(int door, Opener opener) {
        return (masks[indexOf(door)] & opener.layers) != 0 && !carries(level, opener.entity, door);
    }

    /** Visits, in no particular order, the doors whose range may overlap a region. */
    void forEachAround(Aabb region, IntConsumer visitor) {
        bvh.anyMatch(region, Bvh.ALL_LAYERS, item -> {
            visitor.accept(fixed[item]);
            return false;
        });
        for (int door : carried) {
            visitor.accept(door);
        }
    }

    private int indexOf(int door) {
        return Arrays.binarySearch(entities, door);
    }

    private Aabb openingBounds(int door) {
        return Arrays.stream(level.subtreeOf(door))
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .map(Body::bounds)
                .reduce(Aabb.around(level.pose(door).position(), Vec3.ZERO), Aabb::union)
                .expanded(rangeOf(door) + 1e-6);
    }
}
