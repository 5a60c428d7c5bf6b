package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.SlowGeometry;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.scene.Sensor.RayEnd;
import dev.sightline.scene.Sensor.RayMode;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A rule without a buffer, written as a game's script would be: with plain vectors, and tested on every collider. */
final class SlowRule {
    private final World world;
    private final Level level;
    private final int guard;
    private final Sensor sensor;
    private final Basis facing;
    private final List<Body> everything;

    SlowRule(Level level, int guard) {
        this.level = level;
        this.guard = guard;
        world = new World(level);
        sensor = level.entity(guard).sensors().get(0);
        facing = world.pose(guard).rotation().times(Basis.ofEuler(sensor.get(Sensor.EYE_ROTATION)));
        everything = IntStream.range(0, level.size())
                .mapToObj(world::body)
                .flatMap(Optional::stream)
                .toList();
    }

    List<Integer> seen() {
        return IntStream.range(0, level.size())
                .filter(entity -> sensor.has(Sensor.TARGETS)
                        ? lists(Sensor.TARGETS, entity)
                        : collidersOf(entity).stream()
                                .anyMatch(body -> isQueried(body) && isOn(Sensor.TARGET_MASK, body)))
                .filter(this::sees)
                .boxed()
                .toList();
    }

    private boolean lists(Field<Sensor, List<String>> field, int entity) {
        return sensor.getIfSet(field).orElse(List.of()).contains(level.id(entity));
    }

    private boolean isOn(Field<Sensor, List<String>> mask, Body body) {
        return (level.scene().maskBits(sensor.get(mask)) & body.layer()) != 0;
    }

    private boolean isQueried(Body body) {
        return !body.trigger() || sensor.get(Sensor.TRIGGERS);
    }

    private List<Body> collidersOf(int target) {
        return (sensor.has(Sensor.TARGETS) ? world.subtreeBodies(target).stream() : world.body(target).stream())
                .filter(body -> !lists(Sensor.EXCLUDED_COLLIDERS, body.entity()))
                .toList();
    }

    private Vec3 origin(Field<Sensor, Sensor.Origin> field) {
        Pose mount = world.pose(
                sensor.getIfSet(Sensor.EYE_ENTITY).map(level::indexOf).orElse(guard));
        Vec3 offset = sensor.get(Sensor.EYE_OFFSET);
        return sensor.get(field) == Sensor.Origin.PIVOT
                ? pivot()
                : switch (sensor.get(Sensor.EYE_SPACE)) {
                    case LOCAL -> mount.transformPoint(offset);
                    case UNSCALED -> mount.position().plus(mount.rotation().toWorld(offset));
                    case WORLD -> mount.position().plus(offset);
                };
    }

    private Vec3 pivot() {
        return world.pose(
                        sensor.getIfSet(Sensor.PIVOT_ENTITY).map(level::indexOf).orElse(guard))
                .position();
    }

    private Optional<Vec3> nearestPoint(List<Body> bodies) {
        Vec3 from = origin(Sensor.RANGE_FROM);
        return bodies.stream().map(body -> body.shape().nearest(from)).min(Comparator.comparingDouble(from::distance));
    }

    private Vec3 aimAt(int target, List<Body> solids) {
        int transform = sensor.getIfSet(Sensor.AIM_ENTITIES).orElse(List.of()).stream()
                .map(level::indexOf)
                .filter(entity -> level.hierarchy().isInSubtree(entity, target))
                .findFirst()
                .orElse(target);
        List<Body> bodies =
                world.body(transform).or(() -> world.body(target)).map(List::of).orElse(solids);
        Vec3 pivot = world.pose(target).position();
        Vec3 point = switch (sensor.get(Sensor.AIM)) {
            case PIVOT -> pivot;
            case TRANSFORM -> world.pose(transform).position();
            case BOUNDS_CENTER ->
                bodies.stream()
                        .map(Body::bounds)
                        .reduce(Aabb::union)
                        .map(Aabb::center)
                        .orElse(pivot);
            case NEAREST_POINT -> nearestPoint(bodies).orElse(pivot);
        };
        return point.plus(sensor.get(Sensor.AIM_OFFSET));
    }

    private boolean sees(int target) {
        List<Body> solids = collidersOf(target).stream().filter(this::isQueried).toList();
        Vec3 pivot = world.pose(target).position();
        Vec3 aim = aimAt(target, solids);
        RangeMode mode = sensor.get(Sensor.RANGE);
        Vec3 offset =
                (sensor.get(Sensor.RANGE_TO) == Sensor.Endpoint.AIM ? aim : pivot).minus(origin(Sensor.RANGE_FROM));
        double range = switch (mode) {
            case SURFACE ->
                nearestPoint(solids).map(origin(Sensor.RANGE_FROM)::distance).orElse(Double.POSITIVE_INFINITY);
            case FLAT -> offset.withY(0).length();
            default -> offset.length();
        };
        boolean near = sensor.get(Sensor.NEAR_RADIUS) > 0 && range <= sensor.get(Sensor.NEAR_RADIUS);
        boolean inRange = switch (mode) {
            case POINT, FLAT, SURFACE -> range <= sensor.get(Sensor.DISTANCE);
            case TRIGGER -> touches(target);
            case RAY, NONE -> true;
        };
        boolean inView = inRange
                && Math.abs(offset.y()) <= sensor.getIfSet(Sensor.HALF_HEIGHT).orElse(1e9)
                && isInAngle((sensor.get(Sensor.ANGLE_TO) == Sensor.Endpoint.AIM ? aim : pivot)
                        .minus(origin(Sensor.ANGLE_FROM)));
        return (near || inView)
                && (mode == RangeMode.TRIGGER || !sensor.has(Sensor.TRIGGER_VOLUMES) || touches(target))
                && (sensor.get(Sensor.RAY) == RayMode.NONE
                        || (near && !sensor.get(Sensor.NEAR_NEEDS_RAY))
                        || hasClearRay(solids, pivot, aim));
    }

    private boolean touches(int target) {
        return everything.stream()
                .filter(volume -> lists(Sensor.TRIGGER_VOLUMES, volume.entity()))
                .anyMatch(volume -> collidersOf(target).stream()
                        .anyMatch(body -> SlowGeometry.distance(volume.shape(), body.shape()) < 1e-6));
    }

    private boolean isInAngle(Vec3 offset) {
        if (sensor.get(Sensor.RAY) == RayMode.FAN) {
            return true;
        }
        if (Volume.of(sensor) instanceof Frustum frustum) {
            Vec3 local = facing.toLocal(offset).times(frustum.distance());
            return Math.abs(local.x()) <= frustum.halfWidth() * local.z() / frustum.distance()
                    && Math.abs(local.y()) <= frustum.halfHeight() * local.z() / frustum.distance();
        }
        Vec3 keep = new Vec3(1, sensor.is(Sensor.VolumeType.SECTOR) ? 0 : 1, 1);
        Vec3 direction = offset.times(keep).normalised();
        return direction.length() == 0
                || Math.toDegrees(Math.acos(
                                direction.dot(facing.forward().times(keep).normalised())))
                        <= sensor.get(Sensor.ANGLE) / 2;
    }

    private boolean hasClearRay(List<Body> solids, Vec3 pivot, Vec3 aim) {
        Vec3 line =
                sensor.get(Sensor.RAY) == RayMode.PARALLEL ? pivot.minus(pivot()) : aim.minus(origin(Sensor.RAY_FROM));
        line = sensor.get(Sensor.RAY) == RayMode.LEVEL ? line.withY(0) : line;
        double extra = sensor.get(Sensor.RAY_EXTRA);
        double length =
                switch (sensor.get(Sensor.RANGE) == RangeMode.RAY ? RayEnd.DISTANCE : sensor.get(Sensor.RAY_END)) {
                    case AIM -> line.length() + (extra == 0 ? -1e-3 : extra);
                    case DISTANCE -> sensor.get(Sensor.DISTANCE) + extra;
                    case FIXED -> sensor.get(Sensor.RAY_LENGTH);
                    case UNLIMITED -> 100;
                };
        double spread = Volume.of(sensor).horizontalAngle();
        long gaps = sensor.get(Sensor.RAY_COUNT) - 1;
        List<Vec3> directions = switch (sensor.get(Sensor.RAY)) {
            case AHEAD -> List.of(facing.forward());
            case FAN ->
                IntStream.rangeClosed(0, (int) gaps)
                        .mapToObj(i -> Basis.ofYaw(gaps == 0 ? 0 : spread * i / gaps - spread / 2)
                                .toWorld(facing.forward()))
                        .toList();
            default -> List.of(line.normalised());
        };
        boolean stopsShort =
                sensor.get(Sensor.RANGE) != RangeMode.RAY && sensor.get(Sensor.RAY_END) == RayEnd.AIM && extra == 0;
        return directions.stream().anyMatch(direction -> isClear(solids, direction, length, stopsShort));
    }

    private boolean isClear(List<Body> solids, Vec3 direction, double length, boolean stopsShort) {
        Sensor.ClearWhen clearWhen = sensor.get(Sensor.CLEAR_WHEN);
        Body first = null;
        double nearest = Ray.MISS;
        for (Body body : everything) {
            boolean isTarget = solids.contains(body);
            boolean counts = isQueried(body)
                    && (isOn(Sensor.BLOCK_MASK, body) || (isTarget && clearWhen == Sensor.ClearWhen.BEFORE_BLOCKERS))
                    && (sensor.get(Sensor.OWN_COLLIDERS) || !level.hierarchy().isInSubtree(body.entity(), guard));
            // A ray that must end on the target's surface does reach it.
            double limit =
                    length + (stopsShort && isTarget && clearWhen != Sensor.ClearWhen.NOTHING_HIT ? 1.001e-3 : 0);
            double distance = counts && direction.length() > 0
                    ? SlowGeometry.sweep(
                            body.shape(),
                            origin(Sensor.RAY_FROM),
                            direction,
                            sensor.get(Sensor.RAY_RADIUS),
                            limit,
                            sensor.get(Sensor.BACK_FACES))
                    : Ray.MISS;
            if (distance < nearest) {
                nearest = distance;
                first = body;
            }
        }
        return switch (clearWhen) {
            case NOTHING_HIT -> first == null;
            case TARGET_OR_NOTHING -> first == null || solids.contains(first);
            case TARGET_FIRST, BEFORE_BLOCKERS -> first != null && solids.contains(first);
        };
    }
}
