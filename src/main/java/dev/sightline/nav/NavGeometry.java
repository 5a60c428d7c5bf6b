package dev.sightline.nav;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Shape;
import dev.sightline.scene.Entity;
import dev.sightline.scene.NavMesh;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everything that paths depend on, as it is on one tick with every door shut.
 *
 * @param bodies the colliders that are ground or obstacles, and the path obstacles, in file order
 * @param doorsOver for each door and each of its descendants, the doors that take it away when they open
 */
record NavGeometry(
        List<Body> bodies,
        List<Body> pathObstacles,
        List<Baked> navMeshes,
        List<OffMeshLink> links,
        Map<Integer, List<Integer>> doorsOver) {
    static final NavGeometry EMPTY = new NavGeometry(List.of(), List.of(), List.of(), List.of(), Map.of());

    /** A navmesh in world space, with what it was placed from. */
    record Baked(NavMesh settings, Pose pose, Mesh mesh, Body body) {
        String agentType() {
            return settings.get(NavMesh.AGENT_TYPE);
        }
    }

    /** Navmeshes that have not moved since an earlier version are taken from it, so that their grids are kept. */
    static NavGeometry of(World world, List<Body> colliders, NavGeometry earlier) {
        Level level = world.level();
        List<Body> obstacles = new ArrayList<>();
        List<Baked> navMeshes = new ArrayList<>();
        List<OffMeshLink> links = new ArrayList<>();
        entitiesIn(level).filter(world::isPresent).forEach(entity -> {
            OffMeshLink.of(level, entity).ifPresent(links::add);
            level.entity(entity)
                    .getIfSet(Entity.NAV_OBSTACLE)
                    .flatMap(obstacle -> level.shapeOn(entity, obstacle.asCollider()))
                    .ifPresent(shape -> obstacles.add(bodyOf(entity, shape, 0)));
            level.entity(entity)
                    .getIfSet(Entity.NAV_MESH)
                    .flatMap(navMesh -> place(level, entity, navMesh, earlier))
                    .ifPresent(navMeshes::add);
        });
        return new NavGeometry(
                obstacles.isEmpty() ? colliders : inFileOrder(colliders.stream(), obstacles),
                obstacles,
                navMeshes,
                links,
                doorsOver(level));
    }

    private static Map<Integer, List<Integer>> doorsOver(Level level) {
        Map<Integer, List<Integer>> doorsOver = new HashMap<>();
        level.activeWith(Entity.DOOR).forEach(door -> {
            for (int part : level.subtreeOf(door)) {
                doorsOver.computeIfAbsent(part, key -> new ArrayList<>()).add(door);
            }
        });
        return doorsOver;
    }

    /** The entities with a link, a path obstacle or a navmesh. Those that an agent carries do not count. */
    static IntStream entitiesIn(Level level) {
        return level.activeEntities().filter(index -> {
            Entity entity = level.entity(index);
            return (entity.has(Entity.NAV_LINK) || entity.has(Entity.NAV_OBSTACLE) || entity.has(Entity.NAV_MESH))
                    && !level.isAgentDriven(index);
        });
    }

    private static Optional<Baked> place(Level level, int entity, NavMesh settings, NavGeometry earlier) {
        Mesh mesh = level.meshes().get(settings.get(NavMesh.FILE));
        Pose pose = level.pose(entity);
        return mesh == null
                ? Optional.empty()
                : earlier.navMeshes.stream()
                        .filter(old ->
                                old.body.entity() == entity && old.equals(new Baked(settings, pose, mesh, old.body)))
                        .findFirst()
                        .or(() -> level.shapeOn(entity, settings.asCollider())
                                .map(shape -> new Baked(
                                        settings, pose, mesh, bodyOf(entity, shape, GridRules.NAV_MESH_LAYER))));
    }

    private static Body bodyOf(int entity, Shape shape, int layer) {
        return new Body(entity, shape, layer, false, shape.bounds(), List.of());
    }

    private static List<Body> inFileOrder(Stream<Body> bodies, List<Body> more) {
        return Stream.concat(bodies, more.stream())
                .sorted(Comparator.comparingInt(Body::entity))
                .toList();
    }

    /** The least radius that the navmeshes of a type were baked for. Empty if there are none. */
    OptionalDouble bakedRadius(String agentType) {
        return navMeshesOf(agentType)
                .mapToDouble(baked -> baked.settings.get(NavMesh.RADIUS))
                .min();
    }

    /** The navmeshes of a type, and what carves them: the path obstacles, and the colliders of doors. */
    List<Body> navMeshBodies(String agentType) {
        Stream<Body> doors = bodies.stream()
                .filter(body -> body.layer() != 0 && doorsOver.containsKey(body.entity()))
                .map(body -> bodyOf(body.entity(), body.shape(), 0));
        return inFileOrder(Stream.concat(navMeshesOf(agentType).map(Baked::body), doors), pathObstacles);
    }

    private Stream<Baked> navMeshesOf(String agentType) {
        return navMeshes.stream().filter(baked -> baked.agentType().equals(agentType));
    }

    boolean hasOnlyColliders() {
        return pathObstacles.isEmpty() && navMeshes.isEmpty() && links.isEmpty() && doorsOver.isEmpty();
    }

    NavGeometry without(Set<Integer> entities) {
        return keeping(body -> !entities.contains(body.entity()));
    }

    NavGeometry withOpen(Set<Integer> doors) {
        return doors.isEmpty() ? this : keeping(body -> !isPartOfAny(body.entity(), doors));
    }

    /** A link that is part of a door is the way through it, and so is only for those whom the door opens for. */
    boolean isUsable(OffMeshLink link, Set<Integer> doors) {
        return !doorsOver.containsKey(link.entity()) || isPartOfAny(link.entity(), doors);
    }

    boolean isPartOfAny(int entity, Set<Integer> doors) {
        return doorsOver.getOrDefault(entity, List.of()).stream().anyMatch(doors::contains);
    }

    private NavGeometry keeping(Predicate<Body> kept) {
        return new NavGeometry(
                bodies.stream().filter(kept).toList(),
                pathObstacles.stream().filter(kept).toList(),
                navMeshes,
                links,
                doorsOver);
    }
}
