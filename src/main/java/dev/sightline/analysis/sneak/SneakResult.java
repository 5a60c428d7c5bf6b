package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The result of a sneak search: the earliest unseen and unheard route to a goal, or the reason why there is none.
 *
 * @param route the route to the goal, or else to as near it as the agent can get unseen
 * @param blockedBy the sensors and {@linkplain Blockers listeners} that block the way on from the route's end
 * @param metresLeft the distance from the route's end to the goal
 */
public record SneakResult(
        SneakQuery query,
        Optional<Failure> failure,
        SneakRoute route,
        List<SensorName> blockedBy,
        double metresLeft,
        String sentence) {
    private static final int MAX_VERIFICATIONS = 4;

    /**
     * Most routes take little longer than the shortest walk. A first pass limited to this multiple of that time, plus a
     * second, can prune most of the level.
     */
    private static final double FIRST_PASS_FACTOR = 1.1;

    public enum Failure {
        SEEN_AT_START,
        /** No path leads to the goal, even if sensors are ignored. */
        UNREACHABLE,
        WATCHED,
        /** Only listeners bar the way. */
        HEARD,
        OUT_OF_TIME,
        /**
         * Each route that was tried is seen or heard in the replay, because the guards act differently with the agent
         * there.
         */
        GUARDS_REACT
    }

    public boolean isFound() {
        return failure.isEmpty();
    }

    /** Returns a copy of the level in which the agent follows the route. */
    public Level level() {
        return LevelVariants.withEntity(query.level(), query.proxy().entity(), route::applyTo);
    }

    /**
     * Searches for a route and verifies it in the real simulation. If the agent is noticed there, that position is
     * excluded on that tick and the search runs again, a few times at most. Where crouching could matter
     * and was not allowed, a failure is followed by a search that allows it, to say whether it would help.
     *
     * @throws AnalysisException at once if the agent cannot walk, or the search would take too long
     */
    public static SneakResult search(SneakQuery query, GridTimeline navigation, Progress progress) {
        query.validate();
        SneakGraph graph = new SneakGraph(query, navigation, progress);
        boolean triesCrouching = !query.mayCrouch() && query.rewardsCrouching();
        SneakResult result = search(query, graph, navigation, triesCrouching ? progress.stage(0, 0.5) : progress);
        if (!triesCrouching
                || result.isFound()
                || result.blockedBy().isEmpty()
                || result.failure().equals(Optional.of(Failure.SEEN_AT_START))) {
            return result;
        }
        SneakResult crouched = search(
                new SneakQuery(query.proxy(), query.destination(), query.ticks(), true),
                graph,
                navigation,
                progress.stage(0.5, 1));
        return crouched.isFound()
                ? new SneakResult(
                        query,
                        result.failure(),
                        result.route(),
                        result.blockedBy(),
                        result.metresLeft(),
                        result.sentence() + " Crouching would help: it could arrive on tick "
                                + crouched.route().arrivalTick() + ".")
                : result;
    }

    private static SneakResult search(SneakQuery query, SneakGraph graph, GridTimeline navigation, Progress progress) {
        double[] distancesToGoal = graph.distancesToGoal();
        double shortestTicks = distancesToGoal[graph.origin()] / query.metresPerTick(false);
        double firstPassTicks = Math.min(query.ticks(), FIRST_PASS_FACTOR * shortestTicks + query.tickRate());
        List<SensorTimeline.AvoidanceSphere> exclusions = new ArrayList<>();
        for (boolean firstPass = shortestTicks <= firstPassTicks; ; ) {
            PatrolPlayback playback = new PatrolPlayback(query.proxy(), Optional.of(navigation));
            WorkLimit.checkVisibilityQueries(query.proxy().level(), playback.sensors(), graph.rules(), query.ticks());
            double deadline = firstPass ? firstPassTicks + 1 : Double.POSITIVE_INFINITY;
            SensorTimeline timeline = new SensorTimeline(query.proxy(), navigation, playback, exclusions);
            SafeIntervalSearch search = new SafeIntervalSearch(
                    query,
                    graph,
                    timeline,
                    firstPass
                            ? vertex -> deadline - distancesToGoal[vertex] / query.metresPerTick(false)
                            : vertex -> deadline);
            Optional<SearchNode> arrival = search.run(firstPass ? progress.stage(0, 0.2) : progress.stage(0.2, 0.9))
                    .filter(end -> end.time() < deadline);
            if (arrival.isEmpty() && firstPass) {
                firstPass = false;
                continue;
            }
            if (arrival.isEmpty()) {
                return new FailureDiagnosis(query, graph, search, timeline.names(), distancesToGoal).explain();
            }
            SneakRoute route = SneakRoute.endingAt(arrival.get(), query, graph, timeline.names());
            RouteVerifier.Detection detection = RouteVerifier.firstDetection(
                            query, route, navigation, progress.stage(0.9, 1))
                    .orElse(null);
            if (detection == null) {
                return new SneakResult(query, Optional.empty(), route, List.of(), 0, describe(query, route));
            }
            exclusions.add(new SensorTimeline.AvoidanceSphere(
                    detection.tick(),
                    detection.position(),
                    exclusions.size() * graph.rules().cellSize() + 1e-3,
                    timeline.names().indexOf(detection.sensor())));
            if (exclusions.size() == MAX_VERIFICATIONS) {
                boolean heard = Blockers.isListener(detection.sensor());
                SearchNode before = arrival.get().path().stream()
                        .filter(node -> node.time() < Math.max(1, detection.tick()))
                        .reduce((a, b) -> b)
                        .orElseThrow();
                return new SneakResult(
                        query,
                        Optional.of(Failure.GUARDS_REACT),
                        SneakRoute.endingAt(before, query, graph, timeline.names()),
                        List.of(detection.sensor()),
                        distancesToGoal[before.vertex()],
                        "No " + query.unnoticed() + " route was found: "
                                + (heard
                                        ? Blockers.listeners(query.level(), List.of(detection.sensor()))
                                        : detection.sensor().label())
                                + " acts differently with "
                                + query.agentName() + " in the level, and " + (heard ? "heard" : "saw")
                                + " it on each route tried, the last on tick "
                                + detection.tick() + ".");
            }
        }
    }

    private static String describe(SneakQuery query, SneakRoute route) {
        double waited = route.secondsWaited();
        return query.agentName() + " can arrive " + query.unnoticed() + " on tick " + route.arrivalTick() + ", after "
                + Numbers.brief(route.arrivalTick() / query.tickRate()) + " s and "
                + Numbers.metres(route.metres())
                + (waited == 0
                        ? ", without waiting."
                        : ", waiting " + Numbers.brief(waited) + " s"
                                + (route.waitsFor().isEmpty()
                                        ? "."
                                        : " for " + SensorName.list(route.waitsFor()) + "."));
    }
}
