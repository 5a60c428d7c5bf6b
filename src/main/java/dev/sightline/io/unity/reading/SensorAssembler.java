package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Scalar;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes a sensor of one view of a rule. */
final class SensorAssembler {
    private final Execution run;
    private final View view;
    private final Clause clause;
    private final SensorDraft draft;
    private final RulePoints points;
    private final RayParts rays;
    private Optional<Displacement> rangeSpan = Optional.empty();

    SensorAssembler(Execution run, View view, GameObject host) {
        this.run = run;
        this.view = view;
        clause = view.first();
        draft = new SensorDraft(host);
        points = new RulePoints(run, draft, view.targets());
        rays = new RayParts(run, draft, view, points);
    }

    SensorDraft assemble() {
        Optional<Clause.AngleTest> angle =
                clause.angles.stream().min(Comparator.comparingDouble(test -> limitOf(test.halfAngle())));
        facing(angle);
        targets();
        if (!new BuiltInMethods(draft, view, rays).apply()) {
            clause.ray().ifPresent(ray -> rays.aim(ray, otherTestsStartElsewhere(ray)));
            angle.ifPresent(this::angle);
            clause.views.stream().findFirst().filter(test -> angle.isEmpty()).ifPresent(this::camera);
            Optional<Amount> range = range();
            boolean hasTrigger = draft.colliders.containsKey(Sensor.TRIGGER_VOLUMES);
            if (clause.rays.isEmpty()) {
                draft.set(Sensor.RAY, Sensor.RayMode.NONE);
                clause.overlaps.forEach(test ->
                        rays.triggers(test.query().triggers(), test.site().node()));
            } else {
                rays.finish(clause.ray().orElseThrow(), range, hasTrigger);
            }
            clause.heights.forEach(test ->
                    draft.number(Sensor.HALF_HEIGHT, test.limit(), test.site().node()));
            excludedColliders();
        }
        if (!clause.hasRange()
                && !clause.hasAngle()
                && clause.unknown.isEmpty()
                && view.beams().isEmpty()) {
            draft.part(
                    RulePart.Kind.RANGE,
                    clause.mainSite().node(),
                    "The guard's scripts test neither a range nor an angle. Another object's script may.");
        }
        for (Trace.Site site : clause.unknown) {
            boolean mayBeAngle = !clause.hasAngle() && view.beams().isEmpty() && clause.triggers.isEmpty();
            draft.unknown(
                    mayBeAngle
                            ? RulePart.Kind.ANGLE
                            : clause.rays.isEmpty() ? RulePart.Kind.RAY : RulePart.Kind.CONDITION,
                    site.node(),
                    "This test of the target's position was not understood, and is left out, so the sensor may see more than the game does.");
        }
        clause.leastRanges.forEach(site -> draft.unknown(
                RulePart.Kind.CONDITION, site.node(), "The script has a least distance, which a sensor has not."));
        return draft;
    }

    private static double limitOf(Optional<Amount> limit) {
        return limit.map(Amount::value).orElse(Double.MAX_VALUE);
    }

    private boolean otherTestsStartElsewhere(Clause.RayTest ray) {
        return Stream.concat(
                        clause.ranges.stream().map(Clause.RangeTest::displacement),
                        clause.angles.stream().map(Clause.AngleTest::displacement))
                .anyMatch(other -> !other.from().equals(ray.origin().object())
                        && TargetFinder.isWithin(other.from(), ray.origin().object()));
    }

    private void facing(Optional<Clause.AngleTest> angle) {
        Optional<Vector> facing = angle.map(Clause.AngleTest::facing)
                .or(() -> view.beams().isEmpty() ? Optional.empty() : Optional.of(view.middleBeam()));
        if (facing.isEmpty()) {
            clause.views.forEach(test -> draft.observer = test.view().camera().object());
            return;
        }
        SyntaxNode code =
                angle.map(Clause.AngleTest::site).orElse(clause.mainSite()).node();
        draft.observer = facing.get().frame().orElse(draft.observer);
        Optional<Vec3> saved = facing.get().asSaved().filter(direction -> direction.length() > 1e-9);
        if (facing.get().soleSymbol().orElse(null) instanceof VectorSymbol.Facing turned) {
            draft.vector(Sensor.EYE_ROTATION, turned.eulerAngles(), code);
        } else if (saved.isEmpty()) {
            draft.part(
                    RulePart.Kind.ANGLE,
                    code,
                    "The direction in which the guard looks could not be followed, and is taken to be its forward.");
        } else {
            Vec3 local = draft.observer.pose().rotation().toLocal(saved.get().normalised());
            draft.vector(
                    Sensor.EYE_ROTATION,
                    new Vec3(
                            -Degrees.atan2(local.y(), local.withY(0).length()),
                            local.withY(0).length() < 1e-9 ? 0 : Degrees.yawOf(local),
                            0),
                    code);
            if (facing.get().frame().isEmpty()) {
                draft.part(
                        RulePart.Kind.ANGLE,
                        code,
                        "The script looks in a fixed direction of the world. Here the view turns with the object.");
            }
        }
    }

    private void targets() {
        Targets targets = view.targets();
        SyntaxNode code = targets.node()
                .orElseGet(() -> clause.overlaps.stream()
                        .map(Clause.OverlapTest::site)
                        .findFirst()
                        .orElse(clause.mainSite())
                        .node());
        draft.target = targets.query();
        if (targets.mask().isPresent()) {
            draft.mask(Sensor.TARGET_MASK, targets.mask().get(), code);
        } else if (targets.isNarrowed()) {
            draft.objects.put(Sensor.TARGETS, outermost(targets.objects()));
        } else {
            draft.objects.put(Sensor.TARGETS, run.index().player().stream().toList());
        }
        draft.part(
                RulePart.Kind.TARGET,
                code,
                targets.isNarrowed()
                        ? targets.doubt()
                        : "The script takes any collider for a target. Here it looks for the player.");
    }

    private static List<GameObject> outermost(Set<GameObject> objects) {
        return objects.stream()
                .filter(object -> object.selfAndAncestors().skip(1).noneMatch(objects::contains))
                .toList();
    }

    private void excludedColliders() {
        Targets targets = view.targets();
        List<UnityObject> excluded = run.index().colliders().stream()
                .filter(collider -> !targets.colliders().contains(collider)
                        && collider.data().flag("m_Enabled", true)
                        && collider.object().selfAndAncestors().anyMatch(targets.objects()::contains))
                .map(Value.Component::data)
                .toList();
        if (targets.mask().isEmpty()
                && targets.isNarrowed()
                && !targets.colliders().isEmpty()
                && !excluded.isEmpty()) {
            draft.colliders.put(Sensor.EXCLUDED_COLLIDERS, excluded);
        }
    }

    private void angle(Clause.AngleTest test) {
        SyntaxNode code = test.site().node();
        RulePoints.Ends ends = points.endsOf(test.displacement(), code);
        draft.set(Sensor.ANGLE_FROM, ends.from());
        draft.set(Sensor.ANGLE_TO, ends.to());
        draft.part(RulePart.Kind.ANGLE, code, ends.remark());
        if (test.halfAngle().isEmpty()) {
            draft.unknown(
                    RulePart.Kind.ANGLE,
                    code,
                    "The limit of the angle could not be followed, so the sensor sees all round.");
            return;
        }
        Amount half = test.halfAngle().get();
        if (test.displacement().flat()) {
            draft.sensor = draft.sensor.with(Sensor.SHAPE, Sensor.VolumeType.SECTOR);
            // From a facing that is pitched by p, a level direction at a yaw of y is at an angle whose cosine is cos p
            // cos y.
            double cosPitch = test.facing()
                    .asSaved()
                    .map(facing -> facing.normalised().withY(0).length())
                    .orElse(1.0);
            half = cosPitch > 0.9999
                    ? half
                    : half.map(x ->
                            Math.toDegrees(StrictMath.acos(Math.max(-1, Math.min(1, Degrees.cos(x) / cosPitch)))));
        }
        draft.number(Sensor.ANGLE, half.map(x -> Math.min(360, 2 * x)), code);
        if (clause.angles.stream()
                .anyMatch(other ->
                        other.displacement().flat() != test.displacement().flat()
                                || !other.facing().isSameAs(test.facing()))) {
            draft.part(RulePart.Kind.ANGLE, code, "The script tests several angles. Only the narrowest is used.");
        }
    }

    private void camera(Clause.ViewTest test) {
        SyntaxNode code = test.site().node();
        RulePoints.Ends ends = points.endsOf(test.displacement(), code);
        draft.set(Sensor.ANGLE_FROM, ends.from());
        draft.set(Sensor.ANGLE_TO, ends.to());
        draft.sensor =
                draft.sensor.with(Sensor.SHAPE, Sensor.VolumeType.FRUSTUM).without(Sensor.ANGLE);
        run.property(test.view().camera(), "fieldOfView").ifPresent(fov -> draft.number(Sensor.FOV, fov, code));
        draft.part(
                RulePart.Kind.ANGLE,
                code,
                "The view is a camera's, whose width depends on the screen and is taken as 16:9."
                        + (test.view().bounds()
                                ? " The game needs only a part of the target's bounds in it, and the sensor needs their centre."
                                : ""));
    }

    /** Sets the range, and returns its limit if it has one. Of several, the shortest decides. */
    private Optional<Amount> range() {
        Optional<Clause.RangeTest> toPoint =
                clause.ranges.stream().min(Comparator.comparingDouble(test -> limitOf(test.limit())));
        Optional<Clause.OverlapTest> overlap = Stream.concat(
                        clause.overlaps.stream(), clause.triggers.stream().flatMap(test -> trigger(test).stream()))
                .min(Comparator.comparingDouble(test -> limitOf(radiusOf(test))));
        if (toPoint.isPresent()
                && limitOf(toPoint.get().limit()) <= limitOf(overlap.flatMap(SensorAssembler::radiusOf))) {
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
                toPoint.flatMap(Clause.RangeTest::limit).or(() -> overlap.flatMap(SensorAssembler::radiusOf));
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
