package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Cone;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Volume;
import dev.sightline.world.Body;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a {@code precise} sensor's ground area that an edit or a tick can have changed, while its eye stayed where it was.
 *
 * <p>A target is seen along straight lines from the eye. So in plan, a body matters only to the targets that are in its
 * direction and no nearer than it is. A new angle matters only to those in the directions between the old edge and the new one.
 * A new distance matters only to those that reach as far as the shorter of the two. Immutable.
 */
final class AreaChange {
    /** With more than this many changed bodies in reach, little of the area could be kept. */
    private static final int MAX_BODIES = 32;

    /** The points in plan that are within some degrees of a yaw, and at least some metres from the eye. */
    private record Shadow(double yaw, double halfAngle, double distance) {}

    private final SensorView view;
    private final double padding;
    private final List<Shadow> shadows;
    /** The depth up to which the sensor's distance makes no difference. */
    private final double sharedDepth;
    /** Its heights hold the target on any floor in reach. It is empty if the distance has not changed. */
    private final Aabb targets;

    private AreaChange(AreaReach before, AreaReach now, List<Body> bodies) {
        view = now.view();
        padding = now.padding();
        Volume old = before.view().volume();
        shadows = Stream.concat(bodies.stream().map(body -> shadowOf(body, view.eye())), movedEdges(old, view))
                .toList();
        sharedDepth = Math.min(old.distance(), view.volume().distance());
        targets = old.distance() == view.volume().distance()
                ? Aabb.EMPTY
                : view.world().bodiesIn(before.bounds().union(now.bounds()), Bvh.ALL_LAYERS).stream()
                        .map(Body::bounds)
                        .reduce(Aabb.around(view.eye().withY(now.planeHeight()), Vec3.ZERO), Aabb::union)
                        .expanded(now.height());
    }

    /**
     * It is empty if any part of the area may have changed.
     *
     * @param changed each body that differs between the two worlds, both as it was and as it is
     */
    static Optional<AreaChange> between(AreaReach before, AreaReach now, List<Body> changed) {
        SensorView view = now.view();
        ResolvedSensor sensor = view.resolvedSensor();
        if (!sensor.traits().isExact()
                || sensor.dependsOnOtherTargets()
                || !before.view().eye().equals(view.eye())
                || !before.view().frame().equals(view.frame())
                || !before.view().resolvedSensor().differsOnlyIn(sensor, localSettings(view))
                || !before.signature().equals(now.signature())) {
            return Optional.empty();
        }
        double radius = now.reach().radiusXZ() + 2 * now.padding() + GroundArea.Quality.ROUGH.spacing;
        List<Body> bodies = changed.stream()
                .filter(body -> now.dependsOn(body) && distanceXZ(body, view.eye()) <= radius)
                .flatMap(body -> Stream.concat(Stream.of(body), FloorFinder.possibleStepsBeside(body, view.world())))
                .limit(MAX_BODIES + 1)
                .toList();
        return bodies.size() > MAX_BODIES ? Optional.empty() : Optional.of(new AreaChange(before, now, bodies));
    }

    /** The settings that move only an edge of the area. In the dark, the distance also sets how far each point is seen. */
    private static List<Field<Sensor, ?>> localSettings(SensorView view) {
        if (view.world().level().lighting().hasCover()) {
            return List.of();
        }
        boolean hasVerticalSides = view.frame().up().y() > 1 - 1e-9 && !(view.volume() instanceof Cone);
        return hasVerticalSides ? List.of(Sensor.DISTANCE, Sensor.ANGLE, Sensor.ASPECT) : List.of(Sensor.DISTANCE);
    }

    private static Stream<Shadow> movedEdges(Volume old, SensorView view) {
        double from = old.horizontalAngle() / 2;
        double to = view.volume().horizontalAngle() / 2;
        double ahead = Degrees.yawOf(view.frame().forward());
        return from == to
                ? Stream.empty()
                : Stream.of(-1, 1).map(side -> new Shadow(ahead + side * (from + to) / 2, Math.abs(to - from) / 2, 0));
    }

    private static Shadow shadowOf(Body body, Vec3 eye) {
        Box box = body.shape().orientedBounds();
        double distance = distanceXZ(body, eye);
        double ahead = Degrees.yawOf(box.center().minus(eye));
        DoubleSummaryStatistics turns = IntStream.range(0, 8)
                .mapToDouble(corner -> Degrees.deltaAngle(
                        ahead, Degrees.yawOf(box.corner(corner).minus(eye))))
                .summaryStatistics();
        return new Shadow(
                ahead + (turns.getMin() + turns.getMax()) / 2,
                distance < 1e-3 ? 180 : (turns.getMax() - turns.getMin()) / 2,
                distance);
    }

    private static double distanceXZ(Body body, Vec3 eye) {
        Aabb bounds = body.shape().orientedBounds().bounds();
        return bounds.distanceTo(eye.x(), bounds.center().y(), eye.z());
    }

    /** Whether the answer may have changed for a target anywhere within this circle in plan, on any floor. */
    boolean affects(Vec3 middle, double radius) {
        double reach = radius + padding;
        // Depth is a convex function, so on a vertical line it is greatest at an end.
        if (!targets.isEmpty()
                && Math.max(
                                        view.depth(middle.x(), targets.minY(), middle.z()),
                                        view.depth(middle.x(), targets.maxY(), middle.z()))
                                + reach
                        >= sharedDepth) {
            return true;
        }
        if (shadows.isEmpty()) {
            return false;
        }
        double distance = middle.distanceXZ(view.eye());
        double yaw = Degrees.yawOf(middle.minus(view.eye()));
        double halfAngle = distance <= reach ? 180 : Math.toDegrees(Math.asin(reach / distance));
        for (Shadow shadow : shadows) {
            if (distance + reach >= shadow.distance()
                    && Math.abs(Degrees.deltaAngle(yaw, shadow.yaw())) <= halfAngle + shadow.halfAngle()) {
                return true;
            }
        }
        return false;
    }
}
