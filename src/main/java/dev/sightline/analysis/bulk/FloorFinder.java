package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Floor;
import dev.sightline.nav.GridRules;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the {@link Floor}s on which a proxy could stand at any XZ point near a sensor, by the rules of the scene's grid.
 * A ground mask applies beyond the grid's edge too. Beyond a flat grid, and with no grid, the ground is all scenery but
 * the observer, capsules and the tops of walls. Not thread-safe.
 */
public final class FloorFinder {
    /** The rules where no grid applies. The headroom is enough to crouch in. */
    private static final GridRules DEFAULT_RULES =
            GridRules.of(Scene.SCHEMA.blank(), GridSettings.SCHEMA.blank().with(GridSettings.HEADROOM, 0.9), 0);
    /** A top narrower than this many metres, with a drop on both sides, is the top of a wall and not a floor. */
    private static final double MIN_FLOOR_WIDTH = 1.05;

    private static final double MAX_HOVER_HEIGHT = 2.5;
    private static final double TILE_WIDTH = 2;

    /** A sensor without a range is sampled this many metres beyond the level's colliders. */
    private static final double UNBOUNDED_MARGIN = 3;

    /**
     * All that the results depend on, apart from the colliders.
     *
     * @param lift the height of the proxy's position above its floor
     * @param planeHeight the height of the flat floor of a flat grid, or of a scene that has no floor colliders
     * @param isFloorless whether the scene has no floor colliders, so that the flat floor is endless
     */
    public record Settings(GridRules rules, double lift, double planeHeight, boolean isFloorless) {}

    private final World world;
    private final Vec3 eye;
    private final IntPredicate isObserver;
    private final TargetProxy proxy;
    private final Settings settings;
    private final boolean hasFlatGrid;
    private final Body plane;
    private final Ray ray = new Ray();
    private final Map<Long, List<Body>> sceneryByTile = new HashMap<>();
    private final Map<Integer, Boolean> wallTops = new HashMap<>();

    public FloorFinder(SensorView view, TargetProxy proxy) {
        this(view.world(), view.eye(), view::owns, proxy);
    }

    /** Finds floors for no sensor in particular. A floor under the viewpoint is a sign that the scene has floors. */
    public FloorFinder(World world, Vec3 viewpoint, TargetProxy proxy) {
        this(world, viewpoint, entity -> false, proxy);
    }

    private FloorFinder(World world, Vec3 eye, IntPredicate isObserver, TargetProxy proxy) {
        this.world = world;
        this.eye = eye;
        this.isObserver = isObserver;
        this.proxy = proxy;
        Scene scene = world.level().scene();
        GridRules rules = scene.getIfSet(Scene.GRID)
                .map(grid -> GridRules.of(scene, withHeadroomFor(proxy, grid), 0))
                .orElse(DEFAULT_RULES);
        hasFlatGrid = scene.has(Scene.GRID) && rules.isFlat();
        Vec3 position = proxy.authoredPosition();
        double feet = position.y() + proxy.level().localBounds(proxy.entity()).minY();
        List<Floor> underProxy =
                proxy.isInScene() ? guessedFloors(position, feet - MAX_HOVER_HEIGHT, feet + 0.3) : List.of();
        // A pedestal under the sensor is no sign that the scene has floors.
        double top = proxy.isInScene() ? feet + 0.3 : eye.y();
        boolean isFloorless = rules.isFlat()
                && underProxy.isEmpty()
                && guessedFloors(eye, -Range.WORLD_LIMIT, top).isEmpty();
        double floor = !underProxy.isEmpty()
                ? underProxy.get(underProxy.size() - 1).height()
                : feet > -0.3 && feet < MAX_HOVER_HEIGHT ? 0 : feet;
        // Without a grid, the proxy keeps its authored height above the floor under it.
        if (scene.has(Scene.GRID)) {
            floor = rules.origin().y();
            position = proxy.positionOn(rules, rules.origin());
        }
        settings = new Settings(rules, proxy.isInScene() ? position.y() - floor : 0, floor, isFloorless);
        Vec3 halfExtents = Vec3.ONE.times(4 * Range.WORLD_LIMIT).withY(1e-3);
        Box slab = Aabb.around(new Vec3(0, floor - 1e-3, 0), halfExtents).asBox();
        plane = new Body(-1, slab, 0, false, slab.bounds(), List.of());
    }

    /** A proxy of the scene needs its own height, as it does on the grid that the heat map is drawn on. */
    private static GridSettings withHeadroomFor(TargetProxy proxy, GridSettings grid) {
        return proxy.isInScene()
                ? grid.with(
                        GridSettings.HEADROOM,
                        Math.max(proxy.navAgent().height(), grid.get(GridSettings.STEP_HEIGHT) + 0.01))
                : grid;
    }

    public Settings settings() {
        return settings;
    }

    /** Returns bounds that contain every floor in XZ, unless the scene is floorless. */
    public Aabb bounds() {
        Aabb colliders = world.level().bounds();
        return hasFlatGrid ? colliders.union(settings.rules.boundsOf(settings.rules.allCells())) : colliders;
    }

    /** Cuts bounds down to the level and a margin around it, if the sensor's reach has no limit of its own. */
    public Aabb limited(SensorView view, Aabb reach) {
        if (!view.reach().isUnbounded()) {
            return reach;
        }
        Aabb level = bounds().including(eye).including(eye.withY(settings.planeHeight));
        return reach.including(eye).intersection(level.expanded(UNBOUNDED_MARGIN + Math.abs(settings.lift)));
    }

    /** Returns the proxy's position when it stands over a point of a floor. */
    public Vec3 positionOver(Vec3 floor) {
        return floor.withY((isOnFlatGrid(floor) ? settings.planeHeight : floor.y()) + settings.lift);
    }

    /** Returns the floors on the vertical through a point, between two heights. A flat grid's is always included. */
    public List<Floor> at(Vec3 point, double minY, double maxY) {
        GridRules rules = settings.rules;
        if (isOnFlatGrid(point)) {
            // Whatever lies less than a step above the flat floor is walked over, and would hide what is drawn there.
            double low = settings.planeHeight - 1e-6;
            double high = settings.planeHeight + rules.stepHeight() + 1e-6;
            return find(rules, body -> body.bounds().maxY() <= high, List.of(plane), point, low, high);
        }
        List<Body> endlessFloor = settings.isFloorless ? List.of(plane) : List.of();
        return rules.isFlat()
                ? find(DEFAULT_RULES, this::looksLikeGround, endlessFloor, point, minY, maxY)
                : find(rules, rules::isGround, List.of(), point, minY, maxY);
    }

    private boolean isOnFlatGrid(Vec3 point) {
        GridRules rules = settings.rules;
        return hasFlatGrid && rules.allCells().contains(rules.column(point.x()), rules.row(point.z()));
    }

    private List<Floor> guessedFloors(Vec3 point, double minY, double maxY) {
        return find(DEFAULT_RULES, this::looksLikeGround, List.of(), point, minY, maxY);
    }

    /** As on the grid, an obstacle covers a floor if it lies between a step and the headroom above it. */
    private List<Floor> find(
            GridRules rules, Predicate<Body> isGround, List<Body> extraGround, Vec3 point, double minY, double maxY) {
        List<Body> ground = new ArrayList<>(extraGround);
        List<Body> obstacles = new ArrayList<>();
        Aabb line = new Aabb(point.x(), minY, point.z(), point.x(), maxY + rules.headroom(), point.z());
        for (Body body : sceneryNear(point)) {
            if (!line.accepts(body.bounds())) {
                continue;
            }
            if (isGround.test(body)) {
                ground.add(body);
            } else if ((body.layer() & rules.obstacleMask()) != 0) {
                obstacles.add(body);
            }
        }

        List<Floor> floors = Floor.onVertical(rules, ground, point, minY, maxY, ray);
        double clearance = rules.headroom() - rules.stepHeight() - 2e-7;
        floors.removeIf(floor -> !floor.hasHeadroom());
        for (Body body : obstacles) {
            floors.removeIf(floor -> {
                ray.set(floor.point().plus(0, rules.stepHeight() + 1e-7, 0), Vec3.UP);
                return body.shape().cast(ray, clearance) <= clearance;
            });
        }
        return floors;
    }

    /** The scenery at any height over or under the square tile that holds a point. Thousands of points share a few tiles. */
    private List<Body> sceneryNear(Vec3 point) {
        long column = (long) Math.floor(point.x() / TILE_WIDTH);
        long row = (long) Math.floor(point.z() / TILE_WIDTH);
        return sceneryByTile.computeIfAbsent(column * 1_000_003 + row, first -> {
            Aabb tile = new Aabb(
                    column * TILE_WIDTH,
                    -Double.MAX_VALUE,
                    row * TILE_WIDTH,
                    (column + 1) * TILE_WIDTH,
                    Double.MAX_VALUE,
                    (row + 1) * TILE_WIDTH);
            List<Body> found = new ArrayList<>();
            world.anyNear(tile, Bvh.ALL_LAYERS, body -> {
                if (isScenery(body)) {
                    found.add(body);
                }
                return false;
            });
            return found;
        });
    }

    /** Whether a body is scenery and no part of the proxy. */
    public boolean isScenery(Body body) {
        return world.level().isScenery(body) && !proxy.includes(body.entity());
    }

    private boolean looksLikeGround(Body body) {
        return !isObserver.test(body.entity()) && !(body.shape() instanceof Capsule) && !isWallTop(body);
    }

    /** The boxes whose tops may be floors or not, according to whether this body stands beside them. */
    public static Stream<Body> possibleStepsBeside(Body body, World world) {
        return world.bodiesIn(body.bounds().expanded(0.5), Bvh.ALL_LAYERS).stream()
                .filter(other -> other.shape() instanceof Box box && isNarrowAndUpright(box));
    }

    private static boolean isNarrowAndUpright(Box box) {
        return Math.abs(box.axes().up().y()) >= 0.99
                && 2 * Math.min(box.halfExtents().x(), box.halfExtents().z()) < MIN_FLOOR_WIDTH;
    }

    /** Whether a body is a narrow upright box with a drop on both sides. A stair's step has another step beside it. */
    private boolean isWallTop(Body body) {
        if (!(body.shape() instanceof Box box) || !isNarrowAndUpright(box)) {
            return false;
        }
        return wallTops.computeIfAbsent(body.entity(), entity -> {
            int narrowAxis = box.halfExtents().x() < box.halfExtents().z() ? 0 : 2;
            Vec3 top = box.center().withY(body.bounds().maxY() - 0.2);
            return IntStream.of(-1, 1).noneMatch(side -> {
                Aabb beside = Aabb.around(
                        top.plusScaled(
                                box.axes().axis(narrowAxis),
                                side * (box.halfExtents().get(narrowAxis) + 0.1)),
                        new Vec3(0, 0.2, 0));
                return world.bodiesIn(beside, Bvh.ALL_LAYERS).stream()
                        .anyMatch(other -> isScenery(other)
                                && other.bounds().maxY() < body.bounds().maxY() + 0.4
                                && other.shape().touches(beside.asBox()));
            });
        });
    }
}
