package dev.sightline.analysis.groundarea;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the surfaces that someone could stand on among a world's static colliders. It casts rays down through each
 * collider on a vertical line, and keeps the hits that are flat enough, have headroom, and are not the top of a wall or
 * a capsule. Not thread-safe.
 */
public final class FloorFinder {
    /** The clearance needed above a floor, in metres: enough to crouch. */
    private static final double HEADROOM = 0.9;
    /** The smallest Y component of a floor's normal, which is a slope of about 50°. */
    private static final double MIN_NORMAL_Y = 0.64;
    /** A top narrower than this many metres, with a drop on both sides, is the top of a wall and not a floor. */
    private static final double MIN_FLOOR_WIDTH = 1.05;

    private static final Vec3 DOWN = new Vec3(0, -1, 0);

    /** A point of a floor, with the upward normal there. */
    public record Floor(Vec3 point, Vec3 normal) {

        /** Returns the height of this floor's plane at another XZ position. */
        double heightAt(Vec3 position) {
            return point.y()
                    - (normal.x() * (position.x() - point.x()) + normal.z() * (position.z() - point.z())) / normal.y();
        }
    }

    private final World world;
    private final Predicate<Body> isStaticGeometry;
    private final Ray ray = new Ray();
    private final List<Body> column = new ArrayList<>();
    private final Map<Integer, Boolean> wallTops = new HashMap<>();

    /**
     * Creates a finder for a world.
     *
     * @param ignored selects bodies that nobody stands on, such as a guard and its target
     */
    public FloorFinder(World world, Predicate<Body> ignored) {
        this.world = world;
        isStaticGeometry =
                body -> !body.trigger() && !world.level().isAgentDriven(body.entity()) && !ignored.test(body);
    }

    /**
     * Returns the floors on the vertical line through (x, z) between two heights.
     *
     * @param groundHeight the height of an additional infinite flat floor, or NaN for none
     */
    public List<Floor> at(double x, double z, double minY, double maxY, double groundHeight) {
        column.clear();
        Aabb line = new Aabb(x, minY, z, x, maxY + HEADROOM, z);
        world.anyNear(line, Bvh.ALL_LAYERS, body -> {
            if (line.accepts(body.bounds()) && isStaticGeometry.test(body)) {
                column.add(body);
            }
            return false;
        });
        List<Floor> floors = new ArrayList<>(2);
        for (Body body : column) {
            addTops(body, new Vec3(x, Math.min(maxY, body.bounds().maxY() + 0.01), z), minY, floors);
        }
        if (groundHeight >= minY && groundHeight <= maxY) {
            addIfClear(new Floor(new Vec3(x, groundHeight, z), Vec3.UP), floors);
        }
        return floors;
    }

    /** Returns the highest floor at or below a point, at most {@code depth} metres down. */
    public Optional<Floor> under(Vec3 point, double depth) {
        return at(point.x(), point.z(), point.y() - depth, point.y(), Double.NaN).stream()
                .max(Comparator.comparingDouble(floor -> floor.point().y()));
    }

    private void addTops(Body body, Vec3 from, double minY, List<Floor> floors) {
        Vec3 start = from;
        while (start.y() >= minY) {
            double drop = body.shape().cast(ray.set(start, DOWN).anyHit(false), start.y() - minY);
            if (drop == Ray.MISS || (drop == 0 && body.shape().isConvex())) {
                return;
            }
            Vec3 point = start.plus(0, -drop, 0);
            Vec3 normal = body.shape().normalHitBy(ray, drop);
            if (normal.y() >= MIN_NORMAL_Y && !(body.shape() instanceof Capsule) && !isWallTop(body)) {
                addIfClear(new Floor(point, normal), floors);
            }
            if (body.shape().isConvex()) {
                return;
            }
            start = point.plus(0, -0.01, 0);
        }
    }

    private void addIfClear(Floor floor, List<Floor> floors) {
        for (Floor known : floors) {
            if (Math.abs(known.point().y() - floor.point().y()) < 0.01) {
                return;
            }
        }
        ray.set(floor.point().plus(0, 0.005, 0), Vec3.UP).anyHit(true);
        for (Body body : column) {
            if (body.shape().cast(ray, HEADROOM) != Ray.MISS) {
                return;
            }
        }
        floors.add(floor);
    }

    /** Whether a body is a narrow upright box with a drop on both sides. A stair's step has another step beside it. */
    private boolean isWallTop(Body body) {
        if (!(body.shape() instanceof Box box)
                || Math.abs(box.axes().up().y()) < 0.99
                || 2 * Math.min(box.halfExtents().x(), box.halfExtents().z()) >= MIN_FLOOR_WIDTH) {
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
                        .anyMatch(other -> isStaticGeometry.test(other)
                                && other.bounds().maxY() < body.bounds().maxY() + 0.4
                                && other.shape().touches(beside.asBox()));
            });
        });
    }
}
