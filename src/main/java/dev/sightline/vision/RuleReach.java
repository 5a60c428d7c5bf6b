package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor.Endpoint;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.scene.Sensor.RayEnd;
import dev.sightline.scene.Sensor.RayMode;
import dev.sightline.world.Body;

/**
 * The reach of a rule. Each of its limits holds for some point of a visible target, but not all for the same point. So
 * its bounds are those of one limit, and its signed distance is the greatest of the limits' own.
 */
final class RuleReach implements Reach {
    private final SensorView view;
    private final SightRule rule;
    private final Aabb bounds;

    RuleReach(SensorView view, SightRule rule) {
        this.view = view;
        this.rule = rule;
        bounds = loadBounds(view, rule, new MutableAabb()).toAabb();
    }

    /** Writes the bounds of the limit that is likely to be tightest, without allocating. */
    static MutableAabb loadBounds(SensorView view, SightRule rule, MutableAabb out) {
        out.clear();
        if (rule.needsTrigger) {
            includeTriggers(view, out);
        } else if (rule.measuresRange()) {
            includeRange(view, rule, rule.distance, out);
        } else if (!isLimitedByRay(rule)) {
            out.include(0, 0, 0).expand(SightRule.UNLIMITED);
        } else {
            Vec3 from = view.rayOrigin();
            Vec3 facing = view.frame().forward();
            double length = rule.rayLength(0);
            out.include(from.x(), from.y(), from.z());
            if (rule.ray == RayMode.AHEAD) {
                out.include(
                        from.x() + facing.x() * length, from.y() + facing.y() * length, from.z() + facing.z() * length);
            }
            out.expand(rule.rayRadius + (rule.ray == RayMode.AHEAD ? 0 : length));
        }
        return rule.nearRadius > 0 ? includeRange(view, rule, rule.nearRadius, out) : out;
    }

    /** Writes bounds that hold every collider that takes a slot in the buffer. */
    static MutableAabb loadBufferBounds(SensorView view, SightRule rule, MutableAabb out) {
        Vec3 from = view.origin(rule.rangeFrom);
        return rule.range == RangeMode.TRIGGER
                ? includeTriggers(view, out.clear()).expand(1e-6)
                : out.clear()
                        .include(from.x(), from.y(), from.z())
                        .expand(rule.range == RangeMode.NONE ? SightRule.UNLIMITED : rule.distance + 1e-6);
    }

    /** Without any volume the bounds are the eye, so that they are never empty. */
    private static MutableAabb includeTriggers(SensorView view, MutableAabb out) {
        for (int i = 0; i < view.triggerVolumes().size(); i++) {
            out.include(view.triggerVolumes().get(i).bounds());
        }
        return view.triggerVolumes().isEmpty()
                ? out.include(view.eye().x(), view.eye().y(), view.eye().z())
                : out;
    }

    private static MutableAabb includeRange(SensorView view, SightRule rule, double radius, MutableAabb out) {
        Vec3 from = view.origin(rule.rangeFrom);
        double across = radius + slack(rule, rule.rangeTo);
        double up = rule.range != RangeMode.FLAT
                ? across
                : rule.nearRadius > 0 ? SightRule.UNLIMITED : rule.halfHeight + slack(rule, rule.rangeTo);
        return out.include(from.x() - across, from.y() - up, from.z() - across)
                .include(from.x() + across, from.y() + up, from.z() + across);
    }

    /** How far outside the target's extent the tested point can be. */
    private static double slack(SightRule rule, Endpoint endpoint) {
        return endpoint == Endpoint.AIM ? rule.aimOffset.length() : 0;
    }

    private static boolean isLimitedByRay(SightRule rule) {
        return rule.needsHit() && (rule.rayEnd == RayEnd.DISTANCE || rule.rayEnd == RayEnd.FIXED);
    }

    @Override
    public Aabb bounds(double targetRadius) {
        return bounds;
    }

    @Override
    public boolean isUnbounded() {
        return bounds.size().maxComponent() >= SightRule.UNLIMITED;
    }

    @Override
    public double radiusXZ() {
        double toRangeOrigin = view.origin(rule.rangeFrom).distanceXZ(view.rayOrigin()) + slack(rule, rule.rangeTo);
        double far = rule.measuresRange()
                ? toRangeOrigin + rule.distance
                : isLimitedByRay(rule) ? rule.rayLength(0) + rule.rayRadius : Double.POSITIVE_INFINITY;
        return Math.max(far, toRangeOrigin + rule.nearRadius);
    }

    @Override
    public double signedDistance(double x, double y, double z) {
        Vec3 from = view.origin(rule.rangeFrom);
        double slack = slack(rule, rule.rangeTo);
        double range = Vec3.length(x - from.x(), rule.range == RangeMode.FLAT ? 0 : y - from.y(), z - from.z()) - slack;
        double far = Math.abs(y - from.y()) - slack - rule.halfHeight;
        if (rule.measuresRange()) {
            far = Math.max(far, range - rule.distance);
        }
        if (rule.testsAngle) {
            Vec3 apex = view.origin(rule.angleFrom);
            double outside = RuleAngle.signedDistance(view, x - apex.x(), y - apex.y(), z - apex.z());
            far = Math.max(far, outside - slack(rule, rule.angleTo));
        }
        if (rule.needsTrigger) {
            far = Math.max(far, distanceToTriggers(x, y, z));
        }
        if (rule.needsHit()) {
            far = Math.max(far, distanceToRays(x, y, z) - rule.rayRadius);
        }
        return rule.nearRadius > 0 ? Math.min(far, range - rule.nearRadius) : far;
    }

    private double distanceToTriggers(double x, double y, double z) {
        double least = SightRule.UNLIMITED;
        for (Body volume : view.triggerVolumes()) {
            least = Math.min(least, volume.bounds().distanceTo(x, y, z));
        }
        return least;
    }

    private double distanceToRays(double x, double y, double z) {
        Vec3 offset = new Vec3(x, y, z).minus(view.rayOrigin());
        Vec3 facing = view.frame().forward();
        double length = isLimitedByRay(rule) ? rule.rayLength(0) : SightRule.UNLIMITED;
        return switch (rule.ray) {
            case AHEAD -> offset.distance(offset.nearestOnSegment(Vec3.ZERO, facing.times(length)));
            case FAN ->
                Math.max(
                        offset.length() - length,
                        RuleAngle.flatSignedDistance(view.volume().wedge(), facing, offset.x(), offset.z()));
            case AIMED, PARALLEL, LEVEL, NONE -> offset.length() - length;
        };
    }

    @Override
    public boolean mayReach(double x, double y, double z, double radius) {
        return signedDistance(x, y, z) <= radius;
    }

    @Override
    public double padding(double targetRadius) {
        return targetRadius;
    }

    @Override
    public boolean needsPointInside() {
        return false;
    }

    @Override
    public boolean isStarShaped() {
        return false;
    }

    @Override
    public boolean isWidestAtEyeLevel() {
        return false;
    }

    @Override
    public Aabb dependencyBounds(Aabb targets) {
        Aabb region = rule.castsRay() ? rayBounds(targets).expanded(rule.rayRadius) : targets;
        return view.resolvedSensor().maxCandidates() > 0
                ? region.union(loadBufferBounds(view, rule, new MutableAabb()).toAabb())
                : region;
    }

    /** Only an aimed ray that ends at the target, or that must hit it, stays between its origin and the target. */
    private Aabb rayBounds(Aabb targets) {
        Aabb between = targets.expanded(rule.aimOffset.length()).including(view.rayOrigin());
        if (rule.ray == RayMode.AIMED && (rule.needsHit() || rule.endsAtAim())) {
            return between;
        }
        double longest = rule.rayLength(between.including(view.pivot()).size().length());
        return between.union(Aabb.around(view.rayOrigin(), Vec3.ZERO).expanded(longest));
    }
}
