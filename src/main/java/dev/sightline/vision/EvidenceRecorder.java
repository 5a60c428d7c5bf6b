package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shaft;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Verdict.Blocker;
import dev.sightline.vision.Verdict.Containment;
import dev.sightline.vision.Verdict.Hit;
import dev.sightline.vision.Verdict.OutsidePoint;
import dev.sightline.vision.Verdict.PassReason;
import dev.sightline.vision.Verdict.PassedCollider;
import dev.sightline.vision.Verdict.Remark;
import dev.sightline.vision.Verdict.SightRay;
import dev.sightline.vision.Verdict.Sighting;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Records the evidence about one target, and builds the verdict from it. */
final class EvidenceRecorder extends EvidenceSink {
    /** The first samples of a low-discrepancy sequence are evenly spread, so they stand for the rest. */
    private static final int SAMPLES_KEPT = 24;

    private final SensorView view;
    private final Candidate target;
    private final List<SightRay> rays = new ArrayList<>();
    private final SortedMap<Integer, BlockerCount> blockers = new TreeMap<>();
    private final Set<Remark> remarks = EnumSet.noneOf(Remark.class);
    private int rayCount;
    private double fraction;
    private int intendedTarget;
    private @Nullable Containment containment;
    private @Nullable OutsidePoint outside;
    private @Nullable Vec3 firstClearPoint;
    private @Nullable BlockerCount lastBlocker;
    private @Nullable Sighting reportedSighting;
    private @Nullable RuleEvidence ruleEvidence;

    /** A {@link Blocker} while its rays are being counted. */
    private static final class BlockerCount {
        Hit hit;
        int rays;

        BlockerCount(Hit hit) {
            this.hit = hit;
        }
    }

    EvidenceRecorder(SensorView view, Candidate target) {
        this.view = view;
        this.target = target;
        intendedTarget = target.entity();
    }

    @Override
    boolean isRecording() {
        return true;
    }

    @Override
    void fraction(double visible) {
        fraction = visible;
    }

    @Override
    void containment(Containment found) {
        containment = found;
    }

    @Override
    void remark(Remark remark) {
        remarks.add(remark);
    }

    @Override
    void outside(Vec3 point, List<Margin> margins) {
        outside = new OutsidePoint(point, margins);
    }

    @Override
    void whollyOutside() {
        Vec3 point = VolumeOverlapSearch.nearestApproach(view, target);
        outside(point, view.volume().margins(view.toLocal(point)));
        containment = Containment.OUTSIDE;
    }

    @Override
    void blocked(Ray ray, double length, Body blocker, double distance) {
        if (lastBlocker == null || lastBlocker.hit.entity() != blocker.entity()) {
            lastBlocker = blockers.get(blocker.entity());
        }
        if (keepsNextRay() || lastBlocker == null) {
            Hit hit = hit(view, blocker, ray, distance);
            rays.add(new SightRay(ray.at(length), Optional.of(hit)));
            lastBlocker = blockers.computeIfAbsent(blocker.entity(), first -> new BlockerCount(hit));
            lastBlocker.hit = hit.distance() < lastBlocker.hit.distance() ? hit : lastBlocker.hit;
        }
        lastBlocker.rays++;
    }

    @Override
    void clear(Ray ray, double length) {
        if (keepsNextRay() || firstClearPoint == null) {
            rays.add(new SightRay(ray.at(length), Optional.empty()));
        }
        if (firstClearPoint == null) {
            firstClearPoint = ray.at(length);
        }
    }

    @Override
    void missed(Ray ray, double length) {
        rayCount++;
        rays.add(new SightRay(ray.at(length), Optional.empty()));
    }

    @Override
    void sighting(Sighting sighting) {
        reportedSighting = sighting;
    }

    @Override
    void rule(RuleEvidence measured) {
        ruleEvidence = measured;
    }

    @Override
    void hitByRayFor(int other, Ray ray, double distance) {
        rays.clear();
        blockers.clear();
        lastBlocker = null;
        remarks.clear();
        outside = null;
        containment = null;
        intendedTarget = other;
        fraction = 1;
        clear(ray, distance);
    }

    private boolean keepsNextRay() {
        return rayCount++ < SAMPLES_KEPT || !view.resolvedSensor().traits().isExact();
    }

    /** The hit of a ray after a distance. That of a swept sphere is at the point where the sphere touches. */
    static Hit hit(SensorView view, Body body, Ray ray, double distance) {
        Vec3 center = ray.at(distance);
        if (view.resolvedSensor().rule().filter(rule -> rule.rayRadius > 0).isEmpty()) {
            return hit(view, body, center);
        }
        Vec3 contact = body.shape().nearest(center);
        return new Hit(body.entity(), contact, center.minus(contact).normalised(), distance);
    }

    private static Hit hit(SensorView view, Body body, Vec3 point) {
        Vec3 from = view.rayOrigin();
        return new Hit(body.entity(), point, body.shape().normalAt(point, from), point.distance(from));
    }

    Verdict verdict(Reason reason, Optional<Exposure> exposure) {
        Optional<Sighting> sighting = reason == Reason.SEEN
                ? Optional.ofNullable(reportedSighting)
                        .or(() -> Optional.ofNullable(firstClearPoint).map(this::sightingToward))
                : Optional.empty();
        return new Verdict(
                view,
                target.entity(),
                reason,
                reason.isCover() ? 0 : fraction,
                target.bounds.toAabb(),
                containment != null ? containment : containmentOfBounds(),
                List.copyOf(rays),
                rayCount,
                blockers.values().stream()
                        .map(count -> new Blocker(count.hit, count.rays))
                        .toList(),
                Optional.ofNullable(outside),
                sighting,
                Set.copyOf(remarks),
                Optional.ofNullable(ruleEvidence),
                exposure);
    }

    private Containment containmentOfBounds() {
        Box box = target.bounds.toAabb().asBox();
        long inside = IntStream.range(0, 8)
                .mapToObj(box::corner)
                .filter(corner -> view.contains(corner.x(), corner.y(), corner.z()))
                .count();
        if (inside == 8) {
            return Containment.INSIDE;
        }
        return inside > 0
                        || new VolumeOverlapSearch()
                                .findPointInside(
                                        view,
                                        target,
                                        ExposureLimits.UNLIMITED,
                                        VolumeOverlapSearch.MIN_CELL_RADIUS,
                                        new Vector3d())
                ? Containment.INTERSECTING
                : Containment.OUTSIDE;
    }

    /** A clear ray may be aimed at a point inside the target or beside it, so its visible point is found here. */
    private Sighting sightingToward(Vec3 aim) {
        Ray ray = Ray.forSight();
        double length = ray.aim(view.eye(), aim.x(), aim.y(), aim.z());
        double entry = target.cast(ray, length + 1e-6);
        Vec3 point = entry == Ray.MISS ? aim : ray.at(entry);
        Hit hit = entry == Ray.MISS
                ? new Hit(target.entity(), point, ray.direction().times(-1), length)
                : hit(view, target.bodyNearest(point), point);
        return new Sighting(hit, passedColliders(ray, aim, length - LineOfSightTester.STOP_SHORT), intendedTarget);
    }

    private List<PassedCollider> passedColliders(Ray ray, Vec3 aim, double length) {
        List<PassedCollider> passed = new ArrayList<>();
        for (Body body :
                view.world().bodiesIn(new Shaft().between(view.eye(), Aabb.around(aim, Vec3.ZERO)), Bvh.ALL_LAYERS)) {
            if (length > 0
                    && !view.owns(body.entity())
                    && !view.isPartOfTarget(target.entity(), body.entity())
                    && body.shape().cast(ray, length) != Ray.MISS) {
                PassReason reason = !view.passesTriggerFilter(body)
                        ? PassReason.TRIGGER
                        : view.isOpaque(body) ? PassReason.EYE_INSIDE : PassReason.LAYER;
                passed.add(new PassedCollider(body.entity(), reason));
            }
        }
        return List.copyOf(passed);
    }
}
