package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Verdict.Remark;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The {@code closestPoint} method. A candidate must touch the overlap box, and its point nearest to the eye must be
 * within the sector's angle. One flat ray, in the sensor's XZ plane, is then cast toward that point. Whichever target
 * the ray hits first is seen, even if it was aimed at another.
 */
final class ClosestPointMethod implements SightMethod {
    private final Ray ray = Ray.forSight();
    private final Raycaster raycaster = new Raycaster();
    private final Vector3d local = new Vector3d();
    private final Vector3d direction = new Vector3d();
    private final Predicate<Body> stopsRay = this::stopsRay;
    private @Nullable SensorView currentView;
    private int targetEntity;
    private long raysCast;

    long raysCast() {
        return raysCast;
    }

    @Override
    public Reason judge(SensorView view, Candidate target, EvidenceSink evidence) {
        // A convex shape's nearest point is quickly found, and mostly settles whether the box test is needed at all.
        boolean pointFirst = !evidence.isRecording()
                && target.bodyCount() == 1
                && target.shape(0).isConvex();
        double flatDistance = pointFirst ? locateNearestPoint(view, target) : 0;
        if (pointFirst && isOutsideAngle(view)) {
            return Reason.OUTSIDE_VOLUME;
        }
        if (!(pointFirst && view.volume().signedDistance(local.x, local.y, local.z) < -1e-6)
                && !target.touches(view.overlapBox())) {
            evidence.remark(Remark.MISSES_OVERLAP_BOX);
            evidence.whollyOutside();
            return Reason.OUTSIDE_VOLUME;
        }
        flatDistance = pointFirst ? flatDistance : locateNearestPoint(view, target);
        if (flatDistance < Shape.SKIN) {
            evidence.remark(Remark.NO_DIRECTION);
            return Reason.RAY_MISSED;
        }
        if (isOutsideAngle(view)) {
            if (evidence.isRecording()) {
                evidence.outside(
                        target.nearest(view.eye()),
                        List.of(Margin.sideways(Vec3.of(local), view.volume().horizontalAngle() / 2)));
            }
            return Reason.OUTSIDE_VOLUME;
        }
        aim(view, flatDistance);
        ray.set(view.eye().x(), view.eye().y(), view.eye().z(), direction.x, direction.y, direction.z);
        return traceRay(view, target, flatDistance, evidence);
    }

    /**
     * Stores the target's nearest point in {@link #local}, and returns its distance in the sensor's XZ plane.
     */
    private double locateNearestPoint(SensorView view, Candidate target) {
        view.toLocal(target.nearest(view.eye(), local));
        return Vec3.length(local.x, 0, local.z);
    }

    private boolean isOutsideAngle(SensorView view) {
        return ((Sector) view.volume()).wedge().signedDistance(Math.abs(local.x), local.z) > Shape.SKIN;
    }

    private void aim(SensorView view, double flatDistance) {
        view.frame().toWorld(direction.set(local.x / flatDistance, 0, local.z / flatDistance));
    }

    /** The direction of the ray cast at a target, or empty if the target is rejected before any ray is cast. */
    Optional<Vec3> rayFor(SensorView view, Candidate target) {
        double flatDistance = locateNearestPoint(view, target);
        if (flatDistance < Shape.SKIN || isOutsideAngle(view) || !target.touches(view.overlapBox())) {
            return Optional.empty();
        }
        aim(view, flatDistance);
        return Optional.of(Vec3.of(direction));
    }

    /** Whether a target, which may be a proxy, is the first thing hit by a ray that was aimed at another. */
    boolean intercepts(SensorView view, Candidate target, Vec3 rayDirection) {
        return target.cast(ray.set(view.eye(), rayDirection), view.volume().distance()) != Ray.MISS
                && traceRay(view, target, 0, EvidenceSink.OFF) == Reason.SEEN;
    }

    private boolean stopsRay(Body body) {
        SensorView view = requireNonNull(currentView);
        return (view.isOpaque(body) || view.isTarget(body)) && !view.isPartOfTarget(targetEntity, body.entity());
    }

    private Reason traceRay(SensorView view, Candidate target, double flatDistance, EvidenceSink evidence) {
        raysCast++;
        double length = view.volume().distance();
        double targetDistance = Ray.MISS;
        int nearestTargetEntity = -1;
        for (int i = 0; i < target.bodyCount(); i++) {
            Body body = target.body(i);
            double distance = body.shape().cast(ray, length);
            if (distance < targetDistance && !(distance == 0 && view.isEyeInside(body))) {
                targetDistance = distance;
                nearestTargetEntity = body.entity();
            }
        }
        currentView = view;
        targetEntity = target.entity();
        int layers = view.resolvedSensor().listedTargets().isPresent()
                ? Bvh.ALL_LAYERS
                : view.resolvedSensor().blockMask() | view.resolvedSensor().targetMask();
        double otherDistance = raycaster
                .ignoring(true, targetEntity)
                .cast(view.world(), ray, length, targetDistance, layers, stopsRay);
        Body other = otherDistance == Ray.MISS ? null : raycaster.hit();
        List<Body> siblings = target.ruleTarget.siblings;
        for (int i = 0; i < siblings.size(); i++) {
            Body sibling = siblings.get(i);
            double distance = stopsRay(sibling) && !view.isEyeInside(sibling)
                    ? sibling.shape().cast(ray, length)
                    : Ray.MISS;
            if (distance < otherDistance) {
                otherDistance = distance;
                other = sibling;
            }
        }
        if (targetDistance < otherDistance
                || (targetDistance == otherDistance && other != null && nearestTargetEntity < other.entity())) {
            if (targetDistance > target.range) {
                return Reason.OUTSIDE_VOLUME;
            }
            evidence.clear(ray, targetDistance);
            evidence.fraction(1);
            return Reason.SEEN;
        }
        if (targetDistance == Ray.MISS && otherDistance >= flatDistance) {
            evidence.remark(whyMissed(local.y, flatDistance > length));
        }
        if (other == null) {
            evidence.missed(ray, length);
            return Reason.RAY_MISSED;
        }
        evidence.blocked(ray, Math.max(otherDistance, Math.min(length, flatDistance)), other, otherDistance);
        if (view.isTarget(other)) {
            target.strayHit = other;
            target.strayRay.set(ray);
            target.strayDistance = otherDistance;
        }
        return Reason.BLOCKED;
    }

    @Override
    public RangePoint rangePoint(SensorView view, Candidate target) {
        return rayFor(view, target)
                .map(toward -> ray.set(view.eye(), toward))
                .filter(flat -> target.cast(flat, view.volume().distance()) != Ray.MISS)
                .map(flat -> RangePoint.of(
                        view, flat.at(target.cast(flat, view.volume().distance()))))
                .orElseGet(() -> SightMethod.super.rangePoint(view, target));
    }

    private static Remark whyMissed(double height, boolean tooFar) {
        if (tooFar) {
            return Remark.RAY_FALLS_SHORT;
        }
        return Math.abs(height) < 1e-6
                ? Remark.RAY_PASSES_BESIDE
                : height < 0 ? Remark.RAY_PASSES_OVER : Remark.RAY_PASSES_UNDER;
    }
}
