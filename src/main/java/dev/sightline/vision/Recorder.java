package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shaft;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Verdict.Blocker;
import dev.sightline.vision.Verdict.Containment;
import dev.sightline.vision.Verdict.Excuse;
import dev.sightline.vision.Verdict.Hit;
import dev.sightline.vision.Verdict.Outside;
import dev.sightline.vision.Verdict.Passed;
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
final class Recorder extends Evidence {
    /** The first samples of a low-discrepancy sequence are evenly spread, so they stand for the rest. */
    private static final int SAMPLES_KEPT = 24;

    private final Viewpoint view;
    private final Candidate target;
    private final List<SightRay> rays = new ArrayList<>();
    private final SortedMap<Integer, Tally> blockers = new TreeMap<>();
    private final Set<Remark> remarks = EnumSet.noneOf(Remark.class);
    private int rayCount;
    private double fraction;
    private int meantFor;
    private @Nullable Containment containment;
    private @Nullable Outside outside;
    private @Nullable Vec3 reached;
    private @Nullable Tally latest;

    /** A {@link Blocker} while its rays are being counted. */
    private static final class Tally {
        Hit hit;
        int rays;

        Tally(Hit hit) {
            this.hit = hit;
        }
    }

    Recorder(Viewpoint view, Candidate target) {
        this.view = view;
        this.target = target;
        meantFor = target.entity();
    }

    @Override
    boolean isWanted() {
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
        outside = new Outside(point, margins);
    }

    @Override
    void whollyOutside() {
        Vec3 point = VolumeSearch.nearestApproach(view, target);
        outside(point, view.volume().margins(view.toLocal(point)));
        containment = Containment.OUTSIDE;
    }

    @Override
    void blocked(Ray ray, double length, Body blocker, double distance) {
        if (latest == null || latest.hit.entity() != blocker.entity()) {
            latest = blockers.get(blocker.entity());
        }
        if (keepsNextRay() || latest == null) {
            Hit hit = hit(blocker, ray.at(distance));
            rays.add(new SightRay(ray.at(length), Optional.of(hit)));
            latest = blockers.computeIfAbsent(blocker.entity(), first -> new Tally(hit));
            latest.hit = hit.distance() < latest.hit.distance() ? hit : latest.hit;
        }
        latest.rays++;
    }

    @Override
    void clear(Ray ray, double length) {
        if (keepsNextRay() || reached == null) {
            rays.add(new SightRay(ray.at(length), Optional.empty()));
        }
        if (reached == null) {
            reached = ray.at(length);
        }
    }

    @Override
    void missed(Ray ray, double length) {
        rayCount++;
        rays.add(new SightRay(ray.at(length), Optional.empty()));
    }

    @Override
    void hitByRayFor(int other, Ray ray, double distance) {
        rays.clear();
        blockers.clear();
        latest = null;
        remarks.clear();
        outside = null;
        containment = null;
        meantFor = other;
        fraction = 1;
        clear(ray, distance);
    }

    private boolean keepsNextRay() {
        return rayCount++ < SAMPLES_KEPT || view.watcher().method() != Sensor.Method.PRECISE;
    }

    private Hit hit(Body body, Vec3 point) {
        return new Hit(body.entity(), point, body.shape().normalAt(point, view.eye()), point.distance(view.eye()));
    }

    Verdict verdict(Reason reason) {
        Optional<Sighting> sighting =
                reason == Reason.SEEN ? Optional.ofNullable(reached).map(this::sighting) : Optional.empty();
        return new Verdict(
                view,
                target.entity(),
                reason,
                fraction,
                target.bounds.toAabb(),
                containment != null ? containment : containmentOfBounds(),
                List.copyOf(rays),
                rayCount,
                blockers.values().stream()
                        .map(tally -> new Blocker(tally.hit, tally.rays))
                        .toList(),
                Optional.ofNullable(outside),
                sighting,
                Set.copyOf(remarks));
    }

    private Containment containmentOfBounds() {
        Box box = target.bounds.toAabb().asBox();
        long inside = IntStream.range(0, 8)
                .mapToObj(box::corner)
                .filter(corner -> view.holds(corner.x(), corner.y(), corner.z()))
                .count();
        if (inside == 8) {
            return Containment.INSIDE;
        }
        return inside > 0 || new VolumeSearch().findPointInside(view, target, VolumeSearch.FINEST, new Vector3d())
                ? Containment.INTERSECTING
                : Containment.OUTSIDE;
    }

    /** A clear ray may be aimed at a point inside the target or beside it, so its visible point is found here. */
    private Sighting sighting(Vec3 aim) {
        Ray ray = new Ray();
        double length = ray.aim(view.eye(), aim.x(), aim.y(), aim.z());
        double entry = target.cast(ray, length + 1e-6);
        Vec3 point = entry == Ray.MISS ? aim : ray.at(entry);
        Hit hit = entry == Ray.MISS
                ? new Hit(target.entity(), point, ray.direction().times(-1), length)
                : hit(target.bodyNearest(point), point);
        return new Sighting(hit, passedBy(ray, aim, length - Occluders.STOP_SHORT), meantFor);
    }

    private List<Passed> passedBy(Ray ray, Vec3 aim, double length) {
        List<Passed> passed = new ArrayList<>();
        for (Body body : view.world()
                .bodiesIn(new Shaft().between(view.eye(), Aabb.around(aim, Vec3.ZERO)), BoundsTree.ALL_LAYERS)) {
            if (length > 0
                    && !view.owns(body.entity())
                    && !view.carries(target.entity(), body)
                    && body.shape().cast(ray, length) != Ray.MISS) {
                Excuse excuse =
                        !view.notices(body) ? Excuse.TRIGGER : view.isOpaque(body) ? Excuse.EYE_INSIDE : Excuse.LAYER;
                passed.add(new Passed(body.entity(), excuse));
            }
        }
        return List.copyOf(passed);
    }
}
