package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Whether one sensor sees one target, with the evidence that the editor draws and puts into words.
 *
 * @param rays the rays that decided it; of the many that {@code precise} casts, an evenly spread selection
 * @param blockers the entities that stopped a ray, in file order
 * @param outside where and by how much the volume was missed, or the range that darkness leaves
 * @param sighting the point that was seen, for a seen target
 * @param rule what a rule measured, if one judged the target
 * @param exposure how the target is lit and concealed, in a level that has darkness or hiding places
 */
public record Verdict(
        SensorView view,
        int target,
        Reason reason,
        double visibleFraction,
        Aabb bounds,
        Containment containment,
        List<SightRay> rays,
        int rayCount,
        List<Blocker> blockers,
        Optional<OutsidePoint> outside,
        Optional<Sighting> sighting,
        Set<Remark> remarks,
        Optional<RuleEvidence> rule,
        Optional<Exposure> exposure) {

    /** How the target's bounds lie in the volume. */
    public enum Containment {
        INSIDE,
        INTERSECTING,
        OUTSIDE
    }

    /** A ray from {@link SensorView#rayOrigin()} toward {@code aim}, and what stopped it if anything did. */
    public record SightRay(Vec3 aim, Optional<Hit> stop) {}

    public record Hit(int entity, Vec3 point, Vec3 normal, double distance) {}

    /** The nearest hit on one blocker, and how many rays it stopped. */
    public record Blocker(Hit hit, int rays) {}

    /** The point of the target that was tested, and the limits that it exceeds. */
    public record OutsidePoint(Vec3 point, List<Margin> margins) {}

    /**
     * A visible point, and what the clear ray to it went through.
     *
     * @param intendedTarget the target that the ray was aimed at, which under {@code closestPoint} may be another
     */
    public record Sighting(Hit hit, List<PassedCollider> passed, int intendedTarget) {}

    public record PassedCollider(int entity, PassReason reason) {}

    /** Why a collider on a clear ray did not block it. */
    public enum PassReason {
        LAYER,
        TRIGGER,
        EYE_INSIDE,
        BACK_FACE
    }

    /** Details that change how a verdict is explained. */
    public enum Remark {
        EYE_INSIDE_TARGET,
        NOT_WHOLLY_INSIDE,
        MISSES_OVERLAP_BOX,
        NO_DIRECTION,
        RAY_PASSES_OVER,
        RAY_PASSES_UNDER,
        RAY_PASSES_BESIDE,
        RAY_FALLS_SHORT,
        NO_COLLIDER,
        NO_TRIGGER_VOLUME,
        TARGET_OFF_BLOCK_MASK,
        BLOCKED_BY_TARGET,
        /** It is concealed or in the dark, and would not be seen even if it were not. */
        UNSEEN_ANYWAY
    }

    public boolean seen() {
        return reason == Reason.SEEN;
    }

    /** The same verdict for a view of a later world, in which nothing that it depends on has changed. */
    public Verdict withView(SensorView later) {
        return new Verdict(
                later,
                target,
                reason,
                visibleFraction,
                bounds,
                containment,
                rays,
                rayCount,
                blockers,
                outside,
                sighting,
                remarks,
                rule,
                exposure);
    }

    /** The light on the target, from 0 to 1. */
    public double light() {
        return exposure.map(Exposure::light).orElse(1.0);
    }

    /** Whether the target would be seen but for darkness or a hiding place. */
    public boolean isHiddenOnlyByCover() {
        return reason.isCover() && !remarks.contains(Remark.UNSEEN_ANYWAY);
    }

    public int observer() {
        return view.resolvedSensor().observer();
    }

    /** The blocker that stopped the most rays. */
    public Optional<Blocker> mainBlocker() {
        return blockers.stream().max(Comparator.comparingInt(Blocker::rays));
    }
}
