package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner.SeenTarget;
import org.jspecify.annotations.Nullable;

/**
 * A target that a sensor's last scan saw. The rate and position are filled in only if the sensor feeds a brain.
 *
 * @param rate the fraction of the awareness meter that it fills each second
 * @param position where the target stood
 * @param factors the evidence for the rate, or null unless {@link Simulation#keepGainFactors} has asked for it
 */
public record SightStimulus(
        int target, double rate, Vec3 position, @Nullable GainFactors factors) implements Stimulus {

    /** {@code sighting} is what was {@code measured}, after the correction for close range. */
    static SightStimulus of(SensorView view, SeenTarget measured, SeenTarget sighting, boolean keepFactors) {
        double offAxis = sighting.bearing().offAxis();
        int target = sighting.target().entity();
        return new SightStimulus(
                target,
                rateOf(view, sighting),
                Stimulus.feetOf(
                        view.world().pose(target).position(), sighting.target().bounds()),
                keepFactors
                        ? new GainFactors(
                                view.sensor().get(Sensor.GAIN),
                                sighting.visibleFraction(),
                                distanceFactor(view, sighting),
                                angleFactor(view, sighting),
                                sighting.bearing().distance(),
                                offAxis,
                                sighting.visibleFraction() != measured.visibleFraction()
                                        || offAxis != measured.bearing().offAxis())
                        : null);
    }

    /** The fraction of the meter that a sighting fills each second. It must have been corrected for close range. */
    public static double rateOf(SensorView view, SeenTarget sighting) {
        return view.sensor().get(Sensor.GAIN)
                * sighting.visibleFraction()
                * distanceFactor(view, sighting)
                * angleFactor(view, sighting);
    }

    @Override
    public Sense sense() {
        return Sense.SIGHT;
    }

    @Override
    public double raised(double value, double seconds, Awareness settings) {
        return Math.min(1, value + rate * seconds);
    }

    private static double distanceFactor(SensorView view, SeenTarget sighting) {
        Sensor sensor = view.sensor();
        return falloff(sighting.bearing().distance() / view.volume().distance(), sensor.get(Sensor.GAIN_FAR), sensor);
    }

    private static double angleFactor(SensorView view, SeenTarget sighting) {
        double offAxis = sighting.bearing().offAxis();
        Sensor sensor = view.sensor();
        return falloff(
                offAxis == 0 ? 0 : 2 * offAxis / view.volume().horizontalAngle(), sensor.get(Sensor.GAIN_EDGE), sensor);
    }

    private static double falloff(double fraction, double gainAtLimit, Sensor sensor) {
        return 1 - (1 - gainAtLimit) * StrictMath.pow(Math.min(1, fraction), sensor.get(Sensor.FALLOFF));
    }
}
