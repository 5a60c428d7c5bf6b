package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Answers queries on one {@link SneakGraph}. It has a route planned against the undisturbed patrols, and verifies it in
 * the real simulation. If the agent is noticed there, that place is excluded on that tick and another route is planned, a
 * few times at most.
 *
 * <p>The earliest unseen route comes from {@link SafeIntervalSearch}, which needs little memory however long the run, and
 * knows why it fails. A route with a margin or with glimpses comes from {@link MarginPlanner}. If that finds none, the
 * earliest search gives the reason.
 */
final class SneakSearch {
    private static final int MAX_VERIFICATIONS = 4;

    /**
     * Most routes take little longer than the shortest walk. A first pass limited to this multiple of that time, plus a
     * second, can prune most of the level.
     */
    private static final double FIRST_PASS_FACTOR = 1.1;

    /** Meters reach their thresholds with a tolerance, so a route stays a little below. */
    private static final double MAX_LOAD = 1 - 1e-6;

    private final SneakGraph graph;
    private final GridTimeline navigation;
    private final double[] distancesToGoal;

    SneakSearch(SneakGraph graph, GridTimeline navigation) {
        this.graph = graph;
        this.navigation = navigation;
        distancesToGoal = graph.distancesToGoal();
    }

    SneakResult answer(SneakQuery query, Progress progress) {
        if (!query.safety().measuresMargin() && !query.safety().allowsGlimpses()) {
            return earliest(query, query, progress);
        }
        Optional<SneakResult> planned = plan(query, query, progress.stage(0, 0.8));
        if (planned.isEmpty()
                && query.safety().allowsGlimpses()
                && query.safety().measuresMargin()) {
            planned = plan(query, query.with(query.safety().neverSeen()), progress.stage(0.8, 0.9));
        }
        if (planned.isPresent() && !planned.get().failure().equals(Optional.of(SneakResult.Failure.GUARDS_REACT))) {
            return planned.get();
        }
        SneakResult earliest = earliest(query, query.with(Safety.EARLIEST), progress.stage(0.9, 1));
        if (planned.isEmpty()) {
            return earliest;
        }
        return earliest.isFound()
                ? earliest.followedBy(
                        "This is the earliest route, and may not be the safest: safer ones were tried, but "
                                + Blocker.list(planned.get().blockedBy()) + " acted differently with "
                                + query.agentName()
                                + " in the level.")
                : planned.get();
    }

    private HazardTimeline newTimeline(SneakQuery query, List<Hazard.Exclusion> exclusions, boolean keepsFewTicks) {
        HazardTimeline timeline = new HazardTimeline(query, navigation, exclusions, keepsFewTicks);
        WorkLimit.checkVisibilityQueries(query.level(), timeline.sensors(), graph.rules(), query.horizon());
        return timeline;
    }

    /** Each attempt excludes a wider place. Nothing can be excluded for a blocker that the undisturbed patrols lack. */
    private Optional<Hazard.Exclusion> exclusionOf(
            RouteVerifier.Detection detection, int attempt, HazardTimeline timeline) {
        return Optional.of(timeline.blockers().indexOf(detection.blocker()))
                .filter(blocker -> blocker >= 0)
                .map(blocker -> new Hazard.Exclusion(
                        blocker,
                        detection.tick(),
                        detection.position(),
                        attempt * graph.rules().cellSize() + 1e-3));
    }

    /**
     * Plans for the query {@code planned}, which may be stricter than the one that is {@code asked}. Guards may react to
     * a glimpse, for instance by turning to it, so a route that then makes one suspicious is followed by one with fewer.
     */
    private Optional<SneakResult> plan(SneakQuery asked, SneakQuery planned, Progress progress) {
        List<Hazard.Exclusion> exclusions = new ArrayList<>();
        double maxLoad = MAX_LOAD;
        for (int attempt = 0; attempt < MAX_VERIFICATIONS; attempt++) {
            Progress stage = progress.stage(1 - Math.pow(0.2, attempt), 1 - Math.pow(0.2, attempt + 1));
            HazardTimeline timeline = newTimeline(planned, exclusions, false);
            MarginPlanner planner = new MarginPlanner(planned, graph, distancesToGoal, timeline, maxLoad, stage);
            MarginPlanner.Plan plan = planner.plan().orElse(null);
            if (plan == null) {
                break;
            }
            Optional<RouteMargin> margin =
                    asked.safety().measuresMargin() ? Optional.of(planner.measure(plan)) : Optional.empty();
            SneakRoute route = SneakRoute.endingAt(plan.end(), asked, graph, timeline.blockers());
            RouteVerifier.Replay replay = RouteVerifier.replay(planned, route, navigation, stage.stage(1, 1));
            if (replay.detection().isEmpty()) {
                return Optional.of(SneakWording.withTimeLimitNote(arrived(asked, route, margin, replay)));
            }
            if (attempt + 1 == MAX_VERIFICATIONS && !planned.safety().allowsGlimpses()) {
                return Optional.of(
                        guardsReact(asked, plan.end(), replay.detection().get(), timeline));
            }
            exclusionOf(replay.detection().get(), attempt, timeline).ifPresent(exclusions::add);
            maxLoad /= 2;
        }
        return Optional.empty();
    }

    /** Finds the earliest route for the query {@code unseen}, and words the answer for the one that is {@code asked}. */
    private SneakResult earliest(SneakQuery asked, SneakQuery unseen, Progress progress) {
        double metresPerTick = unseen.metresPerTick(false);
        double shortestTicks = distancesToGoal[graph.origin()] / metresPerTick;
        double firstPassTicks = Math.min(unseen.ticks(), FIRST_PASS_FACTOR * shortestTicks + unseen.tickRate());
        List<Hazard.Exclusion> exclusions = new ArrayList<>();
        int attempt = 0;
        for (boolean firstPass = shortestTicks <= firstPassTicks; ; ) {
            double deadline = firstPass ? firstPassTicks + 1 : Double.POSITIVE_INFINITY;
            HazardTimeline timeline = newTimeline(unseen, exclusions, true);
            SafeIntervalSearch search = new SafeIntervalSearch(
                    unseen,
                    graph,
                    timeline,
                    firstPass ? vertex -> deadline - distancesToGoal[vertex] / metresPerTick : vertex -> deadline);
            Optional<SearchNode> arrival = search.run(firstPass ? progress.stage(0, 0.2) : progress.stage(0.2, 0.85))
                    .filter(end -> end.time() < deadline);
            if (arrival.isEmpty() && firstPass) {
                firstPass = false;
                continue;
            }
            if (arrival.isEmpty()) {
                return SneakWording.withMeterNotes(
                        new FailureDiagnosis(asked, graph, search, timeline.blockers(), distancesToGoal).explain());
            }
            SearchNode end = WaitMerger.merge(
                            unseen,
                            graph,
                            arrival.get(),
                            () -> StepCheck.withoutMargin(unseen, graph, newTimeline(unseen, exclusions, true)),
                            progress.stage(0.85, 0.9))
                    .orElse(arrival.get());
            RouteVerifier.Replay replay = replay(unseen, end, timeline, progress.stage(0.9, 0.95));
            if (replay.detection().isPresent() && !SearchNode.haveSameRoute(end, arrival.get())) {
                end = arrival.get();
                replay = replay(unseen, end, timeline, progress.stage(0.95, 1));
            }
            if (replay.detection().isEmpty()) {
                return arrived(
                        asked,
                        SneakRoute.endingAt(end, asked, graph, timeline.blockers()),
                        marginOf(asked, end, progress.stage(1, 1)),
                        replay);
            }
            exclusionOf(replay.detection().get(), attempt, timeline).ifPresent(exclusions::add);
            attempt++;
            if (attempt == MAX_VERIFICATIONS) {
                return guardsReact(asked, end, replay.detection().get(), timeline);
            }
        }
    }

    private RouteVerifier.Replay replay(SneakQuery query, SearchNode end, HazardTimeline timeline, Progress progress) {
        return RouteVerifier.replay(
                query, SneakRoute.endingAt(end, query, graph, timeline.blockers()), navigation, progress);
    }

    private Optional<RouteMargin> marginOf(SneakQuery query, SearchNode end, Progress progress) {
        if (!query.safety().measuresMargin()) {
            return Optional.empty();
        }
        ProbeCache cache = new ProbeCache(newTimeline(query, List.of(), false), progress);
        return Optional.of(new RouteProbes(query, graph, cache, end).measure(0, MAX_LOAD));
    }

    /** The result for a route that reaches the goal, which may yet be too tight. */
    private static SneakResult arrived(
            SneakQuery query, SneakRoute route, Optional<RouteMargin> margin, RouteVerifier.Replay replay) {
        if (margin.isPresent() && margin.get().ticks().orElse(Integer.MAX_VALUE) < query.marginTicks()) {
            return new SneakResult(
                    query,
                    Optional.of(SneakResult.Failure.TOO_TIGHT),
                    route,
                    List.of(margin.get().tightest().orElseThrow().blocker()),
                    0,
                    margin,
                    SneakWording.tooTight(query, route, margin.get()));
        }
        return SneakWording.withMeterNotes(new SneakResult(
                query,
                Optional.empty(),
                route,
                List.of(),
                0,
                margin,
                SneakWording.found(query, route, margin, replay)));
    }

    private SneakResult guardsReact(
            SneakQuery query, SearchNode end, RouteVerifier.Detection detection, HazardTimeline timeline) {
        SearchNode before = end.path().stream()
                .filter(node -> node.time() < Math.max(1, detection.tick()))
                .reduce((a, b) -> b)
                .orElseThrow();
        return new SneakResult(
                query,
                Optional.of(SneakResult.Failure.GUARDS_REACT),
                SneakRoute.endingAt(before, query, graph, timeline.blockers()),
                List.of(detection.blocker()),
                distancesToGoal[before.vertex()],
                Optional.empty(),
                SneakWording.guardsReact(query, detection));
    }
}
