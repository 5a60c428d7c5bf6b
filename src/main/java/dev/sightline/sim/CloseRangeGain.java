package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner;
import dev.sightline.vision.VisionScanner.Bearing;
import dev.sightline.vision.VisionScanner.SeenTarget;
import dev.sightline.world.Level;
import java.util.List;

/**
 * Corrects the measurements of a near target for the awareness meter. Such a target overflows the view, and its centre
 * lies far below the eye, so it would count as partly hidden and off to one side. It is given the angle, and the
 * fraction inside the view, that it would have further away in the same direction. What colliders hide stays hidden.
 */
public final class CloseRangeGain {
    /** The distance in XZ, in metres, at which a near target is measured again. */
    private static final double REFERENCE_DISTANCE = 5;

    /** The reference distance of a short sensor, as a fraction of its range. */
    private static final double MAX_FRACTION_OF_RANGE = 0.85;

    /**
     * The sensor with nothing to block, darken or conceal a target, which measures how much of a target is inside the
     * volume.
     */
    private final ResolvedSensor unblocked;

    public CloseRangeGain(Level level, ResolvedSensor sensor) {
        unblocked = ResolvedSensor.of(
                        level,
                        sensor.observer(),
                        sensor.sensor()
                                .with(Sensor.BLOCK_MASK, List.of())
                                .without(Sensor.MIN_VISIBLE)
                                .without(Sensor.MAX_CANDIDATES))
                .ignoringCover();
    }

    public SeenTarget corrected(SeenTarget seen, SensorView view, VisionScanner scanner) {
        Vec3 center = seen.target().bounds().center();
        Vec3 offset = center.minus(view.eye());
        double reference = Math.min(
                REFERENCE_DISTANCE, MAX_FRACTION_OF_RANGE * view.volume().distance());
        if (offset.length() >= reference) {
            return seen;
        }
        Vec3 level = offset.withY(0);
        Vec3 away = (level.length() > 1e-9 ? level : view.frame().forward().withY(0))
                .normalised()
                .times(reference - level.length());
        double offAxis = Math.min(seen.bearing().offAxis(), view.volume().offAxis(view.toLocal(center.plus(away))));
        double fraction = seen.visibleFraction();
        if (fraction < 1 && !view.sensor().isRule()) {
            double near = fractionInVolume(seen, view, Vec3.ZERO, scanner);
            double far = near > 0 && near < 1 ? fractionInVolume(seen, view, away.times(-1), scanner) : 0;
            fraction = far > near ? Math.min(1, fraction / near) * far : fraction;
        }
        return new SeenTarget(
                seen.target(), fraction, new Bearing(seen.bearing().distance(), offAxis));
    }

    private double fractionInVolume(SeenTarget seen, SensorView view, Vec3 eyeShift, VisionScanner scanner) {
        SensorView shifted = new SensorView(
                view.world(),
                unblocked,
                view.eye().plus(eyeShift),
                view.frame(),
                view.overlapBox().translated(eyeShift),
                view.pivot().plus(eyeShift),
                List.of());
        return scanner.visibleFraction(shifted, seen.target());
    }
}
