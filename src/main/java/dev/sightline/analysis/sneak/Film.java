package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Lookout;
import dev.sightline.analysis.bulk.Patrols;
import dev.sightline.analysis.bulk.Spotter;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A sliding window over the sensors' views on recent ticks, reaching as far back as the longest edge takes to walk. Any
 * number of threads may read it between calls of {@link #wind}, which is not thread-safe.
 */
final class Film {
    /**
     * A sphere that the search must avoid on one tick, because the agent was seen there during verification although
     * the undisturbed patrols would not have seen it.
     */
    record Mishap(int tick, Vec3 place, double radius, int sensor) {}

    static final int NOBODY = -1;

    private final Patrols patrols;
    private final List<Mishap> mishaps;
    private final List<List<Lookout>> frames = new ArrayList<>();
    private int firstTick;

    Film(Patrols patrols, List<Mishap> mishaps) {
        this.patrols = patrols;
        this.mishaps = List.copyOf(mishaps);
    }

    void wind(double keepFrom, int upTo) {
        while (firstTick + frames.size() <= upTo) {
            frames.add(patrols.on(firstTick + frames.size()));
        }
        int dropped = (int) Math.max(0, keepFrom - firstTick);
        frames.subList(0, dropped).clear();
        firstTick += dropped;
    }

    /** Returns bounds that together contain every position at which the proxy could be seen in a range of ticks. */
    List<Aabb> reaches(int from, int to) {
        Map<Integer, Aabb> bySensor = new HashMap<>();
        for (int tick = from; tick <= to; tick++) {
            frames.get(tick - firstTick)
                    .forEach(lookout -> bySensor.merge(lookout.sensor(), lookout.reach(), Aabb::union));
        }
        return Stream.concat(
                        bySensor.values().stream(),
                        mishaps.stream()
                                .map(mishap ->
                                        Aabb.around(mishap.place(), Vec3.ZERO).grown(mishap.radius())))
                .toList();
    }

    /** Returns the index of the first sensor that would see the proxy, or {@link #NOBODY}. */
    int whoSees(Spotter spotter, int tick, Vec3 position, Stance stance) {
        for (Lookout lookout : frames.get(tick - firstTick)) {
            if (spotter.sees(lookout, position, stance)) {
                return lookout.sensor();
            }
        }
        for (Mishap mishap : mishaps) {
            if (mishap.tick() == tick && mishap.place().distance(position) <= mishap.radius()) {
                return mishap.sensor();
            }
        }
        return NOBODY;
    }
}
