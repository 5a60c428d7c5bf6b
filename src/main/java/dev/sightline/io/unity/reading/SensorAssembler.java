package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.scene.Sensor;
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
    private final RangeParts ranges;

    SensorAssembler(Execution run, View view, GameObject host) {
        this.run = run;
        this.view = view;
        clause = view.first();
        draft = new SensorDraft(host);
        points = new RulePoints(run, draft, view.targets());
        rays = new RayParts(run, draft, view, points);
        ranges = new RangeParts(run, draft, view, points);
    }

    SensorDraft assemble() {
        Optional<Clause.AngleTest> angle =
                clause.angles.stream().min(Comparator.comparingDouble(test -> RangeParts.limitOf(test.halfAngle())));
        facing(angle);
        targets();
        if (!new BuiltInMethods(draft, view, rays).apply()) {
            clause.ray().ifPresent(ray -> rays.aim(ray, otherTestsStartElsewhere(ray)));
            angle.ifPresent(this::angle);
            clause.views.stream().findFirst().filter(test -> angle.isEmpty()).ifPresent(this::camera);
            Optional<Amount> range = ranges.range();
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

    /** Takes in another view as the radius all round, if that is all that it is. */
    boolean absorb(View other) {
        return ranges.absorb(other);
    }
}
