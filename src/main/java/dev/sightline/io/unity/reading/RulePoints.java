package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Deferred;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives a sensor its eye, its pivot and its aim. A script can take each of its tests between other points, while a sensor
 * has two points at each end. The ray fixes the eye and the aim, and each further test takes the pair that fits it.
 */
final class RulePoints {
    /** The points between which a test is taken. The remark says how they differ from the script's, if they do. */
    record Ends(Sensor.Origin from, Sensor.Endpoint to, String remark) {}

    private static final String INEXACT = "A part of this offset could not be followed, and is left out.";

    private final Execution run;
    private final SensorDraft draft;
    private final Targets targets;
    private final TargetFinder finder;
    private Optional<GuardPoint> eye = Optional.empty();
    private Optional<GameObject> pivot = Optional.empty();
    private Optional<VectorSymbol.Anchored> aim = Optional.empty();
    private Vec3 aimOffset = Vec3.ZERO;

    RulePoints(Execution run, SensorDraft draft, Targets targets) {
        this.run = run;
        this.draft = draft;
        this.targets = targets;
        finder = new TargetFinder(run);
    }

    /** The end of a sensor at which a point is. A plain pivot is kept free for the pivot if the eye may be needed. */
    Sensor.Origin originAt(GuardPoint point, boolean preferPivot, SyntaxNode code) {
        if (eye.isPresent() && eye.get().asSaved().distance(point.asSaved()) < 1e-6) {
            return Sensor.Origin.EYE;
        }
        if (eye.isEmpty() && !(preferPivot && point.isPivot())) {
            setEye(point, code);
            return Sensor.Origin.EYE;
        }
        if (point.isPivot() && pivot.orElse(point.object()).pose().position().distance(point.asSaved()) < 1e-6) {
            setPivot(point.object());
            return Sensor.Origin.PIVOT;
        }
        draft.part(
                RulePart.Kind.EYE,
                code,
                "The script starts its tests at more points than a sensor has. This one starts at the eye.");
        return Sensor.Origin.EYE;
    }

    void setPivot(GameObject object) {
        if (pivot.isEmpty() && !object.equals(draft.observer)) {
            draft.objects.put(Sensor.PIVOT_ENTITY, List.of(object));
        }
        pivot = pivot.or(() -> Optional.of(object));
    }

    private void setEye(GuardPoint point, SyntaxNode code) {
        eye = Optional.of(point);
        GameObject object = point.object();
        if (!object.equals(draft.observer)) {
            draft.objects.put(Sensor.EYE_ENTITY, List.of(object));
        }
        Optional<List<Amount>> scaled = alongAxes(point, true);
        Optional<List<Amount>> unscaled = alongAxes(point, false);
        if (point.offset().isKnown()) {
            draft.vector(Sensor.EYE_OFFSET, point.offset(), code);
        } else if (scaled.or(() -> unscaled).isPresent()) {
            draft.vector(Sensor.EYE_OFFSET, scaled.or(() -> unscaled).orElseThrow(), code);
        } else {
            draft.vector(Sensor.EYE_OFFSET, object.pose().rotation().toLocal(point.offsetAsSaved()), code);
        }
        if (!point.offset().isSameAs(Vector.ZERO)
                || !ValueSources.originsOf(point.offset().y().constant()).isEmpty()) {
            draft.set(
                    Sensor.EYE_SPACE,
                    point.offset().isKnown()
                            ? Sensor.OffsetSpace.WORLD
                            : scaled.isPresent() ? Sensor.OffsetSpace.LOCAL : Sensor.OffsetSpace.UNSCALED);
        }
        draft.part(RulePart.Kind.EYE, point.offset().y().constant().literal().orElse(code), doubtOf(point, run));
    }

    static String doubtOf(GuardPoint point, Execution run) {
        return point.exact() ? "" : run.trace().doubts.getOrDefault(point.object(), INEXACT);
    }

    /** The offset's coordinates along the axes of the point's own object, if it has no other terms. */
    static Optional<List<Amount>> alongAxes(GuardPoint point, boolean scaled) {
        Map<VectorSymbol, Amount> terms = new HashMap<>(point.offset().symbols());
        List<Amount> coordinates = IntStream.range(0, 3)
                .mapToObj(axis -> Objects.requireNonNullElse(
                        terms.remove(new VectorSymbol.Axis(point.object(), axis, scaled)), Amount.ZERO))
                .toList();
        return terms.isEmpty()
                        && point.offset().constant().length() == 0
                        && point.offset().isRegular()
                        && !point.offset().isFlat()
                ? Optional.of(coordinates)
                : Optional.empty();
    }

    void setAim(VectorSymbol.Anchored point, Vector offset, SyntaxNode code, String remark) {
        aim = Optional.of(point);
        aimOffset = offset.asSaved().orElse(offset.constant());
        draft.vector(Sensor.AIM_OFFSET, offset, code);
        String doubt = remark;
        List<GameObject> parts = partsAt(point);
        if (point instanceof VectorSymbol.Position) {
            draft.set(Sensor.AIM, isPivot(point) ? Sensor.Aim.PIVOT : Sensor.Aim.TRANSFORM);
        } else {
            draft.set(
                    Sensor.AIM,
                    point instanceof VectorSymbol.NearestPoint ? Sensor.Aim.NEAREST_POINT : Sensor.Aim.BOUNDS_CENTER);
            boolean ofCollider = !(point.anchor() instanceof Value.Component component)
                    || ClassIds.isCollider(component.data().classId());
            if (!ofCollider || (point instanceof VectorSymbol.BoundsPoint bounds && bounds.side() != 0)) {
                doubt =
                        "The script aims at a corner of the target's bounds, or at those of its renderer. Here it is the centre of the collider's bounds.";
            }
        }
        if (!targets.objects().containsAll(parts)) {
            draft.objects.put(Sensor.AIM_ENTITIES, parts);
        }
        draft.part(RulePart.Kind.AIM, offset.y().constant().literal().orElse(code), doubt);
    }

    /** The object that the point is on, for each target. */
    private List<GameObject> partsAt(VectorSymbol.Anchored point) {
        Stream<GameObject> parts = point.anchor() instanceof Deferred
                ? targets.colliders().stream().flatMap(collider -> finder.resolve(point.anchor(), collider).stream())
                : Execution.objectOf(point.anchor()).stream();
        return parts.distinct().toList();
    }

    boolean isPivot(VectorSymbol.Anchored point) {
        return point instanceof VectorSymbol.Position
                && (targets.mask().isPresent()
                        || partsAt(point).stream()
                                .allMatch(part -> targets.objects().contains(part) && isOutermost(part)));
    }

    private boolean isOutermost(GameObject target) {
        return target.selfAndAncestors().skip(1).noneMatch(targets.objects()::contains);
    }

    private boolean isAim(VectorSymbol.Anchored point) {
        return aim.filter(known -> known.equals(point)
                        || (isPivot(known) && isPivot(point))
                        || (known.getClass() == point.getClass()
                                && partsAt(known).equals(partsAt(point))
                                && !partsAt(point).isEmpty()))
                .isPresent();
    }

    /** The ends between which a displacement runs. It sets those that no earlier test has set. */
    Ends endsOf(Displacement displacement, SyntaxNode code) {
        Optional<Ends> best = Optional.empty();
        double least = Double.POSITIVE_INFINITY;
        Vec3 start = displacement.from().pose().position().minus(displacement.offsetAsSaved());
        for (Sensor.Origin from : Sensor.Origin.values()) {
            for (Sensor.Endpoint to : Sensor.Endpoint.values()) {
                Optional<Vec3> origin = from == Sensor.Origin.EYE
                        ? eye.map(GuardPoint::asSaved)
                        : Optional.of(pivot.orElse(displacement.from()).pose().position())
                                .filter(found -> eye.isPresent() || pivot.isPresent());
                if (origin.isPresent()
                        && (to == Sensor.Endpoint.AIM ? isAim(displacement.to()) : isPivot(displacement.to()))) {
                    Vec3 miss = origin.get()
                            .minus(to == Sensor.Endpoint.AIM ? aimOffset : Vec3.ZERO)
                            .minus(start);
                    double error = (displacement.flat() ? miss.withY(0) : miss).length();
                    if (error < least - 1e-9) {
                        least = error;
                        best = Optional.of(new Ends(from, to, displacement.exact() ? "" : INEXACT));
                    }
                }
            }
        }
        if (least > 1e-4 && (eye.isEmpty() || aim.isEmpty())) {
            return define(displacement, code);
        }
        Ends ends = best.orElse(new Ends(Sensor.Origin.EYE, Sensor.Endpoint.AIM, ""));
        if (ends.from() == Sensor.Origin.PIVOT) {
            setPivot(displacement.from());
        }
        return least <= 1e-4
                ? ends
                : new Ends(
                        ends.from(),
                        ends.to(),
                        "The script takes this test between other points than its ray, and a sensor has only two at each end. The nearest are used.");
    }

    /** The script gives only the sum of the two offsets. One that lowers the target is taken to raise the eye. */
    private Ends define(Displacement displacement, SyntaxNode code) {
        boolean onEye = eye.isEmpty()
                && (aim.isPresent()
                        || !displacement.offset().isKnown()
                        || displacement.offsetAsSaved().y() < 0);
        Sensor.Endpoint to = aim.isPresent() && !isAim(displacement.to()) && isPivot(displacement.to())
                ? Sensor.Endpoint.PIVOT
                : Sensor.Endpoint.AIM;
        Vector known = to == Sensor.Endpoint.AIM ? Vector.of(aimOffset) : Vector.ZERO;
        Sensor.Origin from = originAt(
                new GuardPoint(
                        displacement.from(),
                        onEye ? known.minus(displacement.offset()) : Vector.ZERO,
                        displacement.startIsExact()),
                false,
                code);
        if (aim.isEmpty()) {
            setAim(displacement.to(), onEye ? Vector.ZERO : displacement.offset(), code, "");
        }
        return new Ends(from, to, displacement.exact() ? "" : INEXACT);
    }
}
