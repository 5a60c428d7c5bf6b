package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Vec3;
import dev.sightline.sim.CloseRangeGain;
import dev.sightline.sim.SightStimulus;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.vision.VisionScanner;
import dev.sightline.vision.VisionScanner.SeenTarget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures how fast a sensor would fill an awareness meter with a proxy at a given position and stance, by the same
 * code as the simulation. It does not ask whether the sensor feeds a meter: {@link PatrolPlayback#brainOf} does. Not
 * thread-safe.
 */
public final class GainQuery {
    private final TargetProxy proxy;
    private final VisionScanner scanner;
    private final List<SensorCache> caches = new ArrayList<>();

    /**
     * What one scan gives one meter. A sensor keeps a meter for each collider of the proxy, unless it lists its targets.
     *
     * @param target the entity that the meter is kept for
     * @param rate the fraction of the meter that is filled each second, which may be 0 for a target that is seen
     */
    public record Gain(int target, double rate) {}

    /** Keeps what the latest query to one sensor prepared, since the next one usually repeats its view or stance. */
    private final class SensorCache {
        private @Nullable CloseRangeGain closeRange;
        private @Nullable SensorAtTick sensor;
        private @Nullable ProxySight sight;
        private @Nullable Stance stance;
        private List<Target> targets = List.of();

        @SuppressWarnings("ReferenceEquality") // An instance is reused while it gives the same answers.
        List<Gain> query(SensorAtTick newSensor, Vec3 position, Stance newStance, boolean measureFractions) {
            SensorView base = newSensor.baseView();
            if (closeRange == null) {
                closeRange = new CloseRangeGain(base.world().level(), base.resolvedSensor());
            }
            if (newSensor != sensor || sight == null) {
                sensor = newSensor;
                sight = new ProxySight(newSensor.view(), proxy, scanner);
            }
            if (!newStance.equals(stance)) {
                stance = newStance;
                targets = proxy.separateTargets(newSensor.view(), newStance);
            }
            List<SeenTarget> seen = sight.measure(targets, position, measureFractions);
            Gain[] gains = new Gain[seen.size()];
            for (int i = 0; i < gains.length; i++) {
                gains[i] = new Gain(
                        seen.get(i).target().entity(),
                        SightStimulus.rateOf(base, closeRange.corrected(seen.get(i), base, scanner)));
            }
            return List.of(gains);
        }
    }

    public GainQuery(TargetProxy proxy) {
        this(proxy, new VisionScanner());
    }

    public GainQuery(TargetProxy proxy, VisionScanner scanner) {
        this.proxy = proxy;
        this.scanner = scanner;
    }

    /** Returns the fraction that the sensor would fill each second of the meter that fills fastest, or 0 if unseen. */
    public double rate(SensorAtTick sensor, Vec3 position, Stance stance) {
        double fastest = 0;
        for (Gain gain : gains(sensor, position, stance)) {
            fastest = Math.max(fastest, gain.rate());
        }
        return fastest;
    }

    /** Returns a gain for each part of the proxy that the sensor would see. */
    public List<Gain> gains(SensorAtTick sensor, Vec3 position, Stance stance) {
        return query(sensor, position, stance, true);
    }

    /**
     * Returns the same parts as {@link #gains}, with the rates that they would have if they were wholly visible. These
     * are upper bounds, and cost no more than a test of visibility.
     */
    public List<Gain> maxGains(SensorAtTick sensor, Vec3 position, Stance stance) {
        return query(sensor, position, stance, false);
    }

    private List<Gain> query(SensorAtTick sensor, Vec3 position, Stance stance, boolean measureFractions) {
        if (!sensor.mightSee(proxy.cylinder(stance.crouched()), position)) {
            return List.of();
        }
        while (caches.size() <= sensor.sensor()) {
            caches.add(new SensorCache());
        }
        return caches.get(sensor.sensor()).query(sensor, position, stance, measureFractions);
    }
}
