package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Scalar;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sets the range of a sensor, its trigger volumes and its radius all round. */
final class RangeParts {
    private final Execution run;
    private final SensorDraft draft;
    private final View view;
    private final Clause clause;
    private final RulePoints points;
    private Optional<Displacement> rangeSpan = Optional.empty();

    RangeParts(Execution run, SensorDraft draft, View view, RulePoints points) {
        this.run = run;
        this.draft = draft;
        this.view = view;
        this.points = points;
        clause = view.first();
    }

    static double limitOf(Optional<Amount> limit) {
        return limit.map(Amount::value).orElse(Double.MAX_VALUE);
    }

    /** Sets the range, and returns its limit if it has one. Of several, the shortest decides. */
    Optional<Amount> range() {
        Optional<Clause.RangeTest> toPoint =
                clause.ranges.stream().min(Comparator.comparingDouble(test -> limitOf(test.limit())));
        Optional<Clause.OverlapTest> overlap = Stream.concat(
                        clause.overlaps.stream(), clause.triggers.stream().flatMap(test -> trigger(test).stream()))
                .min(Comparator.comparingDouble(test -> limitOf(radiusOf(test))));
        if (toPoint.isPresent() && limitOf(toPoint.get().limit()) <= limitOf(overlap.flatMap(RangeParts::radiusOf))) {
            measureBetween(toPoint.get().displacement(), toPoint.get().site().node());
            return distance(toPoint.get().limit(), toPoint.get().site().node());
        }
        if (overlap.isPresent()) {
            SyntaxNode code = overlap.get().site().node();
            draft.set(Sensor.RANGE, Sensor.RangeMode.SURFACE);
            draft.set(Sensor.RANGE_FROM, points.originAt(overlap.get().center(), false, code));
            draft.part(
                    RulePart.Kind.RANGE,
                    code,
                    overlap.get().query().halfExtents().isPresent()
                            ? "The script overlaps a box, which is taken as a sphere of its greatest half size."
                            : "");
            overlap.get().query().capacity().ifPresent(size -> buffer(draft, size, code));
            return distance(radiusOf(overlap.get()), code);
        }
        Optional<Clause.ViewTest> frustum =
                clause.views.stream().filter(test -> test.view().bounds()).findFirst();
        if (frustum.isPresent()) {
            measureBetween(frustum.get().displacement(), frustum.get().site().node());
            return distance(
                    run.property(frustum.get().view().camera(), "farClipPlane"),
                    frustum.get().site().node());
        }
        draft.set(Sensor.RANGE, clause.triggers.isEmpty() ? Sensor.RangeMode.NONE : Sensor.RangeMode.TRIGGER);
        return Optional.empty();
    }

    static void buffer(SensorDraft draft, Amount size, SyntaxNode code) {
        draft.sensor = draft.sensor.with(Sensor.MAX_CANDIDATES, (long) Math.max(0, Math.min(1e9, size.value())));
        draft.sources.put(Sensor.MAX_CANDIDATES, ValueSources.of(size, UnityFieldLinks.Encoding.NUMBER, code));
    }

    private static Optional<Amount> radiusOf(Clause.OverlapTest test) {
        return test.query()
                .halfExtents()
                .map(half -> Stream.of(half.x(), half.y(), half.z())
                        .flatMap(side -> side.known().stream())
                        .max(Comparator.comparingDouble(Amount::value)))
                .orElse(test.query().radius().known());
    }

    private void measureBetween(Displacement displacement, SyntaxNode code) {
        RulePoints.Ends ends = points.endsOf(displacement, code);
        rangeSpan = Optional.of(displacement);
        draft.set(Sensor.RANGE, displacement.flat() ? Sensor.RangeMode.FLAT : Sensor.RangeMode.POINT);
        draft.set(Sensor.RANGE_FROM, ends.from());
        draft.set(Sensor.RANGE_TO, ends.to());
        draft.part(RulePart.Kind.RANGE, code, ends.remark());
    }

    private Optional<Amount> distance(Optional<Amount> limit, SyntaxNode code) {
        limit.ifPresentOrElse(
                amount -> draft.number(Sensor.DISTANCE, amount, code),
                () -> draft.unknown(
                        RulePart.Kind.RANGE,
                        code,
                        "The limit of the range could not be followed, so it is "
                                + Numbers.metres(draft.sensor.get(Sensor.DISTANCE)) + " until you set it."));
        return limit;
    }

    /** Adds the trigger's colliders. A sphere whose radius the script sets is returned as the overlap that it amounts to. */
    private Optional<Clause.OverlapTest> trigger(Clause.TriggerTest test) {
        List<Value.Component> volumes = TriggerVolumes.of(test.receiver());
        SyntaxNode code = test.site().node();
        boolean resized = volumes.stream().anyMatch(volume -> run.isAssigned(volume.data()));
        Optional<Amount> radius =
                volumes.size() == 1 && resized && volumes.get(0).data().classId() == ClassIds.SPHERE_COLLIDER
                        ? run.property(volumes.get(0), "radius")
                        : Optional.empty();
        if (radius.isPresent()) {
            GameObject object = volumes.get(0).object();
            GuardPoint center = new GuardPoint(
                    object,
                    Vector.local(object, new PropertyLocation(volumes.get(0).data(), "m_Center").vector()),
                    true);
            Scalar scaled =
                    Scalar.of(radius.get().times(object.pose().scale().abs().maxComponent()));
            return Optional.of(new Clause.OverlapTest(
                    new Query.Overlap(
                            Vector.ZERO, scaled, Optional.empty(), Optional.empty(), Amount.ZERO, Optional.empty()),
                    center,
                    test.site()));
        }
        draft.colliders.put(
                Sensor.TRIGGER_VOLUMES,
                volumes.stream().map(Value.Component::data).toList());
        if (volumes.isEmpty()) {
            draft.unknown(
                    RulePart.Kind.RANGE,
                    code,
                    "The script waits for a trigger, but its object has none as it is saved, so the sensor sees nothing.");
        } else {
            draft.part(
                    RulePart.Kind.RANGE,
                    code,
                    resized ? "The script changes the size of its trigger. Here it has the saved size." : "");
        }
        return Optional.empty();
    }

    /** Takes in another view as the radius all round, if that is all that it is. */
    boolean absorb(View other) {
        Clause near = other.first();
        Sensor.RangeMode mode = draft.sensor.get(Sensor.RANGE);
        boolean sameRay = near.rays.isEmpty()
                || (other.clearWhen() == view.clearWhen()
                        && near.rays
                                .get(0)
                                .cast()
                                .equals(clause.ray().map(Clause.RayTest::cast).orElse(null)));
        if (!draft.sensor.isRule()
                || draft.sensor.has(Sensor.NEAR_RADIUS)
                || near.hasAngle()
                || !sameRay
                || !near.triggers.equals(clause.triggers)
                || !near.unknown.isEmpty()) {
            return false;
        }
        Optional<Clause.RangeTest> toPoint = near.ranges.stream()
                .filter(test -> rangeSpan.filter(test.displacement()::isSameAs).isPresent())
                .min(Comparator.comparingDouble(test -> limitOf(test.limit())));
        Optional<Clause.OverlapTest> overlap = near.overlaps.stream()
                .filter(test -> mode == Sensor.RangeMode.SURFACE
                        && clause.overlaps.stream()
                                .anyMatch(own -> own.center().equals(test.center())
                                        && own.query()
                                                .mask()
                                                .equals(test.query().mask())))
                .min(Comparator.comparingDouble(test -> limitOf(radiusOf(test))));
        Optional<Amount> radius =
                toPoint.flatMap(Clause.RangeTest::limit).or(() -> overlap.flatMap(RangeParts::radiusOf));
        if (radius.isEmpty() || (toPoint.isPresent() ? !near.overlaps.isEmpty() : !near.ranges.isEmpty())) {
            return false;
        }
        SyntaxNode code = toPoint.map(Clause.RangeTest::site)
                .or(() -> overlap.map(Clause.OverlapTest::site))
                .orElseThrow()
                .node();
        draft.number(Sensor.NEAR_RADIUS, radius.get(), code);
        draft.set(Sensor.NEAR_NEEDS_RAY, !near.rays.isEmpty());
        draft.read(RulePart.Kind.ALL_ROUND, code);
        return true;
    }
}
