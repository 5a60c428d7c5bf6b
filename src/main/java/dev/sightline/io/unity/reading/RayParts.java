package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Origin;
import dev.sightline.io.unity.symbolic.Quantity;
import dev.sightline.io.unity.symbolic.Query;
import dev.sightline.io.unity.symbolic.Scalar;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Sets the ray of a sensor: where it starts and points, how long it is, and what stops it. */
record RayParts(Execution run, SensorDraft draft, View view, RulePoints points) {
    /** Sets the start and the direction. The range and the angle are fitted to these. */
    void aim(Clause.RayTest ray, boolean otherTestsStartElsewhere) {
        SyntaxNode code = ray.site().node();
        GuardPoint origin = ray.origin();
        draft.set(Sensor.RAY_FROM, points.originAt(origin, otherTestsStartElsewhere, code));
        if (ray.direction().isEmpty()) {
            Optional<Amount> fan = view.fanAngle();
            draft.set(Sensor.RAY, fan.isPresent() ? Sensor.RayMode.FAN : Sensor.RayMode.AHEAD);
            fan.ifPresent(angle -> {
                draft.number(Sensor.ANGLE, angle, code);
                draft.set(Sensor.RAY_COUNT, (long) view.beams().size());
                draft.read(RulePart.Kind.ANGLE, code);
            });
            return;
        }
        Displacement direction = ray.direction().get();
        Vec3 shift = origin.asSaved().minus(direction.from().pose().position());
        boolean betweenPivots =
                points.isPivot(direction.to()) && direction.offsetAsSaved().length() < 1e-9;
        if (betweenPivots && shift.length() > 1e-9 && !direction.flat()) {
            draft.set(Sensor.RAY, Sensor.RayMode.PARALLEL);
            points.setPivot(direction.from());
            return;
        }
        // The ray ends where its direction leads from its start, whichever points the direction was taken between.
        Vector offset = direction.from().equals(origin.object())
                ? direction.offset().plus(origin.offset())
                : direction.offset().plus(Vector.of(shift));
        if (direction.flat()) {
            draft.set(Sensor.RAY, Sensor.RayMode.LEVEL);
        }
        points.setAim(
                direction.to(),
                direction.flat() ? offset.flattened() : offset,
                code,
                !direction.exact()
                        ? "A part of the point that the script aims at could not be followed, and is left out."
                        : offset.asSaved().orElse(Vec3.ZERO).withY(0).length() > 1e-6 && !offset.isKnown()
                                ? "The aim is shifted sideways by an amount that turns with the guard or the target. Here it stays as it is at the start."
                                : "");
    }

    /** Sets the rest, once the sensor has its range. Without one, the ray's length may be the range. */
    void finish(Clause.RayTest ray, Optional<Amount> range, boolean hasTrigger) {
        SyntaxNode code = ray.site().node();
        Query.Cast cast = ray.cast();
        draft.part(
                RulePart.Kind.RAY,
                code,
                !cast.exact()
                        ? "The script sweeps a box or a capsule, which is taken as a sphere."
                        : view.first().rays.size() > 1
                                ? "The script needs several rays to be clear. Only this one is cast."
                                : view.rays().stream()
                                        .map(Clause.RayTest::remark)
                                        .max(Comparator.naturalOrder())
                                        .orElse(""));
        draft.set(Sensor.CLEAR_WHEN, view.clearWhen());
        length(ray, range, hasTrigger);
        if (!cast.radius().isKnown()) {
            draft.unknown(
                    RulePart.Kind.RAY,
                    code,
                    "The radius of the swept sphere could not be followed, so a thin ray is cast.");
        } else if (!cast.radius().equals(Scalar.ZERO)) {
            draft.number(Sensor.RAY_RADIUS, cast.radius().constant(), code);
        }
        blockers(ray);
        draft.set(Sensor.BACK_FACES, run.index().scene().physics().hitBackFaces());
        draft.set(Sensor.OWN_COLLIDERS, !(cast.allHits() && view.clearWhen() != Sensor.ClearWhen.NOTHING_HIT));
    }

    private void length(Clause.RayTest ray, Optional<Amount> range, boolean hasTrigger) {
        SyntaxNode code = ray.site().node();
        Scalar length = ray.cast().length().orElse(null);
        if (length == null) {
            draft.set(Sensor.RAY_END, Sensor.RayEnd.UNLIMITED);
            return;
        }
        Amount constant = length.constant();
        if (!length.isKnown()) {
            Scalar measured = new Scalar(Amount.ZERO, length.terms());
            draft.set(Sensor.RAY_EXTRA, Numbers.round(constant.value(), 6));
            if (!ray.cast().direction().hasLength(measured)) {
                boolean toTarget = measured.terms().keySet().stream().allMatch(Quantity.Length.class::isInstance);
                draft.part(
                        RulePart.Kind.RAY,
                        code,
                        toTarget
                                ? "The ray is as long as a distance between two other points. Here it ends at the aim point."
                                : "The ray's length could not be followed. Here it ends at the aim point.");
            }
            return;
        }
        boolean mustHit = view.clearWhen() == Sensor.ClearWhen.TARGET_FIRST
                || view.clearWhen() == Sensor.ClearWhen.BEFORE_BLOCKERS;
        Optional<Amount> distance = range;
        if (range.isEmpty() && mustHit && !hasTrigger) {
            distance = Optional.of(withoutMargin(constant));
            draft.set(Sensor.RANGE, Sensor.RangeMode.RAY);
            draft.number(Sensor.DISTANCE, distance.get(), code);
            draft.read(RulePart.Kind.RANGE, code);
        }
        if (distance.filter(found -> found.value() == constant.value() || followsOneToOne(constant, found))
                .isPresent()) {
            draft.set(Sensor.RAY_END, Sensor.RayEnd.DISTANCE);
            draft.set(
                    Sensor.RAY_EXTRA,
                    Numbers.round(constant.value() - distance.get().value(), 6));
        } else {
            draft.set(Sensor.RAY_END, Sensor.RayEnd.FIXED);
            draft.number(Sensor.RAY_LENGTH, constant, code);
        }
    }

    /** The field from which a length differs by a fixed margin, so that the sensor shows the designer's own number. */
    private static Amount withoutMargin(Amount length) {
        List<Origin> origins = ValueSources.originsOf(length);
        return origins.size() == 1 && followsOneToOne(length, Amount.of(origins.get(0)))
                ? length.narrowedTo(origins.get(0))
                : length;
    }

    private static boolean followsOneToOne(Amount length, Amount distance) {
        List<Origin> origins = ValueSources.originsOf(distance);
        return origins.size() == 1
                && Math.abs(length.valueWith(origins.get(0), origins.get(0).value() + 1)
                                - length.value()
                                - (distance.valueWith(
                                                origins.get(0), origins.get(0).value() + 1)
                                        - distance.value()))
                        < 1e-9;
    }

    void blockers(Clause.RayTest ray) {
        SyntaxNode code = ray.site().node();
        if (ray.blockers().isEmpty()) {
            draft.unknown(
                    RulePart.Kind.BLOCKERS, code, "The ray's layer mask could not be followed, so every layer blocks.");
        } else {
            Amount mask = ray.blockers().get();
            // In "obstacles | targets" the designer's mask is the first, and the second only lets the ray reach the
            // target.
            Optional<Amount> targetMask =
                    view.targets().mask().filter(found -> view.clearWhen() == Sensor.ClearWhen.TARGET_FIRST);
            Optional<Origin> own = mask.origins().stream()
                    .filter(origin -> mask.origins().size() == 2
                            && targetMask
                                    .filter(found -> !found.origins().contains(origin)
                                            && ((int) (long) origin.value() | found.bits()) == mask.bits())
                                    .isPresent())
                    .findFirst();
            own.ifPresent(origin -> draft.set(Sensor.CLEAR_WHEN, Sensor.ClearWhen.BEFORE_BLOCKERS));
            draft.mask(Sensor.BLOCK_MASK, own.map(mask::narrowedTo).orElse(mask), code);
            draft.read(RulePart.Kind.BLOCKERS, code);
        }
        triggers(ray.cast().triggers(), code);
    }

    /** Sets whether triggers count, from a QueryTriggerInteraction. */
    void triggers(Amount interaction, SyntaxNode code) {
        draft.set(
                Sensor.TRIGGERS,
                interaction.bits() == 0 ? run.index().scene().physics().hitTriggers() : interaction.bits() == 2);
        boolean matters = run.index().colliders().stream()
                .anyMatch(collider -> collider.data().flag("m_IsTrigger", false));
        if (interaction.bits() == 0 && matters && !run.index().scene().physics().found()) {
            draft.part(
                    RulePart.Kind.BLOCKERS,
                    code,
                    "The project's physics settings were not found. Triggers are taken to stop rays, as they do by default.");
        }
    }
}
