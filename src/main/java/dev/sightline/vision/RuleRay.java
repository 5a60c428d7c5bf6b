package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.SphereSweep;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor.ClearWhen;
import dev.sightline.scene.Sensor.RayMode;
import dev.sightline.world.Body;
import dev.sightline.world.BodyQuery;
import dev.sightline.world.Raycaster;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Aims and casts the rays or spheres of a rule at one target. The target's colliders are tested apart from the world,
 * because the target may be a proxy that is not in it. Reusable, and not thread-safe.
 */
final class RuleRay {
    /** Hits that are this many metres apart are a tie, which goes to the target. */
    private static final double TIE = 1e-6;

    final Ray ray = Ray.forSight();

    /** The length of the aimed ray. */
    double length;

    /** How far from the ray's origin the point is that it is aimed at. */
    double toAim;

    /** The body that the last cast hit. */
    @Nullable
    Body hit;

    private final Raycaster raycaster = new Raycaster().ignoring(true, -1);
    private final SphereSweep sweep = new SphereSweep();
    private final BodyQuery bodyQuery = new BodyQuery();
    private final Predicate<Body> blocks = this::blocks;
    private final Predicate<Body> sweepBody = this::sweepBody;
    private @Nullable SensorView currentView;
    private @Nullable Candidate currentTarget;
    private double nearest;
    private long raysCast;

    long raysCast() {
        return raysCast;
    }

    /** Whether any of the rule's rays is clear. */
    boolean isAnyClear(SensorView view, Candidate target) {
        for (int i = 0; i < view.rule().rayTurns.size(); i++) {
            aim(view, target, i);
            if (isClear()) {
                return true;
            }
        }
        return false;
    }

    /** Sets the ray with this index, for a target whose aim point has been located. */
    void aim(SensorView view, Candidate target, int index) {
        currentView = view;
        currentTarget = target;
        raysCast++;
        SightRule rule = view.rule();
        Vec3 from = view.rayOrigin();
        Vector3d to = rule.ray == RayMode.PARALLEL ? target.ruleTarget.pivot : target.ruleTarget.aim;
        toAim = ray.aim(
                rule.ray == RayMode.PARALLEL ? view.pivot() : from,
                to.x,
                rule.ray == RayMode.LEVEL ? from.y() : to.y,
                to.z);
        length = rule.rayLength(toAim);
        if (rule.ray == RayMode.AHEAD || rule.ray == RayMode.FAN) {
            Vec3 facing = view.frame().forward();
            Vec3 turn = rule.rayTurns.get(index);
            ray.set(
                    from.x(),
                    from.y(),
                    from.z(),
                    SightRule.turnedX(facing, turn),
                    facing.y(),
                    SightRule.turnedZ(facing, turn));
        } else {
            ray.startAt(from);
            // A ray with no direction hits nothing.
            length = toAim == 0 ? 0 : length;
        }
        ray.hitsBackFaces(rule.backFaces);
    }

    private boolean isClear() {
        SightRule rule = view().rule();
        double toTarget = castAtTarget(targetLimit());
        if (toTarget == Ray.MISS ? rule.needsHit() : rule.clearWhen == ClearWhen.NOTHING_HIT) {
            return false;
        }
        return castAtOthers(blockerLimit(toTarget), true) == Ray.MISS;
    }

    /** How far along the ray a hit on the target counts. */
    double targetLimit() {
        SightRule rule = view().rule();
        if (rule.clearWhen == ClearWhen.NOTHING_HIT) {
            return blockerLimit(Ray.MISS);
        }
        double limit = Math.min(length, rule.hitLimitAt(requireNonNull(currentTarget).range));
        return limit > 0 ? limit + TIE : 0;
    }

    /** How far along the ray anything else stops it, given where the target is hit. */
    double blockerLimit(double toTarget) {
        return Math.min(toTarget - TIE, view().rule().endsAtAim() ? length - LineOfSightTester.STOP_SHORT : length);
    }

    /** How far along the ray the first of the target's colliders is that the ray can hit. */
    double castAtTarget(double limit) {
        Candidate target = requireNonNull(currentTarget);
        nearest = Ray.MISS;
        hit = null;
        ray.anyHit(false);
        for (int i = 0; i < target.bodyCount() && limit > 0; i++) {
            if (canHit(target.body(i))) {
                keepNearest(target.body(i), limit);
            }
        }
        return nearest;
    }

    /** Whether a collider of the target is on the ray's mask. The proxy of a person is on any layer that suits it. */
    boolean canHit(Body body) {
        ClearWhen clearWhen = view().rule().clearWhen;
        return body.entity() < 0
                ? clearWhen != ClearWhen.NOTHING_HIT
                : clearWhen == ClearWhen.BEFORE_BLOCKERS
                        || (body.layer() & view().resolvedSensor().blockMask()) != 0;
    }

    /** How far along the ray the first blocker is, or any blocker if {@code anyHit} is set. */
    double castAtOthers(double limit, boolean anyHit) {
        SensorView view = view();
        nearest = Ray.MISS;
        hit = null;
        if (limit <= 0) {
            return nearest;
        }
        ray.anyHit(anyHit);
        int mask = view.resolvedSensor().blockMask();
        if (view.rule().rayRadius > 0) {
            bodyQuery.anyMatch(view.world(), sweep.set(ray, view.rule().rayRadius, limit), mask, sweepBody);
        } else {
            nearest = raycaster.cast(view.world(), ray, limit, mask, blocks);
            hit = nearest == Ray.MISS ? null : raycaster.hit();
        }
        List<Body> siblings = requireNonNull(currentTarget).ruleTarget.siblings;
        for (int i = 0; i < siblings.size(); i++) {
            if (view.isOpaque(siblings.get(i))) {
                keepNearest(siblings.get(i), limit);
            }
        }
        return nearest;
    }

    private boolean blocks(Body body) {
        Candidate target = requireNonNull(currentTarget);
        return view().isOpaque(body) && !target.includes(body) && !target.ruleTarget.replaces(view(), body);
    }

    private boolean sweepBody(Body body) {
        if (blocks(body)) {
            keep(body, sweep.cast(body.shape()));
        }
        return ray.anyHit() && hit != null;
    }

    private void keepNearest(Body body, double limit) {
        keep(body, cast(body.shape(), limit));
    }

    private void keep(Body body, double distance) {
        if (distance < nearest || (hit != null && distance == nearest && body.entity() < hit.entity())) {
            nearest = distance;
            hit = body;
        }
    }

    /** How far along the ray a shape is hit. One that the ray or its sphere starts in is not. */
    double cast(Shape shape, double limit) {
        double radius = view().rule().rayRadius;
        if (radius > 0) {
            return sweep.set(ray, radius, limit).cast(shape);
        }
        double distance = shape.cast(ray, limit);
        return distance == 0 && ray.startsInside(shape) ? Ray.MISS : distance;
    }

    boolean startsIn(Shape shape) {
        double radius = view().rule().rayRadius;
        return radius > 0 ? sweep.set(ray, radius, 0).startsTouching(shape) : ray.startsInside(shape);
    }

    private SensorView view() {
        return requireNonNull(currentView);
    }
}
