package dev.sightline.vision;

import dev.sightline.scene.Sensor;
import java.util.List;

/** The traits of the methods that look for a target within the sensor's volume. */
enum VolumeMethodTraits implements MethodTraits {
    PRECISE,
    POINTS,
    FOUR_CORNERS,
    CLOSEST_POINT;

    @Override
    public Reach reachOf(SensorView view) {
        return switch (this) {
            case PRECISE, POINTS -> new VolumeReach(view);
            case FOUR_CORNERS -> new VolumeReach.OfPlaneTest(view);
            case CLOSEST_POINT -> new VolumeReach.OfOverlapBox(view);
        };
    }

    /**
     * Games flatten a closest-point sector to save work, not because guards cannot look down, so its reference has at
     * least the default height.
     */
    @Override
    public Sensor preciseReference(SensorView view) {
        Sensor sensor = view.sensor();
        Sensor precise = asPrecise(sensor);
        return this != CLOSEST_POINT
                ? precise
                : precise.with(
                        Sensor.HALF_HEIGHT,
                        Math.max(
                                sensor.get(Sensor.HALF_HEIGHT),
                                Sensor.HALF_HEIGHT.defaultValue().orElseThrow()));
    }

    /** The same sensor with the precise method, and without the settings that are flaws of a game's check. */
    static Sensor asPrecise(Sensor sensor) {
        return sensor.with(Sensor.METHOD, Sensor.Method.PRECISE)
                .with(Sensor.MAX_CANDIDATES, 0L)
                .with(Sensor.MIN_VISIBLE, sensor.method().measuresFraction() ? sensor.get(Sensor.MIN_VISIBLE) : 0.0);
    }

    @Override
    public boolean isExact() {
        return this == PRECISE;
    }

    @Override
    public boolean sharesRaysAmongTargets() {
        return this == CLOSEST_POINT;
    }

    @Override
    public boolean usesPivots() {
        return false;
    }

    @Override
    public List<Integer> aimEntities() {
        return List.of();
    }
}
