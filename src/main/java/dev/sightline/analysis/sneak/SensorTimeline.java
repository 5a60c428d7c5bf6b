package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AudibilityQuery;
import dev.sightline.analysis.bulk.ListenerAtTick;
import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingScanner;
import dev.sightline.hearing.Listener;
import dev.sightline.nav.GridTimeline;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sliding window over the sensors' views and the listeners' ears on recent ticks, reaching as far back as the longest
 * edge takes to walk. Any number of threads may read it between calls of {@link #advance}, which is not thread-safe.
 * The listeners are numbered after the sensors.
 */
final class SensorTimeline {
    /**
     * A sphere that the search must avoid on one tick, because the agent was noticed there during verification although
     * the undisturbed patrols would not have noticed it.
     */
    record AvoidanceSphere(int tick, Vec3 position, double radius, int sensor) {}

    /** One thread's scratch space. */
    record Queries(VisibilityQuery visibility, AudibilityQuery audibility) {}

    static final int NO_SENSOR = -1;

    private final TargetProxy proxy;
    private final GridTimeline navigation;
    private final HearingScanner hearing;
    private final List<Listener> listeners;
    private final List<SensorName> names;
    private final @Nullable ListenerAtTick[] latestEars;
    private final List<List<ListenerAtTick>> listenersByTick = new ArrayList<>();

    private final PatrolPlayback playback;
    private final List<AvoidanceSphere> exclusions;
    private final List<List<SensorAtTick>> sensorsByTick = new ArrayList<>();
    private int firstTick;

    SensorTimeline(
            TargetProxy proxy, GridTimeline navigation, PatrolPlayback playback, List<AvoidanceSphere> exclusions) {
        this.proxy = proxy;
        this.navigation = navigation;
        hearing = new HearingScanner(Optional.of(navigation));
        Set<Integer> listening = AudibilityQuery.listenersOf(proxy).stream()
                .map(Listener::entity)
                .collect(Collectors.toSet());
        listeners = playback.listeners().stream()
                .filter(listener -> listening.contains(listener.entity()))
                .toList();
        latestEars = new ListenerAtTick[listeners.size()];
        names = Stream.concat(
                        playback.sensorNames().stream(),
                        listeners.stream().map(listener -> Blockers.hearingOf(proxy.level(), listener.entity())))
                .toList();
        this.playback = playback;
        this.exclusions = List.copyOf(exclusions);
    }

    /** The sensors and then the listeners, by their indices. */
    List<SensorName> names() {
        return names;
    }

    Queries newQueries() {
        return new Queries(new VisibilityQuery(proxy), new AudibilityQuery(proxy, hearing));
    }

    void advance(double keepFrom, int upTo) {
        while (firstTick + sensorsByTick.size() <= upTo) {
            int tick = firstTick + sensorsByTick.size();
            sensorsByTick.add(playback.sensorsAt(tick));
            listenersByTick.add(listeners.isEmpty() ? List.of() : listenersAt(tick));
        }
        int dropped = (int) Math.max(0, keepFrom - firstTick);
        sensorsByTick.subList(0, dropped).clear();
        listenersByTick.subList(0, dropped).clear();
        firstTick += dropped;
    }

    private List<ListenerAtTick> listenersAt(int tick) {
        World world = playback.worldAt(tick);
        List<ListenerAtTick> present = new ArrayList<>(listeners.size());
        for (int i = 0; i < listeners.size(); i++) {
            if (world.isPresent(listeners.get(i).entity())) {
                ListenerAtTick before = latestEars[i];
                ListenerAtTick now = new ListenerAtTick(
                        names.size() - listeners.size() + i,
                        listeners.get(i),
                        world,
                        tick,
                        navigation.epochOf(tick),
                        proxy);
                now = before != null && before.isStillValidFor(now) ? before : now;
                latestEars[i] = now;
                present.add(now);
            }
        }
        return present;
    }

    /** Returns the index of the first listener that would hear the proxy take a step, or {@link #NO_SENSOR}. */
    int firstListenerHearing(Queries queries, int tick, Vec3 position, Stance stance) {
        for (ListenerAtTick listener : listenersByTick.get(tick - firstTick)) {
            if (queries.audibility().hears(listener, position, stance)) {
                return listener.index();
            }
        }
        return NO_SENSOR;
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
    int firstSensorSeeing(Queries queries, int tick, Vec3 position, Stance stance) {
        for (SensorAtTick sensor : sensorsByTick.get(tick - firstTick)) {
            if (queries.visibility().sees(sensor, position, stance)) {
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
