package dev.sightline.edit;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Traveller;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Numbers;
import dev.sightline.vision.Watcher;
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
import java.util.stream.Collectors;

/**
 * Fits a navigation grid to a level. The extent is the bounding box of the static geometry, the characters and their
 * waypoints. The ground layers are found by casting rays down from the characters and waypoints, and the cell size
 * comes from the smallest agent's radius.
 */
public final class GridFit {
    /** The candidate cell sizes in metres, coarsest first. */
    private static final List<Double> CELL_SIZES = List.of(1.0, 0.5, 0.25, 0.2, 0.1);

    private static final int MOST_CELLS_A_SIDE = 512;

    private GridFit() {}

    /** The scene's grid, or a new one, fitted to the level. Its other settings stay as they are. */
    public static GridSettings of(Level level) {
        World world = new World(level);
        Set<Integer> people = people(world);
        List<Vec3> feet = new ArrayList<>();
        for (int person : people) {
            feet.add(level.pose(person).position());
            level.entity(person)
                    .route()
                    .ifPresent(route -> route.waypoints()
                            .forEach(waypoint ->
                                    waypoint.written(Waypoint.POSITION).ifPresent(feet::add)));
        }
        List<Body> scenery = level.activeEntities()
                .filter(entity -> !level.isWalking(entity) && !people.contains(entity))
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .filter(body -> !body.trigger())
                .toList();
        int ground = groundLayers(world, scenery, feet);
        Aabb extent = scenery.stream().map(Body::bounds).reduce(Aabb.of(feet), Aabb::union);
        // Without a floor collider nothing bounds the level, so agents get room to walk round its outermost walls.
        extent = extent.isEmpty() ? Aabb.around(Vec3.ZERO, new Vec3(16, 0, 16)) : extent.grown(ground == 0 ? 3 : 0);
        double cell = cellSize(level, Math.max(extent.size().x(), extent.size().z()));
        double floor = ground != 0
                ? extent.minY()
                : people.stream()
                        .mapToDouble(person -> world.familyBounds(person).minY())
                        .min()
                        .orElse(0);
        Vec3 origin = new Vec3(down(extent.minX(), cell), Numbers.round(floor, 3), down(extent.minZ(), cell));
        GridSettings grid = level.scene().written(Scene.GRID).orElse(GridSettings.SCHEMA.blank());
        int obstacles = scenery.stream().mapToInt(Body::layer).reduce(0, (a, b) -> a | b);
        int peopleOnly = people.stream()
                        .mapToInt(person -> level.body(person).map(Body::layer).orElse(0))
                        .reduce(0, (a, b) -> a | b)
                & ~obstacles;
        return grid.with(GridSettings.ORIGIN, origin)
                .with(GridSettings.CELL_SIZE, cell)
                .with(
                        GridSettings.SIZE,
                        List.of(cells(extent.maxX() - origin.x(), cell), cells(extent.maxZ() - origin.z(), cell)))
                .with(GridSettings.GROUND_MASK, names(level.scene(), ground))
                .with(
                        GridSettings.OBSTACLE_MASK,
                        grid.written(GridSettings.OBSTACLE_MASK).orElse(names(level.scene(), ~peopleOnly)));
    }

    /** The indices of the characters: agents, sensor owners, and targets that are under 3 m on every side. */
    private static Set<Integer> people(World world) {
        Level level = world.level();
        Set<Integer> people = level.activeEntities()
                .filter(entity -> level.entity(entity).has(Entity.AGENT))
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        for (Watcher watcher : Watcher.allIn(level)) {
            people.add(watcher.owner());
            watcher.in(world).targets().stream()
                    .filter(target -> target.bounds().size().largest() < 3)
                    .forEach(target -> people.add(target.entity()));
        }
        return people;
    }

    /**
     * The mask of the layers that rays cast down from the foot positions hit. If there are no such positions, it is
     * the layer of the flat or mesh collider with the largest XZ area.
     */
    private static int groundLayers(World world, List<Body> scenery, List<Vec3> feet) {
        Set<Integer> solid = scenery.stream().map(Body::entity).collect(Collectors.toSet());
        Raycaster caster = new Raycaster();
        Ray ray = new Ray();
        int layers = 0;
        for (Vec3 foot : feet) {
            double drop = caster.cast(
                    world,
                    ray.set(foot.plus(0, 0.5, 0), Vec3.UP.times(-1)),
                    2.5,
                    BoundsTree.ALL_LAYERS,
                    body -> solid.contains(body.entity()) && !ray.startsInside(body.shape()));
            layers |= drop == Ray.MISS ? 0 : caster.hit().layer();
        }
        return !feet.isEmpty()
                ? layers
                : scenery.stream()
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

    /**
     * The coarsest cell size that is no larger than the smallest agent's radius, so that a gap which the agent fits
     * with a little to spare stays open. A large level gets a coarser one, to limit the number of cells.
     */
    private static double cellSize(Level level, double longestSide) {
        double radius = level.activeEntities()
                .filter(entity -> level.entity(entity).has(Entity.AGENT))
                .mapToDouble(agent -> Traveller.of(level, agent).radius())
                .filter(own -> own > 0)
                .min()
                .orElse(0.5);
        double least = longestSide / MOST_CELLS_A_SIDE;
        List<Double> affordable =
                CELL_SIZES.stream().filter(size -> size >= least).toList();
        return affordable.stream()
                .filter(size -> size <= radius)
                .findFirst()
                .orElse(affordable.isEmpty() ? Math.ceil(least) : affordable.get(affordable.size() - 1));
    }

    private static double down(double coordinate, double cell) {
        return Range.COORDINATE.clamp(Numbers.round(Math.floor(coordinate / cell + 1e-9) * cell, 6), 0);
    }

    private static long cells(double length, double cell) {
        return Math.max(1, (long) Math.ceil(length / cell - 1e-9));
    }

    private static List<String> names(Scene scene, int bits) {
        return scene.layers().stream()
                .filter(layer -> (scene.bit(layer) & bits) != 0)
                .toList();
    }
}
