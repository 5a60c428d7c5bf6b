package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.BoundsTree;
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
    private final Ray ray = new Ray();
    private final Raycaster raycaster = new Raycaster();
    private final Vector3d local = new Vector3d();
    private final Vector3d direction = new Vector3d();
    private final Predicate<Body> stopsRay = this::stopsRay;
    private @Nullable Viewpoint looking;
    private int sought;
    private long raysCast;

    long raysCast() {
        return raysCast;
    }

    @Override
    public Reason judge(Viewpoint view, Candidate target, Evidence evidence) {
        // A convex shape's nearest point is quickly found, and mostly settles whether the box test is needed at all.
        boolean pointFirst = !evidence.isWanted()
                && target.bodyCount() == 1
                && target.shape(0).isConvex();
        double flatDistance = pointFirst ? flatten(view, target) : 0;
        if (pointFirst && isOutsideAngle(view)) {
            return Reason.OUTSIDE_VOLUME;
        }
        if (!(pointFirst && view.volume().gap(local.x, local.y, local.z) < -1e-6)
                && !target.touches(view.overlapBox())) {
            evidence.remark(Remark.MISSES_OVERLAP_BOX);
            evidence.whollyOutside();
            return Reason.OUTSIDE_VOLUME;
        }
        flatDistance = pointFirst ? flatDistance : flatten(view, target);
        if (flatDistance < Shape.SKIN) {
            evidence.remark(Remark.NO_DIRECTION);
            return Reason.RAY_MISSED;
        }
        if (isOutsideAngle(view)) {
            if (evidence.isWanted()) {
                evidence.outside(
                        target.nearest(view.eye()),
                        List.of(Margin.sideways(Vec3.of(local), view.volume().horizontalAngle() / 2)));
            }
            return Reason.OUTSIDE_VOLUME;
        }
        aim(view, flatDistance);
        ray.set(view.eye().x(), view.eye().y(), view.eye().z(), direction.x, direction.y, direction.z);
        return follow(view, target, flatDistance, evidence);
    }

    /**
     * Stores the target's nearest point in {@link #local}, and returns its distance in the sensor's XZ plane.
     */
    private double flatten(Viewpoint view, Candidate target) {
        view.toLocal(target.nearest(view.eye(), local));
        return Vec3.length(local.x, 0, local.z);
    }

    private boolean isOutsideAngle(Viewpoint view) {
        return ((Sector) view.volume()).wedge().gap(Math.abs(local.x), local.z) > Shape.SKIN;
    }

    private void aim(Viewpoint view, double flatDistance) {
        view.frame().toWorld(direction.set(local.x / flatDistance, 0, local.z / flatDistance));
    }

    /** The direction of the ray cast at a target, or empty if the target is rejected before any ray is cast. */
    Optional<Vec3> rayFor(Viewpoint view, Candidate target) {
        double flatDistance = flatten(view, target);
        if (flatDistance < Shape.SKIN || isOutsideAngle(view) || !target.touches(view.overlapBox())) {
            return Optional.empty();
        }
        aim(view, flatDistance);
        return Optional.of(Vec3.of(direction));
    }

    /** Whether a target, which may be a proxy, is the first thing hit by a ray that was aimed at another. */
    boolean intercepts(Viewpoint view, Candidate target, Vec3 along) {
        return target.cast(ray.set(view.eye(), along), view.volume().distance()) != Ray.MISS
                && follow(view, target, 0, Evidence.OFF) == Reason.SEEN;
    }

    private boolean stopsRay(Body body) {
        Viewpoint view = requireNonNull(looking);
        return (view.isOpaque(body) || view.seeks(body)) && !view.carries(sought, body);
    }

    private Reason follow(Viewpoint view, Candidate target, double flatDistance, Evidence evidence) {
        raysCast++;
        double length = view.volume().distance();
        double own = Ray.MISS;
        int ownEntity = -1;
        for (int i = 0; i < target.bodyCount(); i++) {
            Body body = target.body(i);
            double distance = body.shape().cast(ray, length);
            if (distance < own && !(distance == 0 && view.encloses(body))) {
                own = distance;
                ownEntity = body.entity();
            }
        }
        looking = view;
        sought = target.entity();
        int layers = view.watcher().listed().isPresent()
                ? BoundsTree.ALL_LAYERS
                : view.watcher().blockMask() | view.watcher().targetMask();
        double other = raycaster.ignoring(true, sought).cast(view.world(), ray, length, own, layers, stopsRay);
        if (own < other
                || (own == other
                        && own != Ray.MISS
                        && ownEntity < raycaster.hit().entity())) {
            evidence.clear(ray, own);
            evidence.fraction(1);
            return Reason.SEEN;
        }
        if (own == Ray.MISS && other >= flatDistance) {
            evidence.remark(whyMissed(local.y, flatDistance > length));
        }
        if (other == Ray.MISS) {
            evidence.missed(ray, length);
            return Reason.RAY_MISSED;
        }
        evidence.blocked(ray, Math.max(other, Math.min(length, flatDistance)), raycaster.hit(), other);
        if (view.seeks(raycaster.hit())) {
            target.strayHit = raycaster.hit();
            target.strayRay.set(ray);
            target.strayDistance = other;
        }
        return Reason.BLOCKED;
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
