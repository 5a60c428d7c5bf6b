package dev.sightline.edit;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.NavAgent;
import dev.sightline.overlay.RecordedProps;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fits a navigation grid to a level. The extent is the bounding box of the static geometry, the characters and their
 * waypoints. The ground layers are found by casting rays down from the characters and waypoints, and the cell size
 * comes from the smallest agent's radius.
 */
public final class GridFitter {
    /** The candidate cell sizes in metres, coarsest first. */
    private static final List<Double> CELL_SIZES = List.of(1.0, 0.5, 0.25, 0.2, 0.1);

    private static final int MAX_CELLS_PER_SIDE = 512;
    private static final int LOG_SAMPLES = 32;
    private static final double ENDLESS_METRES = 1500;

    private GridFitter() {}

    /** The scene's grid, or a new one, fitted to the level. Its other settings stay as they are. */
    public static GridSettings fit(Level level) {
        World world = new World(level).withOpenDoors(Set.of());
        Set<Integer> characters = findCharacters(world);
        List<Vec3> footPositions = new ArrayList<>();
        for (int character : characters) {
            footPositions.add(level.pose(character)
                    .position()
                    .plus(0, level.localBounds(character).minY(), 0));
            level.entity(character)
                    .route()
                    .ifPresent(route -> route.waypoints()
                            .forEach(waypoint ->
                                    waypoint.getIfSet(Waypoint.POSITION).ifPresent(footPositions::add)));
            footPositions.addAll(recordedFootPositions(level, character));
        }
        List<Body> staticBodies = level.activeEntities()
                .filter(entity -> !level.isAgentDriven(entity) && !characters.contains(entity))
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .filter(body -> !body.trigger())
                .toList();
        int groundMask = groundLayers(world, staticBodies, footPositions);
        Aabb extent = extentOf(level, staticBodies, Aabb.of(footPositions));
        // Without a floor collider nothing bounds the level, so agents get room to walk round its outermost walls.
        extent = extent.isEmpty()
                ? Aabb.around(Vec3.ZERO, new Vec3(16, 0, 16))
                : extent.expanded(groundMask == 0 ? 3 : 0);
        double radius = smallestRadius(level);
        extent = cropped(extent.union(navMeshBounds(level)), Aabb.of(footPositions), radius);
        double cell = cellSize(radius, Math.max(extent.size().x(), extent.size().z()));
        double floor = groundMask != 0
                ? extent.minY()
                : characters.stream()
                        .mapToDouble(character -> world.subtreeBounds(character).minY())
                        .min()
                        .orElse(0);
        Vec3 origin = new Vec3(snapDown(extent.minX(), cell), Numbers.round(floor, 3), snapDown(extent.minZ(), cell));
        GridSettings grid = level.scene().getIfSet(Scene.GRID).orElse(GridSettings.SCHEMA.blank());
        int obstacleLayers = staticBodies.stream().mapToInt(Body::layer).reduce(0, (a, b) -> a | b);
        int characterOnlyLayers = characters.stream()
                        .mapToInt(character ->
                                level.body(character).map(Body::layer).orElse(0))
                        .reduce(0, (a, b) -> a | b)
                & ~obstacleLayers;
        if (groundMask == 0 && grid.get(GridSettings.FOOTPRINT) == GridSettings.FootprintRule.SHAPE) {
            grid = grid.with(GridSettings.FOOTPRINT, GridSettings.FootprintRule.EXACT);
        }
        return grid.with(GridSettings.ORIGIN, origin)
                .with(GridSettings.CELL_SIZE, cell)
                .with(
                        GridSettings.SIZE,
                        List.of(
                                cellCount(extent.maxX() - origin.x(), cell),
                                cellCount(extent.maxZ() - origin.z(), cell)))
                .with(GridSettings.GROUND_MASK, layerNames(level.scene(), groundMask))
                .with(
                        GridSettings.OBSTACLE_MASK,
                        grid.getIfSet(GridSettings.OBSTACLE_MASK)
                                .orElse(layerNames(level.scene(), ~characterOnlyLayers)));
    }

    /** A recorded character has no waypoints, so a few places from its log stand for them. */
    private static List<Vec3> recordedFootPositions(Level level, int character) {
        List<GameLogEntry> log = level.entity(character)
                .getIfSet(Entity.AGENT)
                .filter(agent -> level.scene().has(Scene.LINK))
                .map(agent -> agent.get(Agent.LOG))
                .orElse(List.of());
        double feet = level.localBounds(character).minY();
        return IntStream.range(0, Math.min(LOG_SAMPLES, log.size()))
                .mapToObj(i -> log.get((int) ((long) i * log.size() / Math.min(LOG_SAMPLES, log.size()))))
                .map(entry -> entry.get(GameLogEntry.POSITION).plus(0, feet, 0))
                .toList();
    }

    /** A game's endless ground plane says nothing about the size of its level, so only the part under the rest counts. */
    private static Aabb extentOf(Level level, List<Body> staticBodies, Aabb characters) {
        Predicate<Aabb> isEndless = bounds -> level.scene().has(Scene.LINK)
                && Math.min(bounds.size().x(), bounds.size().z()) >= ENDLESS_METRES;
        Aabb rest = staticBodies.stream()
                .map(Body::bounds)
                .filter(isEndless.negate())
                .reduce(characters, Aabb::union);
        Aabb least = Aabb.around(rest.isEmpty() ? Vec3.ZERO : rest.center(), new Vec3(10, 0, 10))
                .union(rest);
        Aabb column = Aabb.around(least.center(), least.size().times(0.5).withY(Range.WORLD_LIMIT));
        return staticBodies.stream()
                .map(Body::bounds)
                .filter(isEndless)
                .map(column::intersection)
                .filter(part -> !part.isEmpty())
                .reduce(rest, Aabb::union);
    }

    /** The indices of the characters: agents, sensor owners, and targets that are under 3 m on every side. */
    private static Set<Integer> findCharacters(World world) {
        Level level = world.level();
        Set<Integer> characters = level.activeEntities()
                .filter(entity -> isWalker(level, entity))
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        for (ResolvedSensor sensor : ResolvedSensor.allIn(level)) {
            characters.add(sensor.owner());
            sensor.viewIn(world).targets().stream()
                    .filter(target -> target.bounds().size().maxComponent() < 3)
                    .forEach(target -> characters.add(target.entity()));
        }
        return characters;
    }

    /**
     * The mask of the layers that rays cast down from the foot positions hit. If there are no such positions, it is
     * the layer of the flat or mesh collider with the largest XZ area.
     */
    private static int groundLayers(World world, List<Body> staticBodies, List<Vec3> footPositions) {
        Set<Integer> staticEntities = staticBodies.stream().map(Body::entity).collect(Collectors.toSet());
        Raycaster caster = new Raycaster();
        Ray ray = new Ray();
        int layers = 0;
        for (Vec3 foot : footPositions) {
            double hitDistance = caster.cast(
                    world,
                    ray.set(foot.plus(0, 0.5, 0), Vec3.UP.times(-1)),
                    2.5,
                    Bvh.ALL_LAYERS,
                    body -> staticEntities.contains(body.entity()) && !ray.startsInside(body.shape()));
            layers |= hitDistance == Ray.MISS ? 0 : caster.hit().layer();
        }
        return !footPositions.isEmpty()
                ? layers
                : staticBodies.stream()
                        .filter(body -> !body.shape().isConvex()
                                || 5 * body.bounds().size().y()
                                        < Math.min(
                                                body.bounds().size().x(),
                                                body.bounds().size().z()))
                        .max(Comparator.comparingDouble(body ->
                                body.bounds().size().x() * body.bounds().size().z()))
                        .map(Body::layer)
                        .orElse(0);
    }

    private static Aabb navMeshBounds(Level level) {
        return level.activeEntities()
                .boxed()
                .flatMap(entity -> level
                        .entity(entity)
                        .getIfSet(Entity.NAV_MESH)
                        .flatMap(navMesh -> level.shapeOn(entity, navMesh.asCollider()))
                        .stream())
                .map(Shape::bounds)
                .reduce(Aabb.EMPTY, Aabb::union);
    }

    /** A level so wide that its cells would hide a door is cut down to the part around the characters and waypoints. */
    private static Aabb cropped(Aabb extent, Aabb characters, double radius) {
        double half =
                MAX_CELLS_PER_SIDE * Math.max(CELL_SIZES.get(2), Math.floor(GridRules.largestCellFor(radius))) / 2;
        if (characters.isEmpty() || Math.max(extent.size().x(), extent.size().z()) <= 2 * half) {
            return extent;
        }
        return extent.intersection(Aabb.around(characters.center(), new Vec3(half, 4 * Range.WORLD_LIMIT, half))
                .union(characters.expanded(half / 4)));
    }

    private static boolean isWalker(Level level, int entity) {
        return level.entity(entity).has(Entity.AGENT) && !RecordedProps.isProp(level, entity);
    }

    private static double smallestRadius(Level level) {
        return level.activeEntities()
                .filter(entity -> isWalker(level, entity))
                .mapToDouble(agent -> NavAgent.of(level, agent).radius())
                .filter(radius -> radius > 0)
                .min()
                .orElse(0.5);
    }

    /**
     * The coarsest cell size that is no larger than the smallest agent's radius, so that heat maps and sneaks are as fine
     * as the agents. A large level gets a coarser one, to limit the number of cells.
     */
    private static double cellSize(double radius, double longestSide) {
        double minCellSize = longestSide / MAX_CELLS_PER_SIDE;
        List<Double> allowedSizes =
                CELL_SIZES.stream().filter(size -> size >= minCellSize).toList();
        return allowedSizes.stream()
                .filter(size -> size <= radius)
                .findFirst()
                .orElse(allowedSizes.isEmpty() ? Math.ceil(minCellSize) : allowedSizes.get(allowedSizes.size() - 1));
    }

    private static double snapDown(double coordinate, double cell) {
        return Range.COORDINATE.clamp(Numbers.round(Math.floor(coordinate / cell + 1e-9) * cell, 6), 0);
    }

    private static long cellCount(double length, double cell) {
        return Math.max(1, (long) Math.ceil(length / cell - 1e-9));
    }

    private static List<String> layerNames(Scene scene, int bits) {
        return scene.layers().stream()
                .filter(layer -> (scene.layerBit(layer) & bits) != 0)
                .toList();
    }
}
