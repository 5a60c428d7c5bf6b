package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.AudibilityQuery;
import dev.sightline.analysis.bulk.ListenerAtTick;
import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingScanner;
import dev.sightline.hearing.Listener;
import dev.sightline.nav.GridTimeline;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the patrols without the agent, and keeps each tick's {@link Hazard}s until it is told to drop them. Any number of
 * threads may read it between calls of {@link #advance}, which is not thread-safe.
 */
final class HazardTimeline {
    static final int NO_BLOCKER = -1;

    /** What one tick takes to keep, as measured: for each entity that can move, bones included, and for each sensor. */
    private static final long BYTES_PER_ENTITY = 260;

    private static final long BYTES_PER_SENSOR = 600;
    private static final long MAX_KEPT_BYTES = 4L << 30;

    /** The hazards of one tick. The listeners are apart, since they do not notice an agent that stands still. */
    private record Hazards(List<Hazard> always, List<Hazard> onSteps) {}

    private final TargetProxy proxy;
    private final GridTimeline navigation;
    private final HearingScanner hearing;
    private final AudibilityQuery audibility;
    private final PatrolPlayback playback;
    private final AgentBodies bodies;
    private final List<Listener> listeners;
    private final List<Blocker> blockers;
    private final List<Optional<Suspicion.Feed>> feeds;
    private final List<Hazard.Exclusion> exclusions;
    private final boolean cachesAnswers;
    private final @Nullable ListenerAtTick[] latestEars;
    private final List<Hazards> byTick = new ArrayList<>();
    private int firstTick;

    /**
     * Starts the patrols.
     *
     * @param cachesAnswers whether listeners remember their answers, which takes too much memory if all ticks are kept
     */
    HazardTimeline(
            SneakQuery query, GridTimeline navigation, List<Hazard.Exclusion> exclusions, boolean cachesAnswers) {
        this.navigation = navigation;
        this.exclusions = List.copyOf(exclusions);
        this.cachesAnswers = cachesAnswers;
        proxy = query.proxy();
        playback = new PatrolPlayback(proxy, Optional.of(navigation));
        hearing = new HearingScanner(Optional.of(navigation));
        audibility = new AudibilityQuery(proxy, hearing);
        bodies = new AgentBodies(query);
        Set<Integer> listening = AudibilityQuery.listenersOf(proxy).stream()
                .map(Listener::entity)
                .collect(Collectors.toSet());
        listeners = playback.listeners().stream()
                .filter(listener -> listening.contains(listener.entity()))
                .toList();
        latestEars = new ListenerAtTick[listeners.size()];
        Level level = proxy.level();
        blockers = Stream.of(
                        playback.sensorNames().stream().map(Blocker::of),
                        listeners.stream().map(listener -> Blocker.of(Blocker.Kind.HEARING, level, listener.entity())),
                        bodies.characters().stream().map(other -> Blocker.of(Blocker.Kind.BODY, level, other)))
                .flatMap(Function.identity())
                .toList();
        feeds = IntStream.range(0, playback.sensors().size())
                .mapToObj(sensor -> Suspicion.Feed.of(level, playback, sensor)
                        .filter(feed -> query.safety().allowsGlimpses()))
                .toList();
    }

    /** Throws {@link AnalysisException} if keeping so many ticks could take more than half of Java's memory. */
    static void checkMemory(Level level, long ticks) {
        long bytesPerTick = BYTES_PER_ENTITY * (1 + level.dynamicEntityIndices().count())
                + BYTES_PER_SENSOR * ResolvedSensor.allIn(level).size();
        long maxTicks = Math.min(MAX_KEPT_BYTES, Runtime.getRuntime().maxMemory() / 2) / bytesPerTick;
        if (ticks > maxTicks) {
            throw new AnalysisException("This search may have to keep the patrols of " + Phrases.count(ticks, "tick")
                    + ", and for this scene there is memory for " + Phrases.count(maxTicks, "tick")
                    + ". Reduce the ticks, of which a margin needs twice as many.");
        }
    }

    /** The sensors, then the listeners, and then the bodies, by their indices. */
    List<Blocker> blockers() {
        return blockers;
    }

    List<ResolvedSensor> sensors() {
        return playback.sensors();
    }

    /** The meter that a blocker fills, which must be a sensor that allows glimpses. */
    Suspicion.Feed feedOf(int blocker) {
        return feeds.get(blocker).orElseThrow();
    }

    Hazard.Queries newQueries() {
        return new Hazard.Queries(new VisibilityQuery(proxy), new AudibilityQuery(proxy, hearing));
    }

    /** Plays up to a tick, and drops the ticks before {@code keepFrom}. */
    void advance(double keepFrom, int upTo) {
        while (firstTick + byTick.size() <= upTo) {
            int tick = firstTick + byTick.size();
            byTick.add(new Hazards(sightsAndBodiesAt(tick), listenersAt(tick)));
        }
        int dropped = (int) Math.max(0, keepFrom - firstTick);
        byTick.subList(0, dropped).clear();
        firstTick += dropped;
    }

    private List<Hazard> sightsAndBodiesAt(int tick) {
        List<Hazard> hazards = new ArrayList<>();
        for (SensorAtTick sensor : playback.sensorsAt(tick)) {
            hazards.add(new Hazard.Sight(sensor, feeds.get(sensor.sensor()).isPresent()));
        }
        for (AgentBodies.Solid solid : bodies.in(playback.worldAt(tick))) {
            hazards.add(new Hazard.Contact(feeds.size() + listeners.size() + solid.character(), bodies, solid));
        }
        exclusions.stream().filter(exclusion -> exclusion.tick() == tick).forEach(hazards::add);
        return hazards;
    }

    private List<Hazard> listenersAt(int tick) {
        World world = playback.worldAt(tick);
        List<Hazard> present = new ArrayList<>(listeners.size());
        for (int i = 0; i < listeners.size(); i++) {
            if (world.isPresent(listeners.get(i).entity())) {
                ListenerAtTick before = latestEars[i];
                ListenerAtTick now = new ListenerAtTick(
                        feeds.size() + i, listeners.get(i), world, tick, navigation.epochOf(tick), proxy);
                now = before != null && before.isStillValidFor(now) ? before : now;
                latestEars[i] = now;
                present.add(new Hazard.Hearing(now, audibility.earshotOf(now), cachesAnswers));
            }
        }
        return present;
    }

    /** Returns a tick's listeners if {@code onSteps}, and otherwise its other hazards. */
    List<Hazard> at(int tick, boolean onSteps) {
        Hazards hazards = byTick.get(tick - firstTick);
        return onSteps ? hazards.onSteps() : hazards.always();
    }

    /** Returns a sensor's view on a tick on which it is present. */
    SensorAtTick sensorAt(int tick, int blocker) {
        for (Hazard hazard : at(tick, false)) {
            if (hazard instanceof Hazard.Sight sight && sight.blocker() == blocker) {
                return sight.sensor();
            }
        }
        throw new IllegalArgumentException("Sensor " + blocker + " is absent on tick " + tick + ".");
    }

    TargetProxy proxy() {
        return proxy;
    }

    /** Returns bounds that together hold every position at which the agent could not wait in a range of ticks. */
    Collection<Aabb> reachBounds(int from, int to) {
        Map<Integer, Aabb> byBlocker = new HashMap<>();
        for (int tick = from; tick <= to; tick++) {
            at(tick, false).forEach(hazard -> byBlocker.merge(hazard.blocker(), hazard.reach(), Aabb::union));
        }
        return byBlocker.values();
    }

    /** Returns the first sensor or body that would not let the agent be at a position, or {@link #NO_BLOCKER}. */
    int firstBlocking(Hazard.Queries queries, int tick, Vec3 position, Stance stance) {
        return firstOf(at(tick, false), queries, position, stance);
    }

    /** Returns the first listener that would hear the agent take a step, or {@link #NO_BLOCKER}. */
    int firstHearing(Hazard.Queries queries, int tick, Vec3 position, Stance stance) {
        return firstOf(at(tick, true), queries, position, stance);
    }

    /** Returns the first blocker of any kind that would notice a sample of a route, or {@link #NO_BLOCKER}. */
    int firstNoticing(Hazard.Queries queries, RouteSample sample) {
        int blocker = firstBlocking(queries, sample.tick(), sample.position(), sample.stance());
        return blocker == NO_BLOCKER && sample.steps()
                ? firstHearing(queries, sample.tick(), sample.position(), sample.stance())
                : blocker;
    }

    private static int firstOf(List<Hazard> hazards, Hazard.Queries queries, Vec3 position, Stance stance) {
        for (int i = 0; i < hazards.size(); i++) {
            if (hazards.get(i).notices(queries, position, stance)) {
                return hazards.get(i).blocker();
            }
        }
        return NO_BLOCKER;
    }
}
