package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One route's exact probes, for its position and stance on every tick. They decide what margin it really has. */
final class RouteProbes {
    /** Positions that differ only by rounding share a probe. */
    private static final int DECIMALS = 9;

    /**
     * A probe, and the ticks for which the agent is on it.
     *
     * @param walk the walk that it belongs to or, if it {@code waits}, that follows it
     */
    record Visit(
            int from, int to, Vec3 position, ProbeHistory history, boolean steps, EdgeTraversal walk, boolean waits) {}

    /**
     * A visit on which the agent could be noticed.
     *
     * @param conflict what bars it, or nothing if the glimpses up to it would make {@code blocker} suspicious
     */
    record Violation(Visit visit, int blocker, Optional<ProbeHistory.Conflict> conflict) {}

    private final SneakQuery query;
    private final ProbeCache cache;
    private final List<Visit> visits = new ArrayList<>();

    RouteProbes(SneakQuery query, SneakGraph graph, ProbeCache cache, SearchNode end) {
        this.query = query;
        this.cache = cache;
        List<SearchNode> path = end.path();
        for (int i = 1; i < path.size(); i++) {
            SearchNode from = path.get(i - 1);
            SearchNode to = path.get(i);
            EdgeTraversal walk = EdgeTraversal.repeating(query, graph, to, from, to.departure());
            Vec3 position = graph.position(from.vertex());
            if (i == 1) {
                add(List.of(new RouteSample(0, position, query.proxy().authoredStance(false), false)), walk);
            }
            int firstWaiting = (int) Math.floor(from.time()) + 1;
            if (firstWaiting <= walk.departure()) {
                ProbeHistory history = cache.historiesOf(
                                List.of(probeOf(position, new Stance(from.yaw(), query.mayCrouch()))))
                        .get(0);
                visits.add(new Visit(firstWaiting, (int) walk.departure(), position, history, false, walk, true));
            }
            add(walk.samples(), walk);
            if (i + 1 == path.size() || path.get(i + 1).waitBefore() > 0) {
                add(walk.samplesOnStopping(), walk);
            }
        }
    }

    private static ProbeCache.Probe probeOf(Vec3 position, Stance stance) {
        return new ProbeCache.Probe(
                new Vec3(
                        Numbers.round(position.x(), DECIMALS),
                        Numbers.round(position.y(), DECIMALS),
                        Numbers.round(position.z(), DECIMALS)),
                List.of(new Stance(Numbers.round(stance.yaw(), DECIMALS), stance.crouched())));
    }

    private void add(List<RouteSample> samples, EdgeTraversal walk) {
        List<ProbeHistory> histories = cache.historiesOf(samples.stream()
                .map(sample -> probeOf(sample.position(), sample.stance()))
                .toList());
        for (int i = 0; i < samples.size(); i++) {
            RouteSample sample = samples.get(i);
            visits.add(new Visit(
                    sample.tick(), sample.tick(), sample.position(), histories.get(i), sample.steps(), walk, false));
        }
    }

    /** Returns the visits that would be noticed within a margin of so many ticks, lazily and in order. */
    Stream<Violation> violations(int margin, double maxLoad) {
        return Stream.concat(
                visits.stream().flatMap(visit -> conflictOf(visit, margin).stream()),
                Stream.of(margin)
                        .filter(ticks -> query.safety().allowsGlimpses())
                        .flatMap(ticks -> firstSuspicious(ticks, maxLoad).stream()));
    }

    private static Optional<Violation> conflictOf(Visit visit, int margin) {
        return Optional.ofNullable(
                        visit.history().lastConflict(visit.from() - margin, visit.to() + margin, visit.steps()))
                .map(conflict -> new Violation(visit, conflict.blocker(), Optional.of(conflict)));
    }

    /** Returns the visits on which the agent could be glimpsed within a margin. */
    List<Visit> glimpsed(int margin) {
        return visits.stream()
                .filter(visit ->
                        visit.history().firstWatched(visit.from() - margin, visit.to() + margin) != ProbeHistory.NEVER)
                .toList();
    }

    private Optional<Violation> firstSuspicious(int margin, double maxLoad) {
        Suspicion suspicion = Suspicion.NONE;
        // No time has passed on tick 0, and a tick that two visits share is charged once.
        int charged = -1;
        for (Visit visit : visits) {
            for (int tick = Math.max(charged + 1, visit.from()); tick <= visit.to(); tick++) {
                suspicion = suspicion.after(
                        Math.min(1, tick) / query.tickRate(),
                        margin == 0
                                ? visit.history().exactGains(tick)
                                : visit.history().highestGains(tick - margin, tick + margin));
                if (suspicion.load() >= maxLoad) {
                    Visit until = new Visit(
                            tick, tick, visit.position(), visit.history(), visit.steps(), visit.walk(), visit.waits());
                    return Optional.of(new Violation(until, suspicion.blocker(), Optional.empty()));
                }
                charged = tick;
            }
        }
        return Optional.empty();
    }

    /** Measures the route's margin, which is known to be at least {@code known} ticks. */
    RouteMargin measure(int known, double maxLoad) {
        int margin = MonotoneSearch.largestFromBelow(
                known,
                query.maxMarginTicks(),
                1,
                ticks -> violations(ticks, maxLoad).findAny().isEmpty());
        return new RouteMargin(
                margin == query.maxMarginTicks()
                        ? Optional.empty()
                        : violations(margin + 1, maxLoad).findFirst().map(found -> momentOf(found, margin + 1)),
                query.tickRate());
    }

    /** The visit was safe in a window of one tick less, so it is noticed at one end of this one. */
    private RouteMargin.Moment momentOf(Violation violation, int margin) {
        Visit visit = violation.visit();
        boolean isLater = violation
                .conflict()
                .map(conflict -> conflict.tick() > visit.to())
                .orElseGet(() -> rateOn(visit, visit.to() + margin) >= rateOn(visit, visit.from() - margin));
        int tick = isLater ? visit.to() : visit.from();
        return new RouteMargin.Moment(
                tick,
                visit.position(),
                cache.timeline().blockers().get(violation.blocker()),
                isLater ? tick + margin : tick - margin);
    }

    private double rateOn(Visit visit, int tick) {
        return tick < 0
                ? 0
                : visit.history().highestGains(tick, tick).stream()
                        .mapToDouble(Suspicion.Gain::rate)
                        .sum();
    }
}
