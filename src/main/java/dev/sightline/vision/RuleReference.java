package dev.sightline.vision;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.ConvexDistance;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.scene.Sensor.RayEnd;
import dev.sightline.scene.Sensor.RayMode;
import dev.sightline.scene.Sensor.VolumeType;
import dev.sightline.world.Body;
import java.util.stream.IntStream;

/** Finds the volume that is nearest to what a rule covers, in which the {@code precise} method is the rule's reference. */
final class RuleReference {
    /** The angle of trigger volumes is found in steps of this many degrees. */
    private static final int ANGLE_STEP = 2;

    /** A ray straight ahead stands for a cone of at least this many degrees. */
    private static final double MIN_ANGLE = 1;

    private RuleReference() {}

    static Sensor of(SensorView view, SightRule rule) {
        double distance = Math.max(1e-3, Math.min(Range.WORLD_LIMIT, distanceOf(view, rule)));
        Sensor precise = VolumeMethodTraits.asPrecise(view.sensor())
                .with(Sensor.EYE_OFFSET, eyeOffsetOf(view))
                .with(Sensor.TRIGGERS, view.sensor().get(Sensor.TRIGGERS) && seeksOnlyTriggers(view))
                .with(Sensor.DISTANCE, distance)
                .with(
                        Sensor.DARK_SIGHT,
                        view.resolvedSensor().needsLight() ? view.sensor().get(Sensor.DARK_SIGHT) : 1.0)
                .with(Sensor.HALF_HEIGHT, Math.min(rule.halfHeight, distance));
        if (rule.testsAngle || rule.ray == RayMode.FAN) {
            return precise;
        }
        if (rule.ray == RayMode.AHEAD && rule.needsHit()) {
            double angle = 2 * Degrees.atan2(rule.rayRadius, distance / 2);
            return precise.with(Sensor.SHAPE, VolumeType.CONE).with(Sensor.ANGLE, Math.max(MIN_ANGLE, angle));
        }
        return rule.needsTrigger
                ? precise.with(Sensor.SHAPE, VolumeType.CONE).with(Sensor.ANGLE, angleOfTriggers(view, distance / 2))
                : precise;
    }

    /** A trigger that stops a game's ray hides nothing in truth, so triggers count only if the targets are triggers. */
    private static boolean seeksOnlyTriggers(SensorView view) {
        return view.targets().stream()
                .flatMap(target -> target.bodies().stream())
                .allMatch(Body::trigger);
    }

    /** The eye as a local point of the observer. It is raised a little, since precise is blind on top of a box. */
    private static Vec3 eyeOffsetOf(SensorView view) {
        Pose pose = view.world().pose(view.resolvedSensor().observer());
        return pose.localOffset(
                view.rayOrigin().plus(0, SensorView.RESTING_GAP, 0).minus(pose.position()));
    }

    private static double distanceOf(SensorView view, SightRule rule) {
        double distance =
                rule.measuresRange() || rule.range == RangeMode.RAY ? rule.distance : Double.POSITIVE_INFINITY;
        if (rule.needsHit() && (rule.rayEnd == RayEnd.DISTANCE || rule.rayEnd == RayEnd.FIXED)) {
            double byRay = rule.rayLength(0) + rule.rayRadius;
            distance = rule.range == RangeMode.RAY ? byRay : Math.min(distance, byRay);
        }
        if (rule.needsTrigger) {
            distance = Math.min(
                    distance,
                    view.triggerVolumes().stream()
                            .mapToDouble(volume -> furthest(volume.shape(), view.rayOrigin()))
                            .max()
                            .orElse(0));
        }
        return Double.isFinite(distance)
                ? distance
                : furthest(view.world().level().bounds().including(view.eye()).asBox(), view.rayOrigin());
    }

    private static double furthest(Shape shape, Vec3 from) {
        return shape instanceof Capsule capsule
                ? Math.max(
                                capsule.capCenter(1).distance(from),
                                capsule.capCenter(-1).distance(from))
                        + capsule.radius()
                : IntStream.range(0, 8)
                        .mapToDouble(
                                corner -> shape.orientedBounds().corner(corner).distance(from))
                        .max()
                        .orElseThrow();
    }

    /** The full angle of the narrowest cone that holds the trigger volumes, where they lie at least this far away. */
    private static double angleOfTriggers(SensorView view, double distance) {
        ConvexDistance gaps = new ConvexDistance();
        for (int offAxis = 180; offAxis > 0; offAxis -= ANGLE_STEP) {
            for (int roll = 0; roll < 360; roll += 15) {
                Vec3 side = Degrees.heading(roll).times(Degrees.sin(offAxis));
                Vec3 direction = view.frame().toWorld(new Vec3(side.x(), side.z(), Degrees.cos(offAxis)));
                Vec3 middle = view.rayOrigin().plusScaled(direction, 1.5 * distance);
                Capsule outerHalf = new Capsule(middle, Basis.withUp(direction), distance / 2, 0);
                for (Body volume : view.triggerVolumes()) {
                    if (gaps.between(outerHalf, volume.shape()) == 0) {
                        return Math.min(360, 2 * offAxis + ANGLE_STEP);
                    }
                }
            }
        }
        return ANGLE_STEP;
    }
}
