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

/** The sensors on the latest ticks, as far back as the longest step lasts. Any thread may read it between two winds. */
final class Film {
    /** A place at which a replay was seen although the undisturbed patrols would not have seen it. */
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

    /** Bounds that between them hold every place at which the figure could be seen on some ticks. */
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

    /** The first sensor that would see the figure, or {@link #NOBODY}. */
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
