package dev.sightline.vision;

import dev.sightline.geometry.ConvexDistance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * Tests a target against the limits of a rule that need no ray: its range, height, angle, trigger volumes and the radius
 * all round. Reusable, and not thread-safe.
 */
final class RuleLimits {
    /** A point that is this many metres beyond a limit is still on it. */
    private static final double TOLERANCE = 10 * Shape.SKIN;

    /** The point of the last target to which the range was measured. */
    final Vector3d rangePoint = new Vector3d();

    /** The distance to that point, which is infinite for the surface of a target that has none. */
    double range;

    /** Whether the last target is within the radius all round. */
    boolean isNear;

    private final ConvexDistance convexDistance = new ConvexDistance();

    /** Locates the target's aim point, and measures the range to the target. */
    void measure(SensorView view, Candidate target) {
        SightRule rule = view.rule();
        Vec3 from = view.origin(rule.rangeFrom);
        target.ruleTarget.locateAim(view, rule, target);
        rangePoint.set(target.ruleTarget.point(rule.rangeTo));
        if (rule.range == RangeMode.SURFACE && target.bodyCount() > 0) {
            target.nearest(from, rangePoint);
        }
        range = rule.range == RangeMode.SURFACE && target.bodyCount() == 0
                ? Double.POSITIVE_INFINITY
                : Vec3.length(
                        rangePoint.x - from.x(),
                        rule.range == RangeMode.FLAT ? 0 : rangePoint.y - from.y(),
                        rangePoint.z - from.z());
        isNear = rule.nearRadius > 0 && range <= rule.nearRadius + TOLERANCE;
    }

    /** Whether the measured target is within all the limits. */
    boolean admits(SensorView view, Candidate target) {
        return (isNear || (isInRange(view.rule(), target) && isInHeight(view, target) && isInAngle(view, target)))
                && (!needsTrigger(view.rule()) || triggerGap(view, target, true) == 0);
    }

    /** The radius all round waives the range, and so the trigger volumes only where they are the range. */
    boolean needsTrigger(SightRule rule) {
        return rule.needsTrigger && !(isNear && rule.range == RangeMode.TRIGGER);
    }

    private boolean isInRange(SightRule rule, Candidate target) {
        return !rule.measuresRange() || range <= Math.min(rule.distance, target.range) + TOLERANCE;
    }

    private static double height(SensorView view, Candidate target) {
        return target.ruleTarget.point(view.rule().rangeTo).y
                - view.origin(view.rule().rangeFrom).y();
    }

    private static boolean isInHeight(SensorView view, Candidate target) {
        return Math.abs(height(view, target)) <= view.rule().halfHeight + TOLERANCE;
    }

    private static boolean isInAngle(SensorView view, Candidate target) {
        Vec3 from = view.origin(view.rule().angleFrom);
        Vector3d to = target.ruleTarget.point(view.rule().angleTo);
        return !view.rule().testsAngle
                || RuleAngle.signedDistance(view, to.x - from.x(), to.y - from.y(), to.z - from.z()) <= TOLERANCE;
    }

    /** The offset whose direction the angle is taken to. */
    static Vec3 angleOffset(SensorView view, Candidate target) {
        return Vec3.of(target.ruleTarget.point(view.rule().angleTo)).minus(view.origin(view.rule().angleFrom));
    }

    /** The least gap between the target and a trigger volume. If {@code touchOnly} is set, only 0 is exact. */
    private double triggerGap(SensorView view, Candidate target, boolean touchOnly) {
        List<Body> ignored = target.ruleTarget.ignoredTriggers;
        double gap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < target.bodyCount() + ignored.size() && gap > 0; i++) {
            Body body = i < target.bodyCount() ? target.body(i) : ignored.get(i - target.bodyCount());
            gap = Math.min(gap, triggerGap(view, body, touchOnly));
        }
        return gap;
    }

    double triggerGap(SensorView view, Body body, boolean touchOnly) {
        double gap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < view.triggerVolumes().size() && gap > 0; i++) {
            Body volume = view.triggerVolumes().get(i);
            if (!touchOnly || volume.bounds().isWithin(1e-6, body.bounds())) {
                gap = Math.min(gap, convexDistance.between(volume.shape(), body.shape()));
            }
        }
        return gap;
    }

    /** Each limit that the measured target exceeds by a finite amount. */
    List<Margin> margins(SensorView view, Candidate target) {
        SightRule rule = view.rule();
        List<Margin> margins = new ArrayList<>();
        if (!isNear && !isInAngle(view, target)) {
            margins.addAll(RuleAngle.margins(view, angleOffset(view, target)));
        }
        if (!isNear && !isInRange(rule, target)) {
            margins.add(new Margin(Margin.Limit.DISTANCE, range - rule.distance));
        }
        if (!isNear && !isInHeight(view, target)) {
            double height = height(view, target);
            margins.add(new Margin(
                    height > 0 ? Margin.Limit.TOP : Margin.Limit.BOTTOM, Math.abs(height) - rule.halfHeight));
        }
        if (needsTrigger(rule)) {
            margins.add(new Margin(Margin.Limit.TRIGGER, triggerGap(view, target, false)));
        }
        margins.removeIf(margin -> margin.amount() == 0 || Double.isInfinite(margin.amount()));
        return List.copyOf(margins);
    }
}
