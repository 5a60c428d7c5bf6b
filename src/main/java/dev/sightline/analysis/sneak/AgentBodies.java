package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.NavAgent;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the bodies of the other characters, which a sneaking agent cannot pass through although the grid does not know
 * them. Those are the solid colliders of other agents, the radius of an agent that has no such collider, and the capsules
 * of a guard that has no agent. The sneaking agent is an upright capsule of its radius and height. Immutable.
 */
final class AgentBodies {
    /** Bodies may overlap by this many metres, so that brushing past does not count. */
    private static final double TOLERANCE = 1e-3;

    private static final int MAX_SPHERES = 16;

    /**
     * One collider of a character on one tick.
     *
     * @param character its index in {@link #characters}
     * @param reach bounds that hold every position at which the agent would overlap it
     */
    record Solid(int character, Shape shape, Aabb reach) {}

    /**
     * Who has a body.
     *
     * @param colliders the entities of its solid colliders
     * @param size its radius and height, if it has no collider
     */
    private record Owner(int entity, List<Integer> colliders, Optional<NavAgent> size) {}

    private final NavAgent agent;
    private final double crouchHeight;
    private final List<Owner> owners = new ArrayList<>();

    /** For a character that the agent starts inside, or is sent to, the region in which they may overlap. */
    private final Map<Integer, Aabb> allowedOverlaps = new HashMap<>();

    AgentBodies(SneakQuery query) {
        TargetProxy proxy = query.proxy();
        Level level = proxy.level();
        agent = proxy.navAgent();
        crouchHeight = proxy.agent().get(Agent.CROUCH_HEIGHT);
        IntStream.concat(
                        level.actors().filter(actor -> level.entity(actor).has(Entity.AGENT)),
                        ResolvedSensor.allIn(level).stream()
                                .mapToInt(sensor -> TargetProxy.rootOf(level, sensor.owner())))
                .distinct()
                .sorted()
                .filter(other -> !proxy.includes(other) && !level.hierarchy().isInSubtree(proxy.entity(), other))
                .mapToObj(other -> ownerOf(level, other))
                .filter(owner -> !owner.colliders().isEmpty() || owner.size().isPresent())
                .forEach(owners::add);
        for (Solid solid : in(new World(level))) {
            boolean isGoal = query.destination() instanceof Destination.AtCollider goal
                    && level.hierarchy()
                            .isInSubtree(
                                    goal.body().entity(),
                                    owners.get(solid.character()).entity());
            if (isGoal || touches(solid.shape(), proxy.authoredPosition(), false)) {
                allowedOverlaps.merge(solid.character(), solid.reach(), Aabb::union);
            }
        }
    }

    private static Owner ownerOf(Level level, int entity) {
        Optional<Agent> settings = level.entity(entity).getIfSet(Entity.AGENT);
        List<Integer> colliders = Arrays.stream(level.subtreeOf(entity))
                .filter(level::isActive)
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .filter(body -> !body.trigger() && (settings.isPresent() || body.shape() instanceof Capsule))
                .map(Body::entity)
                .toList();
        return new Owner(
                entity,
                colliders,
                settings.filter(own -> colliders.isEmpty() && own.has(Agent.RADIUS) && own.get(Agent.RADIUS) > 0)
                        .map(own -> NavAgent.of(level, entity)));
    }

    /** The entities that have a body. */
    List<Integer> characters() {
        return owners.stream().map(Owner::entity).toList();
    }

    List<Solid> in(World world) {
        List<Solid> solids = new ArrayList<>(owners.size());
        for (int i = 0; i < owners.size(); i++) {
            Owner owner = owners.get(i);
            if (owner.size().isPresent() && world.isPresent(owner.entity())) {
                NavAgent size = owner.size().get();
                Vec3 middle = size.feetAt(world.pose(owner.entity()).position()).plus(0, size.height() / 2, 0);
                double halfLength = Math.max(0, size.height() / 2 - size.radius());
                solids.add(solid(i, new Capsule(middle, Basis.WORLD, halfLength, size.radius())));
            }
            for (int collider : owner.colliders()) {
                Body body = world.isPresent(collider) ? world.bodyOrNull(collider) : null;
                if (body != null) {
                    solids.add(solid(i, body.shape()));
                }
            }
        }
        return solids;
    }

    private Solid solid(int character, Shape shape) {
        Aabb bounds = shape.bounds().expanded(agent.radius() + TOLERANCE);
        Aabb feet = bounds.union(bounds.translated(new Vec3(0, -agent.height(), 0)));
        return new Solid(character, shape, feet.translated(new Vec3(0, agent.baseOffset(), 0)));
    }

    boolean overlaps(Solid solid, Vec3 position, boolean crouched) {
        return holds(solid.reach(), position)
                && !holds(allowedOverlaps.getOrDefault(solid.character(), Aabb.EMPTY), position)
                && touches(solid.shape(), position, crouched);
    }

    private static boolean holds(Aabb bounds, Vec3 point) {
        return bounds.accepts(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
    }

    /** Tests the agent's capsule as a stack of spheres, which works alike for boxes, capsules and meshes. */
    private boolean touches(Shape shape, Vec3 position, boolean crouched) {
        double height = agent.height() * (crouched ? crouchHeight : 1);
        double radius = Math.max(2 * TOLERANCE, agent.radius());
        double axis = Math.max(0, height - 2 * radius);
        int gaps = (int) Math.max(1, Math.min(MAX_SPHERES, Math.ceil(2 * axis / radius)));
        for (int i = 0; i <= gaps; i++) {
            Vec3 center = agent.feetAt(position).plus(0, radius + axis * i / gaps, 0);
            if (shape.nearest(center).distance(center) < radius - TOLERANCE) {
                return true;
            }
        }
        return false;
    }
}
