package dev.sightline.vision;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Verdict.Remark;
import dev.sightline.world.Body;
import dev.sightline.world.Raycaster;
import java.util.ArrayList;
import java.util.List;

/** An overlap box, then one flat ray toward each candidate's nearest point. Whichever target the ray hits is seen. */
final class ClosestPointMethod implements SightMethod {
    /** A ray that was meant for one target and landed on another. */
    record Stray(Target meantFor, Body hit, Vec3 direction, double distance) {}

    private final Ray ray = new Ray();
    private final Raycaster raycaster = new Raycaster();
    private final List<Stray> strays = new ArrayList<>();
    private long raysCast;

    /** The strays since this list was last cleared. */
    List<Stray> strays() {
        return strays;
    }

    long raysCast() {
        return raysCast;
    }

    @Override
    public Reason judge(Viewpoint view, Target target, Evidence evidence) {
        if (!target.touches(view.overlapBox())) {
            evidence.remark(Remark.MISSES_OVERLAP_BOX);
            evidence.whollyOutside();
            return Reason.OUTSIDE_VOLUME;
        }

        Vec3 nearest = target.nearest(view.eye());
        Vec3 local = view.toLocal(nearest);
        Vec3 flat = local.withY(0);
        if (flat.length() < Shape.SKIN) {
            evidence.remark(Remark.NO_DIRECTION);
            return Reason.RAY_MISSED;
        }
        if (isOutsideAngle(view, flat)) {
            if (evidence.isWanted()) {
                evidence.outside(
                        nearest, List.of(Margin.sideways(flat, view.volume().horizontalAngle() / 2)));
            }
            return Reason.OUTSIDE_VOLUME;
        }
        ray.set(view.eye(), view.frame().toWorld(flat.unit()));
        return follow(view, target, local, evidence);
    }

    /** Whether a target, wherever it stands, is the first thing on the ray meant for one of the others. */
    boolean interceptsRayFor(Viewpoint view, Target target, List<Target> others) {
        for (Target other : others) {
            Vec3 flat = view.toLocal(other.nearest(view.eye())).withY(0);
            if (other.entity() == target.entity() || flat.length() < Shape.SKIN || isOutsideAngle(view, flat)) {
                continue;
            }
            ray.set(view.eye(), view.frame().toWorld(flat.unit()));
            if (target.cast(ray, view.volume().distance()) != Ray.MISS
                    && other.touches(view.overlapBox())
                    && follow(view, target, flat, Evidence.OFF) == Reason.SEEN) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOutsideAngle(Viewpoint view, Vec3 flat) {
        return ((Sector) view.volume()).wedge().gap(Math.abs(flat.x()), flat.z()) > Shape.SKIN;
    }

    private Reason follow(Viewpoint view, Target target, Vec3 nearest, Evidence evidence) {
        raysCast++;
        double length = view.volume().distance();
        double own = Ray.MISS;
        int ownEntity = -1;
        for (Body body : target.bodies()) {
            double distance = view.encloses(body) ? Ray.MISS : body.shape().cast(ray, length);
            if (distance < own) {
                own = distance;
                ownEntity = body.entity();
            }
        }
        int layers = view.watcher().listed().isPresent()
                ? BoundsTree.ALL_LAYERS
                : view.watcher().blockMask() | view.watcher().targetMask();
        double other = raycaster.cast(
                view.world(),
                ray,
                length,
                layers,
                body -> (view.isOpaque(body) || view.seeks(body))
                        && !view.carries(target, body)
                        && !view.encloses(body));
        if (own < other
                || (own == other
                        && own != Ray.MISS
                        && ownEntity < raycaster.hit().entity())) {
            evidence.clear(ray, own);
            evidence.fraction(1);
            return Reason.SEEN;
        }
        double flatDistance = nearest.withY(0).length();
        if (own == Ray.MISS && other >= flatDistance) {
            evidence.remark(whyMissed(nearest, flatDistance > length));
        }
        if (other == Ray.MISS) {
            evidence.missed(ray, length);
            return Reason.RAY_MISSED;
        }
        evidence.blocked(ray, Math.max(other, Math.min(length, flatDistance)), raycaster.hit(), other);
        if (view.seeks(raycaster.hit())) {
            strays.add(new Stray(target, raycaster.hit(), ray.direction(), other));
        }
        return Reason.BLOCKED;
    }

    private static Remark whyMissed(Vec3 nearest, boolean tooFar) {
        if (tooFar) {
            return Remark.RAY_FALLS_SHORT;
        }
        return Math.abs(nearest.y()) < 1e-6
                ? Remark.RAY_PASSES_BESIDE
                : nearest.y() < 0 ? Remark.RAY_PASSES_OVER : Remark.RAY_PASSES_UNDER;
    }
}
