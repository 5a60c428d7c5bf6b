package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.ConvexDistance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.SphereSweep;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor.ClearWhen;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.scene.Sensor.RayEnd;
import dev.sightline.scene.Sensor.RayMode;
import dev.sightline.vision.RuleEvidence.Cast;
import dev.sightline.vision.RuleEvidence.Outcome;
import dev.sightline.vision.Verdict.Containment;
import dev.sightline.vision.Verdict.Hit;
import dev.sightline.vision.Verdict.PassReason;
import dev.sightline.vision.Verdict.PassedCollider;
import dev.sightline.vision.Verdict.Remark;
import dev.sightline.vision.Verdict.Sighting;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Judges one measured target by a rule while recording the evidence. Where a bulk scan stops at the first answer, this
 * casts every ray to its nearest hit, and finds by how much a ray missed.
 */
final class RuleDiagnosis {
    private final SensorView view;
    private final SightRule rule;
    private final Candidate target;
    private final RuleLimits limits;
    private final RuleRay rays;
    private final Ray ray;
    private final EvidenceSink evidence;
    private final Vec3 aim;
    private final List<Cast> casts = new ArrayList<>();

    /** A distance along a ray that is beyond all of the target. */
    private final double pastTarget;

    /** Of the rays that missed, the least by which one was too short, and the least by which one passed beside. */
    private double shortfall = Ray.MISS;

    private double gap = Ray.MISS;

    RuleDiagnosis(SensorView view, Candidate target, RuleLimits limits, RuleRay rays, EvidenceSink evidence) {
        this.view = view;
        this.target = target;
        this.limits = limits;
        this.rays = rays;
        this.evidence = evidence;
        rule = view.rule();
        ray = rays.ray;
        aim = Vec3.of(target.ruleTarget.aim);
        pastTarget = target.bounds
                        .toAabb()
                        .including(aim)
                        .including(view.rayOrigin())
                        .size()
                        .length()
                + rule.rayRadius
                + 1;
    }

    Reason record(boolean admitted, boolean needsRay) {
        Reason reason = !admitted ? recordOutside() : needsRay ? recordRays() : recordSeenWithoutRay();
        evidence.containment(reason == Reason.OUTSIDE_VOLUME ? Containment.OUTSIDE : Containment.INSIDE);
        evidence.rule(new RuleEvidence(
                Vec3.of(target.ruleTarget.pivot),
                aim,
                Vec3.of(limits.rangePoint),
                Vec3.of(target.ruleTarget.point(rule.angleTo)),
                limits.range,
                RuleAngle.offAxis(view, RuleLimits.angleOffset(view, target)),
                limits.isNear,
                rule.rayRadius,
                List.copyOf(casts)));
        return reason;
    }

    private Reason recordOutside() {
        List<Margin> margins = limits.margins(view, target);
        if (limits.needsTrigger(rule) && view.triggerVolumes().isEmpty()) {
            evidence.remark(Remark.NO_TRIGGER_VOLUME);
        } else if (Double.isInfinite(limits.range)
                || (limits.needsTrigger(rule) && target.bodyCount() + target.ruleTarget.ignoredTriggers.size() == 0)) {
            evidence.remark(Remark.NO_COLLIDER);
        }
        Margin.Limit first =
                margins.isEmpty() ? Margin.Limit.DISTANCE : margins.get(0).limit();
        evidence.outside(
                !margins.isEmpty() && margins.get(0).isAngle()
                        ? Vec3.of(target.ruleTarget.point(rule.angleTo))
                        : first == Margin.Limit.TRIGGER ? nearestPoint() : Vec3.of(limits.rangePoint),
                margins);
        return Reason.OUTSIDE_VOLUME;
    }

    private Vec3 nearestPoint() {
        return target.bodyCount() == 0 ? aim : target.nearest(view.rayOrigin());
    }

    private Reason recordSeenWithoutRay() {
        evidence.sighting(new Sighting(hitAtAim(), List.of(), target.entity()));
        return Reason.SEEN;
    }

    private Hit hitAtAim() {
        Vec3 back = view.rayOrigin().minus(aim);
        return new Hit(target.entity(), aim, back.length() == 0 ? Vec3.UP : back.normalised(), back.length());
    }

    private Reason recordRays() {
        double beyondRay = nearestPoint().distance(view.rayOrigin()) - rule.rayRadius - rule.rayLength(0);
        if (rule.range == RangeMode.RAY && rule.needsHit() && target.bodyCount() > 0 && beyondRay > 1e-3) {
            rays.aim(view, target, 0);
            double entry = rule.ray == RayMode.FAN ? Ray.MISS : rays.castAtTarget(SightRule.UNLIMITED);
            return recordTooFar(entry == Ray.MISS ? beyondRay : entry - rays.length);
        }
        for (int i = 0; i < rule.rayTurns.size(); i++) {
            rays.aim(view, target, i);
            recordRay();
        }
        return has(Outcome.CLEAR) ? Reason.SEEN : has(Outcome.BLOCKED) ? Reason.BLOCKED : recordMiss();
    }

    private Reason recordTooFar(double metres) {
        evidence.outside(nearestPoint(), List.of(new Margin(Margin.Limit.DISTANCE, metres)));
        return Reason.OUTSIDE_VOLUME;
    }

    private boolean has(Outcome outcome) {
        return casts.stream().anyMatch(cast -> cast.outcome() == outcome);
    }

    private void recordRay() {
        double shown = rule.rayEnd == RayEnd.UNLIMITED ? Math.min(rays.length, pastTarget) : rays.length;
        double toTarget = rays.castAtTarget(rays.targetLimit());
        Body onTarget = rays.hit;
        boolean misses = toTarget == Ray.MISS && rule.needsHit();
        double toOther = rays.castAtOthers(misses ? shown : rays.blockerLimit(toTarget), false);
        Body other = rays.hit;
        boolean isAimed = rule.ray != RayMode.AHEAD && rule.ray != RayMode.FAN;
        if (misses && !(isAimed && toOther < rays.toAim - LineOfSightTester.STOP_SHORT)) {
            measureMiss();
            evidence.missed(ray, Math.min(shown, toOther));
            addCast(Math.min(shown, toOther), shown, Outcome.MISSED);
        } else if (other != null || (onTarget != null && rule.clearWhen == ClearWhen.NOTHING_HIT)) {
            double stop = Math.min(toOther, toTarget);
            evidence.blocked(ray, Math.max(shown, stop), requireNonNull(other != null ? other : onTarget), stop);
            if (other == null) {
                evidence.remark(Remark.BLOCKED_BY_TARGET);
            }
            addCast(stop, shown, Outcome.BLOCKED);
        } else {
            double stop = Math.min(shown, toTarget);
            evidence.clear(ray, stop);
            if (!has(Outcome.CLEAR)) {
                recordSighting(onTarget != null ? toTarget : Math.min(stop, rays.toAim), onTarget != null);
            }
            addCast(stop, shown, Outcome.CLEAR);
        }
    }

    private void addCast(double stop, double end, Outcome outcome) {
        casts.add(new Cast(view.rayOrigin(), ray.at(stop), ray.at(Math.max(stop, end)), outcome));
    }

    private void measureMiss() {
        if (rays.length > 0) {
            shortfall = Math.min(shortfall, rays.castAtTarget(SightRule.UNLIMITED) - rays.length);
        }
        double length = Math.min(rays.length, pastTarget);
        Capsule path = new Capsule(ray.at(length / 2), Basis.withUp(ray.direction()), length / 2, rule.rayRadius);
        ConvexDistance distance = new ConvexDistance();
        for (int i = 0; i < target.bodyCount(); i++) {
            if (rays.canHit(target.body(i))) {
                gap = Math.min(gap, distance.between(path, target.shape(i)));
            }
        }
    }

    private Reason recordMiss() {
        List<Body> bodies =
                IntStream.range(0, target.bodyCount()).mapToObj(target::body).toList();
        if (bodies.isEmpty()) {
            evidence.remark(Remark.NO_COLLIDER);
        } else if (bodies.stream().noneMatch(rays::canHit)) {
            evidence.remark(Remark.TARGET_OFF_BLOCK_MASK);
        } else if (bodies.stream().anyMatch(body -> rays.canHit(body) && rays.startsIn(body.shape()))) {
            evidence.remark(Remark.EYE_INSIDE_TARGET);
        } else if (shortfall != Ray.MISS && rule.range == RangeMode.RAY) {
            return recordTooFar(shortfall);
        } else if (shortfall != Ray.MISS) {
            evidence.outside(nearestPoint(), List.of(new Margin(Margin.Limit.RAY_END, shortfall)));
        } else if (gap > 0) {
            evidence.outside(nearestPoint(), List.of(new Margin(Margin.Limit.RAY, gap)));
        }
        return Reason.RAY_MISSED;
    }

    /** A clear ray need not meet the target, or may meet a collider of it that is off the mask. */
    private void recordSighting(double reached, boolean hitsTarget) {
        Hit hit = null;
        for (int i = 0; i < target.bodyCount(); i++) {
            double entry = rays.cast(target.shape(i), reached + 1e-6);
            if (entry != Ray.MISS
                    && (!hitsTarget || rays.canHit(target.body(i)))
                    && (hit == null || entry < hit.distance())) {
                hit = EvidenceRecorder.hit(view, target.body(i), ray, entry);
            }
        }
        evidence.sighting(new Sighting(
                hit != null ? hit : hitAtAim(),
                passedColliders(reached - LineOfSightTester.STOP_SHORT),
                target.entity()));
    }

    private List<PassedCollider> passedColliders(double length) {
        List<PassedCollider> passed = new ArrayList<>();
        ray.anyHit(false).hitsBackFaces(true);
        for (Body body : view.world().bodiesIn(new SphereSweep().set(ray, rule.rayRadius, length), Bvh.ALL_LAYERS)) {
            boolean startsIn = rays.startsIn(body.shape());
            if (length > 0
                    && !view.owns(body.entity())
                    && !view.isPartOfTarget(target.entity(), body.entity())
                    && (startsIn || rays.cast(body.shape(), length) != Ray.MISS)) {
                PassReason reason = !view.passesTriggerFilter(body)
                        ? PassReason.TRIGGER
                        : !view.isOpaque(body)
                                ? PassReason.LAYER
                                : startsIn ? PassReason.EYE_INSIDE : PassReason.BACK_FACE;
                passed.add(new PassedCollider(body.entity(), reason));
            }
        }
        return List.copyOf(passed);
    }
}
