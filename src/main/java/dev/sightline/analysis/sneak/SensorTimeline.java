package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A sliding window over the sensors' views on recent ticks, reaching as far back as the longest edge takes to walk. Any
 * number of threads may read it between calls of {@link #advance}, which is not thread-safe.
 */
final class SensorTimeline {
    /**
     * A sphere that the search must avoid on one tick, because the agent was seen there during verification although
     * the undisturbed patrols would not have seen it.
     */
    record AvoidanceSphere(int tick, Vec3 position, double radius, int sensor) {}

    static final int NO_SENSOR = -1;

    private final PatrolPlayback playback;
    private final List<AvoidanceSphere> exclusions;
    private final List<List<SensorAtTick>> sensorsByTick = new ArrayList<>();
    private int firstTick;

    SensorTimeline(PatrolPlayback playback, List<AvoidanceSphere> exclusions) {
        this.playback = playback;
        this.exclusions = List.copyOf(exclusions);
    }

    void advance(double keepFrom, int upTo) {
        while (firstTick + sensorsByTick.size() <= upTo) {
            sensorsByTick.add(playback.sensorsAt(firstTick + sensorsByTick.size()));
        }
        int dropped = (int) Math.max(0, keepFrom - firstTick);
        sensorsByTick.subList(0, dropped).clear();
        firstTick += dropped;
    }

    /** Returns bounds that together contain every position at which the proxy could be seen in a range of ticks. */
    List<Aabb> reachBounds(int from, int to) {
        Map<Integer, Aabb> bySensor = new HashMap<>();
        for (int tick = from; tick <= to; tick++) {
            sensorsByTick
                    .get(tick - firstTick)
                    .forEach(sensor -> bySensor.merge(sensor.sensor(), sensor.reach(), Aabb::union));
        }
        return Stream.concat(
                        bySensor.values().stream(),
                        exclusions.stream()
                                .map(exclusion -> Aabb.around(exclusion.position(), Vec3.ZERO)
                                        .expanded(exclusion.radius())))
                .toList();
    }

    /** Returns the index of the first sensor that would see the proxy, or {@link #NO_SENSOR}. */
    int firstSensorSeeing(VisibilityQuery visibility, int tick, Vec3 position, Stance stance) {
        for (SensorAtTick sensor : sensorsByTick.get(tick - firstTick)) {
            if (visibility.sees(sensor, position, stance)) {
                return sensor.sensor();
            }
        }
        for (AvoidanceSphere exclusion : exclusions) {
            if (exclusion.tick() == tick && exclusion.position().distance(position) <= exclusion.radius()) {
                return exclusion.sensor();
            }
        }
        return NO_SENSOR;
    }
}
