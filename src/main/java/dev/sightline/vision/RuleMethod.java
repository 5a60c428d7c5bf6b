package dev.sightline.vision;

import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.world.Body;
import org.joml.Vector3d;

/**
 * The {@code rule} method, which does what a game's sight script does. A target must be within the rule's
 * {@link RuleLimits}, and one of its {@link RuleRay}s must be clear.
 */
final class RuleMethod implements SightMethod {
    private final RuleLimits limits = new RuleLimits();
    private final RuleRay rays = new RuleRay();
    private final Vector3d scratch = new Vector3d();

    long raysCast() {
        return rays.raysCast();
    }

    /** The index holds colliders, while a rule tests points that may lie outside them. */
    @Override
    public AabbFilter broadPhase(SensorView view, MutableAabb scratchBounds) {
        if (view.resolvedSensor().listedTargets().isPresent()
                || !view.rule().aimEntities().isEmpty()) {
            return AabbFilter.EVERYWHERE;
        }
        return RuleReach.loadBounds(view, view.rule(), scratchBounds)
                .expand(view.world().level().maxPivotGap(view.resolvedSensor().targetMask()) + 1e-6);
    }

    @Override
    public Reason judge(SensorView view, Candidate target, EvidenceSink evidence) {
        limits.measure(view, target);
        boolean admitted = limits.admits(view, target);
        boolean needsRay = view.rule().castsRay() && (!limits.isNear || view.rule().nearNeedsRay);
        Reason reason;
        if (evidence.isRecording()) {
            reason = new RuleDiagnosis(view, target, limits, rays, evidence).record(admitted, needsRay);
        } else {
            reason = !admitted
                    ? Reason.OUTSIDE_VOLUME
                    : !needsRay || rays.isAnyClear(view, target) ? Reason.SEEN : Reason.BLOCKED;
        }
        evidence.fraction(reason == Reason.SEEN ? 1 : 0);
        return reason;
    }

    /** The distance may limit both the measured range and the ray, and then the one that needs more of it decides. */
    @Override
    public RangePoint rangePoint(SensorView view, Candidate target) {
        SightRule rule = view.rule();
        limits.measure(view, target);
        RangePoint measured =
                new RangePoint(Vec3.of(limits.rangePoint), rule.measuresRange() && !limits.isNear ? limits.range : 0);
        double extra = rule.hitLimitAt(0);
        RangePoint hit = new RangePoint(measured.point(), Ray.MISS);
        for (int i = 0; i < rule.rayTurns.size() && Double.isFinite(extra); i++) {
            rays.aim(view, target, i);
            double distance = rays.castAtTarget(SightRule.UNLIMITED);
            hit = distance - extra < hit.depth() ? new RangePoint(rays.ray.at(distance), distance - extra) : hit;
        }
        return hit.depth() != Ray.MISS && hit.depth() > measured.depth() ? hit : measured;
    }

    @Override
    public AabbFilter bufferBounds(SensorView view, MutableAabb scratchBounds) {
        return RuleReach.loadBufferBounds(view, view.rule(), scratchBounds);
    }

    /** The game's query is an overlap sphere of the distance, unless the rule has no distance. */
    @Override
    public boolean takesSlot(SensorView view, Body body) {
        SightRule rule = view.rule();
        if (rule.range == RangeMode.TRIGGER) {
            return limits.triggerGap(view, body, true) == 0;
        }
        Vec3 from = view.origin(rule.rangeFrom);
        return rule.range == RangeMode.NONE
                || body.shape().nearest(from.x(), from.y(), from.z(), scratch) <= rule.distance + Shape.SKIN;
    }

    @Override
    public VisionScanner.Bearing bearing(SensorView view, Candidate target) {
        limits.measure(view, target);
        RangeMode range = view.rule().range;
        return new VisionScanner.Bearing(
                range == RangeMode.TRIGGER || range == RangeMode.NONE ? 0 : limits.range,
                RuleAngle.offAxis(view, RuleLimits.angleOffset(view, target)));
    }
}
