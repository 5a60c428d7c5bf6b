package dev.sightline.edit;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds the gap in a wall that a door would close. It uses only rays, so it works on meshes as on boxes.
 *
 * <p>Level fans of rays at chest height collect the wall points near the pointer. From each, a ray along its normal looks
 * for a surface that faces it, and each such pair is a gap. The gap that is nearest and narrowest wins. It is then slid
 * through the wall both ways until it widens, which finds the middle of the wall's thickness.
 */
public final class DoorwayFinder {
    // These lengths are in metres of a life-size level.
    private static final double CHEST_HEIGHT = 1.2;
    private static final double MIN_WIDTH = 0.6;
    private static final double MAX_WIDTH = 5;
    private static final double MAX_HEIGHT = 4;
    private static final double MAX_DISTANCE = 1.5;
    private static final double MAX_WALL_THICKNESS = 1.2;
    private static final double FAN_SPACING = 0.7;
    private static final double SLIDE_STEP = 0.02;

    private static final int FAN_STEP_DEGREES = 2;

    /** The ends of walls that meet at an angle do not face each other squarely, so these turns are tried too. */
    private static final List<Integer> SKEWS = List.of(0, -15, 15, -30, 30);

    /** The two sides of a square corner face each other at a cosine of 0.71, and must not pass for a gap. */
    private static final double MIN_FACING_COSINE = 0.8;

    /** An opening between two points on the floor. */
    public record Doorway(Vec3 from, Vec3 to, double height) {
        public double width() {
            return from.distanceXZ(to);
        }

        public double distanceTo(Vec3 point) {
            return point.distanceXZ(point.withY(from.y()).nearestOnSegment(from, to));
        }
    }

    private record Hit(Vec3 point, Vec3 normal, Body body) {}

    private record Gap(Hit left, Hit right) {
        double width() {
            return left.point().distance(right.point());
        }

        Vec3 middle() {
            return left.point().lerp(right.point(), 0.5);
        }

        Vec3 direction() {
            return right.point().minus(left.point()).normalised();
        }

        /** The way through the gap, which runs along its two sides. */
        Vec3 through() {
            return left.normal().minus(right.normal()).cross(Vec3.UP).normalised();
        }

        double distanceTo(Vec3 point) {
            return point.distance(point.nearestOnSegment(left.point(), right.point()));
        }
    }

    private final World world;
    private final double unit;
    private final Raycaster caster = new Raycaster();
    private final Ray ray = new Ray();

    /** {@code unit} is the length that stands for a metre in this level. */
    public DoorwayFinder(World world, double unit) {
        this.world = world;
        this.unit = unit;
    }

    /** The doorway at or beside a point on the floor. */
    public Optional<Doorway> near(Vec3 floor) {
        Vec3 chest = floor.plus(0, CHEST_HEIGHT * unit, 0);
        return wallPointsAround(chest).stream()
                .flatMap(wall -> gapFrom(wall).stream())
                .filter(gap -> gap.distanceTo(chest) <= MAX_DISTANCE * unit)
                .min(Comparator.comparingDouble(gap -> costOf(gap, chest)))
                .map(this::centredInWall)
                .map(gap -> new Doorway(
                        gap.left().point().withY(floor.y()),
                        gap.right().point().withY(floor.y()),
                        heightOf(gap, floor.y())));
    }

    /** A corridor is a gap too, but a doorway that leads off it is more likely meant. */
    private double costOf(Gap gap, Vec3 pointer) {
        Vec3 through = gap.through().times(MAX_WALL_THICKNESS * unit);
        boolean isCorridor =
                moved(gap, through).isPresent() || moved(gap, through.times(-1)).isPresent();
        return gap.distanceTo(pointer) + gap.width() / 2 + (isCorridor ? MAX_DISTANCE * unit : 0);
    }

    private List<Hit> wallPointsAround(Vec3 centre) {
        List<Vec3> origins = new ArrayList<>(List.of(centre));
        for (int yaw = 45; yaw < 360; yaw += 90) {
            origins.add(centre.plusScaled(Degrees.heading(yaw), FAN_SPACING * unit));
        }
        List<Hit> points = new ArrayList<>();
        for (Vec3 origin : origins) {
            for (int yaw = 0; yaw < 360; yaw += FAN_STEP_DEGREES) {
                cast(origin, Degrees.heading(yaw), MAX_WIDTH * unit)
                        .filter(hit -> Math.abs(hit.normal().y()) < 0.5)
                        .ifPresent(points::add);
            }
        }
        return points;
    }

    private Optional<Gap> gapFrom(Hit wall) {
        for (int skew : SKEWS) {
            Vec3 direction = Degrees.heading(Degrees.yawOf(wall.normal()) + skew);
            Optional<Gap> gap = cast(wall.point().plusScaled(direction, 0.01 * unit), direction, MAX_WIDTH * unit)
                    .filter(other -> other.normal().dot(direction) < -MIN_FACING_COSINE)
                    .map(other -> new Gap(wall, other));
            if (gap.isPresent()) {
                return gap.filter(found -> found.width() >= MIN_WIDTH * unit);
            }
        }
        return Optional.empty();
    }

    /** In a corridor the gap never widens, and stays where it is. */
    private Gap centredInWall(Gap gap) {
        Vec3 through = gap.through();
        double ahead = depthOf(gap, through);
        double behind = depthOf(gap, through.times(-1));
        return ahead + behind >= MAX_WALL_THICKNESS * unit
                ? gap
                : moved(gap, through.times((ahead - behind) / 2)).orElse(gap);
    }

    private double depthOf(Gap gap, Vec3 direction) {
        double step = SLIDE_STEP * unit;
        double depth = 0;
        while (depth < MAX_WALL_THICKNESS * unit
                && moved(gap, direction.times(depth + step)).isPresent()) {
            depth += step;
        }
        return depth;
    }

    /** The gap a little further through the wall, unless it is much wider there. */
    private Optional<Gap> moved(Gap gap, Vec3 offset) {
        Vec3 middle = gap.middle().plus(offset);
        double reach = gap.width() / 2 + 0.15 * unit;
        return cast(middle, gap.direction().times(-1), reach)
                .flatMap(left -> cast(middle, gap.direction(), reach).map(right -> new Gap(left, right)));
    }

    /** Up to the lintel, or else to the top of the lower side. */
    private double heightOf(Gap gap, double floor) {
        double top = cast(gap.middle(), Vec3.UP, MAX_HEIGHT * unit)
                .map(lintel -> lintel.point().y())
                .orElse(Math.min(
                        gap.left().body().bounds().maxY(),
                        gap.right().body().bounds().maxY()));
        return Math.min(top - floor, MAX_HEIGHT * unit);
    }

    /** A ray that starts inside a solid finds nothing. */
    private Optional<Hit> cast(Vec3 from, Vec3 direction, double limit) {
        double distance = caster.cast(world, ray.set(from, direction), limit, Bvh.ALL_LAYERS, world.level()::isScenery);
        return distance == Ray.MISS || distance == 0
                ? Optional.empty()
                : Optional.of(new Hit(ray.at(distance), caster.normal(ray, distance), caster.hit()));
    }
}
