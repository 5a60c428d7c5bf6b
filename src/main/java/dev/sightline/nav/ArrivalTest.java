package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.world.Body;
import dev.sightline.world.Doors;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tests whether an agent at some position has arrived at a target. The target must be on the agent's storey: not wholly
 * below its feet, and not on a floor above its head. Under the {@code CLEAR} arrival rule the target's outline must also
 * be within reach, with no wall or slab in between. Under {@code BOUNDS} it is enough to be near its bounding box.
 * A door is a wall, unless the agent would hold it open from that position. For a catch it is as it is in the world.
 */
public final class ArrivalTest {
    private static final double END_MARGIN = 0.001;

    private final GridRules rules;
    private final boolean hasGrid;
    private final boolean isOnFlatGrid;
    private final NavAgent agent;
    private final World world;
    private final Body target;
    private final List<Body> parts;
    private final ColliderOutline outline;
    private final List<Body> walls;

    /** The colliders of the doors near the target, whether those are open or shut. */
    private final List<Body> doorParts;

    private final Raycaster raycaster = new Raycaster().ignoring(true, -1);

    /** The height of the surface that the target stands on or hangs over. */
    private final double targetFloorHeight;

    ArrivalTest(Grid grid, NavAgent agent, Destination.AtCollider solid) {
        this(Optional.of(grid), agent, solid, 0);
    }

    private ArrivalTest(Optional<Grid> grid, NavAgent agent, Destination.AtCollider solid, double extraReach) {
        world = solid.world();
        // A navmesh knows no walls, so an agent on one is tested against the colliders, as one without a grid is.
        Optional<Grid> ofColliders = grid.filter(own -> !own.rules().isNavMesh());
        Scene scene = world.level().scene();
        rules = ofColliders
                .map(Grid::rules)
                .orElseGet(
                        () -> GridRules.of(scene, scene.getIfSet(Scene.GRID).orElse(GridSettings.SCHEMA.blank()), 0));
        hasGrid = grid.isPresent();
        isOnFlatGrid = ofColliders.isPresent() && rules.isFlat();
        this.agent = agent;
        target = solid.body();
        parts = solid.parts();
        outline = ColliderOutline.of(solid);
        Aabb bounds = target.bounds();
        targetFloorHeight = world.level().isAgentDriven(target.entity())
                ? bounds.minY()
                : surfaceUnder(bounds.center().withY(Math.min(bounds.maxY(), bounds.minY() + rules.stepHeight())));
        Aabb around = Aabb.around(
                bounds.center(),
                bounds.expanded(range() + extraReach + END_MARGIN)
                        .size()
                        .times(0.5)
                        .withY(2 * Range.WORLD_LIMIT));
        int mask = rules.obstacleMask() | rules.groundMask();
        Predicate<Body> isObstacle = body -> around.accepts(body.bounds()) && isOtherScenery(body);
        doorParts = world.doors().collidersIn(around).stream()
                .filter(body -> (body.layer() & mask) != 0 && isObstacle.test(body))
                .toList();
        walls = ofColliders.map(own -> own.bodies).orElseGet(() -> world.bodiesIn(around, mask)).stream()
                .filter(body -> isObstacle.test(body) && !isDoorPart(body))
                .toList();
    }

    private boolean isDoorPart(Body body) {
        return world.level().isDynamic(body.entity()) && Doors.doorOf(world.level(), body.entity()) >= 0;
    }

    private boolean opensFrom(Vec3 feet, Body doorPart) {
        int door = Doors.doorOf(world.level(), doorPart.entity());
        return agent.doors().contains(door) && world.doors().isInRange(door, feet.plus(0, agent.baseOffset(), 0));
    }

    private List<Body> obstaclesWith(Predicate<Body> isShut) {
        return doorParts.isEmpty()
                ? walls
                : Stream.concat(walls.stream(), doorParts.stream().filter(isShut))
                        .toList();
    }

    /** Whether an agent with its feet at a point has arrived at a target, on a grid or without one. */
    public static boolean hasArrived(Optional<Grid> grid, NavAgent agent, Destination.AtCollider solid, Vec3 feet) {
        return isNear(grid, agent, solid, feet, 0) && new ArrivalTest(grid, agent, solid, 0).acceptsPosition(feet);
    }

    /**
     * Whether an agent can catch a target. Unlike a lamp that is lit from below, that must be no higher than the agent's
     * head.
     *
     * @param underside the point under the agent's body, which on a flat grid may be far above the grid's floor
     * @param extraReach metres that are added to its reach
     */
    public static boolean canCatch(
            Optional<Grid> grid, NavAgent agent, Destination.AtCollider solid, Vec3 underside, double extraReach) {
        if (!isNear(grid, agent, solid, underside, extraReach)) {
            return false;
        }
        ArrivalTest test = new ArrivalTest(grid, agent, solid, extraReach);
        return solid.body().bounds().minY() <= test.headHeight(underside)
                && test.reachesFrom(
                        underside,
                        extraReach,
                        test.obstaclesWith(part -> solid.world().isPresent(part.entity())));
    }

    /** A cheap distance check, which saves gathering obstacles. */
    private static boolean isNear(
            Optional<Grid> grid, NavAgent agent, Destination.AtCollider solid, Vec3 feet, double extraReach) {
        double cellSize = grid.map(own -> own.rules().cellSize()).orElse(1.0);
        return solid.body().shape().nearest(feet).distanceXZ(feet)
                <= Math.max(agent.reach(), agent.radius() + 2 * cellSize) + extraReach + 1e-6;
    }

    /**
     * Whether the scene has a flat grid, and a slab parts a point from the floor of those who walk at some height. The
     * grid's own floor is meant if there is no height.
     */
    static boolean isOffFlatFloor(World world, Vec3 point, OptionalDouble floorHeight) {
        Scene scene = world.level().scene();
        GridSettings grid = scene.getIfSet(Scene.GRID).orElse(null);
        if (grid == null || scene.maskBits(grid.get(GridSettings.GROUND_MASK)) != 0) {
            return false;
        }
        double height =
                point.y() - floorHeight.orElse(grid.get(GridSettings.ORIGIN).y());
        double step = grid.get(GridSettings.STEP_HEIGHT);
        double headroom = grid.get(GridSettings.HEADROOM);
        if (height >= -step && height <= headroom) {
            return false;
        }
        Ray toFloor = new Ray().set(point.plus(0, step, 0), Vec3.UP.times(height < 0 ? 1 : -1));
        double length = height < 0 ? -height : height + step - headroom;
        return new Raycaster().ignoring(true, -1).cast(world, toFloor, length, Bvh.ALL_LAYERS, world.level()::isScenery)
                != Ray.MISS;
    }

    private boolean isOtherScenery(Body body) {
        return world.level().isScenery(body) && !world.level().hierarchy().isInSubtree(body.entity(), target.entity());
    }

    /** The height of the first surface under a point, or minus infinity. */
    private double surfaceUnder(Vec3 point) {
        Ray down = new Ray().set(point, Vec3.UP.times(-1));
        return point.y() - raycaster.cast(world, down, 2 * Range.WORLD_LIMIT, Bvh.ALL_LAYERS, this::isOtherScenery);
    }

    private double range() {
        return agent.arrival() == Agent.ArrivalRule.CLEAR || !hasGrid
                ? agent.reach()
                : (Math.ceil(agent.radius() / rules.cellSize() - GridRules.EPSILON) + 1) * rules.cellSize();
    }

    /** A rectangle that holds every cell that could be a goal. */
    CellRect candidateCells() {
        return rules.cellsUnder(target.bounds().expanded(range()));
    }

    double distanceXZ(Vec3 point) {
        return outline.nearest(point).distance(point);
    }

    /** Whether standing on this point of a floor counts as arrived. */
    boolean acceptsPosition(Vec3 feet) {
        return reachesFrom(
                isOnFlatGrid ? undersideOnFlatGrid(feet) : feet, 0, obstaclesWith(part -> !opensFrom(feet, part)));
    }

    /** On a flat grid an agent keeps the height that it was given, so it may be on a catwalk and not on the floor. */
    private Vec3 undersideOnFlatGrid(Vec3 feet) {
        if (Math.abs(agent.baseOffset()) <= rules.stepHeight()) {
            return feet;
        }
        Vec3 position = feet.plus(0, agent.baseOffset(), 0);
        double surface = surfaceUnder(position.plus(0, rules.stepHeight(), 0));
        if (position.y() - surface <= rules.headroom()) {
            return Math.abs(surface - feet.y()) <= rules.headroom() / 2 ? feet : feet.withY(surface);
        }
        return Math.abs(agent.baseOffset()) <= rules.headroom() ? feet : position;
    }

    /** On a flat grid the height of an agent on a catwalk may be measured from the floor below, and so is capped. */
    private double headHeight(Vec3 underside) {
        boolean isRaised = isOnFlatGrid && underside.y() > rules.origin().y() + rules.headroom() / 2;
        return underside.y() + (isRaised ? Math.min(agent.height(), rules.headroom()) : agent.height());
    }

    private boolean reachesFrom(Vec3 feet, double extraReach, List<Body> obstacles) {
        Aabb bounds = target.bounds();
        double head = headHeight(feet);
        if (Math.min(bounds.minY(), targetFloorHeight) > head || bounds.maxY() < feet.y() - rules.stepHeight()) {
            return false;
        }
        if (agent.arrival() == Agent.ArrivalRule.BOUNDS) {
            double distance = target.shape().nearest(feet).distanceXZ(feet);
            return distance < range() + extraReach + (hasGrid ? -1e-9 : 1e-9);
        }
        Vec3 nearest = outline.nearest(feet);
        return nearest.distance(feet) <= range() + extraReach + 1e-9
                && obstacles.stream().noneMatch(body -> blocksLine(body, feet, nearest, head))
                && hasClearRay(feet, head, obstacles);
    }

    /**
     * Extrudes the XZ line into a vertical quad over the heights at which the body is an obstacle, and tests that. The
     * quad starts above a table that the target stands on.
     */
    private boolean blocksLine(Body body, Vec3 feet, Vec3 end, double head) {
        double length = end.distance(feet) - END_MARGIN;
        double targetBottom = target.bounds().minY() + END_MARGIN;
        double bottom =
                Math.max(feet.y() + rules.minObstacleHeight(body), targetBottom < head ? targetBottom : feet.y());
        double half = (head - bottom) / 2;
        if (length <= 0 || half <= 1e-6) {
            return false;
        }
        Vec3 direction = end.minus(feet).normalised();
        return body.shape()
                .touches(new Box(
                        feet.plusScaled(direction, length / 2).withY(bottom + half),
                        new Basis(Vec3.UP.cross(direction), Vec3.UP, direction),
                        new Vec3(0, half - 1e-6, length / 2)));
    }

    /**
     * Casts a ray from the agent's body to the nearest point of the target, which finds a slab between them. Above the
     * head or below the feet, a slab counts even if its layer is not one of the grid's.
     */
    private boolean hasClearRay(Vec3 feet, double head, List<Body> obstacles) {
        Vec3 from = feet.withY(Math.min(
                head - END_MARGIN,
                Math.max((feet.y() + head) / 2, target.bounds().minY() + END_MARGIN)));
        Vec3 to = parts.stream()
                .map(part -> part.shape().nearest(from))
                .min(Comparator.comparingDouble(from::distance))
                .orElseThrow();
        // A marker may be sunk a little way into the floor.
        boolean isSunk = target.bounds().size().y() == 0 && to.y() < feet.y() + rules.stepHeight();
        Ray ray = new Ray();
        double length = ray.aim(from, to.x(), to.y() + (isSunk ? rules.stepHeight() : 0), to.z()) - END_MARGIN;
        if (length <= 0) {
            return true;
        }
        Predicate<Body> isSlab = body -> isOtherScenery(body)
                && (body.bounds().minY() >= head || body.bounds().maxY() <= feet.y() + END_MARGIN);
        return obstacles.stream().allMatch(body -> body.shape().cast(ray, length) == Ray.MISS)
                && raycaster.cast(world, ray, length, Bvh.ALL_LAYERS, isSlab) == Ray.MISS;
    }
}
