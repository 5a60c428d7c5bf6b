package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;

/**
 * Finds a route with a margin, or the one with the largest, by lazy search. {@link MarginSearch} plans on optimistic
 * {@link GraphProbes}, and {@link RouteProbes} then judges that one route exactly. Wherever it proves unsafe, probes are
 * added and the search runs again. So a margin that the search fails at is out of reach, and a route that is returned has
 * the margin that it claims. Not thread-safe.
 */
final class MarginPlanner {
    /** The search gives up after so many rounds. Each round refines more widely, so few are ever needed. */
    private static final int MAX_ROUNDS = 400;

    /** The refined region around an unsafe edge grows by a cell after this many rounds. */
    private static final double ROUNDS_PER_CELL = 3;

    /** The first search allows this many seconds more than the shortest walk, and each later one four times as many. */
    private static final double FIRST_SLACK_SECONDS = 2;

    /** Where the probes of a refined edge understate a meter, the search aims this much lower. */
    private static final double LOAD_STEP = 0.98;

    private static final int MAX_MERGE_ATTEMPTS = 8;
    private static final double PROGRESS_PER_SEARCH = 0.07;

    /** A route, and a margin in ticks that it has been found to have. */
    record Plan(SearchNode end, int margin) {}

    private final SneakQuery query;
    private final SneakGraph graph;
    private final double[] distancesToGoal;
    private final Progress progress;
    private final ProbeCache cache;

    /** The {@link Suspicion#load} that a route must stay below and, next, that the search aims below. */
    private final double maxLoad;

    private double aimedLoad;
    private GraphProbes probes;
    private int rounds;

    /** Nobody knows how many searches it will take, so each closes a part of what is left. */
    private final AtomicInteger searches = new AtomicInteger();

    MarginPlanner(
            SneakQuery query,
            SneakGraph graph,
            double[] distancesToGoal,
            HazardTimeline timeline,
            double maxLoad,
            Progress progress) {
        this.query = query;
        this.graph = graph;
        this.distancesToGoal = distancesToGoal;
        this.maxLoad = maxLoad;
        this.progress = ignored -> progress.report(1 - Math.pow(1 - PROGRESS_PER_SEARCH, searches.get()));
        cache = new ProbeCache(timeline, this.progress);
        probes = new GraphProbes(query, graph, cache);
        aimedLoad = maxLoad;
    }

    /** Returns the route that the query asks for. If none has the margin, it is the one that comes nearest. */
    Optional<Plan> plan() {
        Optional<Plan> earliest = query.safety().safest() ? Optional.empty() : earliest(query.marginTicks());
        if (earliest.isEmpty() && !query.safety().safest() && query.marginTicks() > 0) {
            // Starting afresh gives the very route that asking for the safest would, so the two never disagree.
            probes = new GraphProbes(query, graph, cache);
            aimedLoad = maxLoad;
            rounds = 0;
        }
        return earliest.or(() -> query.safety().measuresMargin() ? safest() : Optional.empty())
                .map(this::withFewWaits);
    }

    RouteMargin measure(Plan plan) {
        return new RouteProbes(query, graph, cache, plan.end()).measure(plan.margin(), maxLoad);
    }

    private MarginCheck checkOf(int margin) {
        return new MarginCheck(query, graph, probes, margin, aimedLoad);
    }

    private Optional<SearchNode> search(int margin, double lastTick) {
        searches.incrementAndGet();
        return new MarginSearch(checkOf(margin), distancesToGoal, lastTick).run(progress);
    }

    private Optional<Plan> earliest(int margin) {
        double shortest = distancesToGoal[graph.origin()] / query.metresPerTick(false);
        double slack = FIRST_SLACK_SECONDS * query.tickRate();
        while (true) {
            Optional<SearchNode> end = search(margin, Math.min(query.ticks(), shortest + slack));
            if (end.isEmpty() && shortest + slack >= query.ticks()) {
                return Optional.empty();
            } else if (end.isEmpty()) {
                slack *= 4;
            } else if (confirm(end.get(), margin)) {
                return Optional.of(new Plan(end.get(), margin));
            }
        }
    }

    /** Refining only ever lowers the largest margin that the search finds, so each round looks down from the last. */
    private Optional<Plan> safest() {
        Map<Integer, SearchNode> found = new HashMap<>();
        IntPredicate isFound = margin -> {
            Optional<SearchNode> end = search(margin, query.ticks());
            end.ifPresent(route -> found.put(margin, route));
            return end.isPresent();
        };
        int margin = MonotoneSearch.largestFromBelow(
                -1, query.maxMarginTicks(), (int) Math.ceil(query.tickRate() / 2), isFound);
        while (margin >= 0) {
            SearchNode end = Objects.requireNonNull(found.get(margin));
            if (confirm(end, margin)) {
                return Optional.of(new Plan(end, margin));
            }
            margin = MonotoneSearch.largestFromAbove(margin, isFound);
        }
        return Optional.empty();
    }

    /** Returns whether a route has a margin. If not, the search is given the probes that rule it out. */
    private boolean confirm(SearchNode end, int margin) {
        RouteProbes route = new RouteProbes(query, graph, cache, end);
        List<RouteProbes.Violation> violations =
                route.violations(margin, maxLoad).toList();
        double radius = graph.rules().cellSize() * (0.5 + rounds / ROUNDS_PER_CELL);
        rounds += violations.isEmpty() ? 0 : 1;
        if (rounds > MAX_ROUNDS) {
            throw new AnalysisException("The search gave up after " + Phrases.count(MAX_ROUNDS, "route")
                    + " that proved unsafe between two cells. Use smaller cells.");
        }
        for (RouteProbes.Violation violation : violations) {
            if (violation.conflict().isPresent()) {
                addProbeOf(violation.visit());
                probes.refine(violation.visit().walk().edge, radius);
            } else {
                refineGlimpses(route.glimpsed(margin), radius);
            }
        }
        return violations.isEmpty();
    }

    private void addProbeOf(RouteProbes.Visit visit) {
        EdgeTraversal walk = visit.walk();
        if (visit.waits()) {
            probes.add(walk.edge.from(), visit.history());
        } else if (visit.from() == 0) {
            probes.addStart(visit.history());
        } else {
            probes.add(walk, new GraphProbes.Passing(visit.from() - walk.departure(), visit.history(), visit.steps()));
        }
    }

    private void refineGlimpses(List<RouteProbes.Visit> glimpsed, double radius) {
        if (glimpsed.stream().allMatch(visit -> probes.isRefined(visit.walk().edge))) {
            aimedLoad *= LOAD_STEP;
        }
        glimpsed.stream().filter(RouteProbes.Visit::waits).forEach(this::addProbeOf);
        glimpsed.stream().map(visit -> visit.walk().edge).distinct().forEach(edge -> probes.refine(edge, radius));
    }

    /** A merged timing is confirmed like any other route, and the route is kept as it is if that keeps failing. */
    private Plan withFewWaits(Plan plan) {
        for (int attempt = 0; attempt < MAX_MERGE_ATTEMPTS; attempt++) {
            Optional<SearchNode> merged =
                    WaitMerger.merge(query, graph, plan.end(), () -> checkOf(plan.margin()), progress);
            if (merged.isEmpty()) {
                break;
            } else if (confirm(merged.get(), plan.margin())) {
                return new Plan(merged.get(), plan.margin());
            }
        }
        return plan;
    }
}
