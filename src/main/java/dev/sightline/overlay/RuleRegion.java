package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.SightRule;
import dev.sightline.world.Body;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The extent of the region in which a posed rule can see, for its gizmo, its handles and the camera. The parts of a
 * rule can start at different points, so the region is described by how far it reaches from a point in a direction.
 */
public final class RuleRegion {
    /** How many metres are shown of a region that has no limit at all. */
    private static final double OPEN_LENGTH = 8;

    /** A trigger is tested this far above a point, because the guard's pivot often lies on its bottom face. */
    private static final Vec3 LIFT = new Vec3(0, 0.01, 0);

    private final SensorView view;
    private final SightRule rule;
    private final Sensor sensor;
    private final List<Vec3> fixedDirections;
    private final double triggerReach;

    /** Where a direction leaves the region. If it never does, the point is only where the drawing stops. */
    public record Edge(Vec3 point, boolean isOpen) {}

    private RuleRegion(SensorView view, SightRule rule) {
        this.view = view;
        this.rule = rule;
        sensor = view.sensor();
        fixedDirections = rule.fixedDirections(view.frame().forward());
        Vec3 apex = apex();
        triggerReach = view.triggerVolumes().stream()
                .mapToDouble(volume -> furthest(volume.shape(), apex))
                .max()
                .orElse(0);
    }

    /** The region of a sensor whose method is a rule. */
    public static Optional<RuleRegion> of(SensorView view) {
        return view.resolvedSensor().rule().map(rule -> new RuleRegion(view, rule));
    }

    /** The entities whose trigger colliders are volumes of rules. */
    public static Set<Integer> triggerEntitiesIn(Frame frame) {
        return frame.scans().stream()
                .flatMap(scan -> scan.view().triggerVolumes().stream())
                .filter(Body::trigger)
                .map(Body::entity)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** A sensor's eye, or its pivot if it has a rule in which no part starts at the eye. */
    public static Vec3 viewpointOf(SensorView view) {
        return Sensor.EYE_OFFSET.appliesTo(view.sensor()) ? view.eye() : view.pivot();
    }

    private static double furthest(Shape shape, Vec3 from) {
        Box box = shape.orientedBounds();
        return shape instanceof Capsule capsule
                ? capsule.center().distance(from) + capsule.halfLength() + capsule.radius()
                : box.axes()
                        .toLocal(box.center().minus(from))
                        .abs()
                        .plus(box.halfExtents())
                        .length();
    }

    public SensorView view() {
        return view;
    }

    public SightRule rule() {
        return rule;
    }

    /** The directions of a fan's rays, or of the one straight ahead. */
    List<Vec3> fixedDirections() {
        return fixedDirections;
    }

    /** Whether it sees only along those directions. */
    public boolean isOnlyRays() {
        return rule.needsHit() && !fixedDirections.isEmpty();
    }

    public boolean isFan() {
        return sensor.get(Sensor.RAY) == Sensor.RayMode.FAN;
    }

    /** Whether the ray's length limits the range. It does not if the ray only has to find nothing in its way. */
    public boolean isLimitedByRay() {
        Sensor.RayEnd end = sensor.get(Sensor.RAY_END);
        return rule.needsHit()
                && (sensor.get(Sensor.RANGE) == Sensor.RangeMode.RAY
                        || end == Sensor.RayEnd.DISTANCE
                        || end == Sensor.RayEnd.FIXED);
    }

    public boolean isUnlimited() {
        return !rule.measuresRange() && !isLimitedByRay() && !rule.needsTrigger();
    }

    boolean isFlatRange() {
        return sensor.get(Sensor.RANGE) == Sensor.RangeMode.FLAT;
    }

    public Vec3 rangeOrigin() {
        return view.origin(sensor.get(Sensor.RANGE_FROM));
    }

    /** The point at which the angle is taken, or else the one from which the region spreads. */
    public Vec3 apex() {
        return rule.testsAngle()
                ? view.origin(sensor.get(Sensor.ANGLE_FROM))
                : isOnlyRays() || !rule.measuresRange() ? view.rayOrigin() : rangeOrigin();
    }

    /** Whether the angle ignores height, or there is none. */
    public boolean isFlatAngle() {
        return !rule.testsAngle() || sensor.is(Sensor.VolumeType.SECTOR);
    }

    /** The guard's facing with its pitch and roll taken out. */
    public Basis levelFrame() {
        return Basis.ofYaw(Degrees.yawOf(view.frame().forward()));
    }

    /** The axes in which the angle is taken. */
    public Basis frame() {
        return isFlatAngle() ? levelFrame() : view.frame();
    }

    /** The apex of the widest cross-section. A flat angle holds at any height, so it is level with the range's origin. */
    public Vec3 sliceApex() {
        return !isFlatAngle() || (isOnlyRays() && !rule.testsAngle())
                ? apex()
                : apex().withY(
                                rule.measuresRange() || sensor.has(Sensor.HALF_HEIGHT)
                                        ? rangeOrigin().y()
                                        : isLimitedByRay() ? view.rayOrigin().y() : apex().y());
    }

    /** Half of the angle that is tested on the target, which is 180° if none is. */
    double halfAngle() {
        return rule.testsAngle() ? view.volume().horizontalAngle() / 2 : 180;
    }

    /** Whether the trigger volumes alone show the region, because no other part cuts into them. */
    public boolean isOnlyTriggers() {
        return rule.needsTrigger()
                && (view.triggerVolumes().isEmpty()
                        || (!rule.testsAngle()
                                && !isOnlyRays()
                                && !sensor.has(Sensor.HALF_HEIGHT)
                                && !rule.measuresRange()
                                && !(isLimitedByRay() && rule.rayLength(0) < triggerReach)));
    }

    /** Follows a unit direction from a point of the region to the first limit that it crosses. */
    public Edge edge(Vec3 from, Vec3 direction) {
        double length = triggerExit(from, direction);
        if (rule.measuresRange()) {
            Vec3 mask = isFlatRange() ? new Vec3(1, 0, 1) : Vec3.ONE;
            length = Math.min(
                    length,
                    sphereExit(
                            from.minus(rangeOrigin()).times(mask),
                            direction.times(mask),
                            view.volume().distance()));
        }
        if (isLimitedByRay()) {
            double radius = rule.rayLength(0) + (isOnlyRays() ? 0 : sensor.get(Sensor.RAY_RADIUS));
            length = Math.min(length, sphereExit(from.minus(view.rayOrigin()), direction, radius));
        }
        if (sensor.has(Sensor.HALF_HEIGHT) && Math.abs(direction.y()) > 1e-9) {
            double level = rangeOrigin().y() + Math.copySign(sensor.get(Sensor.HALF_HEIGHT), direction.y());
            length = Math.min(length, Math.max(0, (level - from.y()) / direction.y()));
        }
        // A steep direction leaves a flat range, and a shallow one a height limit, too far away to be worth drawing.
        boolean isOpen = length > 2 * size();
        return new Edge(from.plusScaled(direction, isOpen ? size() : length), isOpen);
    }

    /** The larger root of |offset + t · direction| = radius, or 0 if there is no positive one. */
    private static double sphereExit(Vec3 offset, Vec3 direction, double radius) {
        double a = direction.dot(direction);
        double b = offset.dot(direction);
        double discriminant = b * b - a * (offset.dot(offset) - radius * radius);
        return a < 1e-12
                ? Double.POSITIVE_INFINITY
                : discriminant < 0 ? 0 : Math.max(0, (Math.sqrt(discriminant) - b) / a);
    }

    /** Where the direction leaves the triggers that hold the point. It is found by casting back from beyond them. */
    private double triggerExit(Vec3 from, Vec3 direction) {
        Vec3 start = from.plus(LIFT);
        double beyond = triggerReach + start.distance(apex()) + 1;
        Ray back = new Ray().set(start.plusScaled(direction, beyond), direction.times(-1));
        return view.triggerVolumes().stream()
                .map(Body::shape)
                .filter(shape -> shape.contains(start.x(), start.y(), start.z()))
                .mapToDouble(shape -> Math.max(0, beyond - shape.cast(back, beyond)))
                .max()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** About how many metres the region reaches from its apex, or how many are shown if it has no limit. */
    public double size() {
        double size = rule.needsTrigger() ? triggerReach : Double.POSITIVE_INFINITY;
        if (rule.measuresRange()) {
            size = Math.min(size, view.volume().distance() + apex().distance(rangeOrigin()));
        }
        if (isLimitedByRay()) {
            size = Math.min(
                    size, rule.rayLength(0) + sensor.get(Sensor.RAY_RADIUS) + apex().distance(view.rayOrigin()));
        }
        return Double.isFinite(size) ? size : OPEN_LENGTH;
    }

    /** The bounds of the widest cross-section, the trigger volumes and the radius all round. */
    public Aabb bounds() {
        Aabb bounds = Aabb.around(rangeOrigin(), Vec3.ZERO).expanded(sensor.get(Sensor.NEAR_RADIUS));
        bounds = view.triggerVolumes().stream().map(Body::bounds).reduce(bounds, Aabb::union);
        List<Vec3> directions = isOnlyRays()
                ? fixedDirections
                : Wireframes.arc(Vec3.ZERO, frame().forward(), frame().right(), -halfAngle(), halfAngle());
        for (Vec3 direction : isOnlyTriggers() ? List.<Vec3>of() : directions) {
            bounds = bounds.including(edge(sliceApex(), direction).point());
        }
        return bounds;
    }
}
