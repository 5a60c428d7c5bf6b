package dev.sightline.analysis.sneak;

import dev.sightline.nav.PathExplanation;
import dev.sightline.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Explains a search that never reached the goal: how near the agent can get, and what blocks it
 * there.
 */
final class FailureDiagnosis {
    private final SneakQuery query;
    private final SneakGraph graph;
    private final SafeIntervalSearch search;
    private final List<Blocker> allBlockers;
    private final double[] distancesToGoal;
    private final boolean connected;

    FailureDiagnosis(
            SneakQuery query,
            SneakGraph graph,
            SafeIntervalSearch search,
            List<Blocker> allBlockers,
            double[] distancesToGoal) {
        this.query = query;
        this.graph = graph;
        this.search = search;
        this.allBlockers = allBlockers;
        this.distancesToGoal = distancesToGoal;
        connected = Double.isFinite(distancesToGoal[graph.origin()]);
    }

    private double distanceToGoal(int vertex) {
        return connected
                ? distancesToGoal[vertex]
                : graph.path().goal().distanceXZ().applyAsDouble(graph.position(vertex));
    }

    SneakResult explain() {
        SearchNode closest = IntStream.range(0, graph.size())
                .mapToObj(search::firstArrivalAt)
                .flatMap(Optional::stream)
                .min(Comparator.comparingLong(
                                (SearchNode arrival) -> Math.round(distanceToGoal(arrival.vertex()) * 1e6))
                        .thenComparingDouble(SearchNode::time))
                .orElseThrow();
        SneakRoute route = SneakRoute.endingAt(closest, query, graph, allBlockers);
        double metresLeft = distanceToGoal(closest.vertex());
        if (search.corneredTick().equals(OptionalInt.of(0))) {
            List<Blocker> seenBy = blockersOf(IntStream.of(graph.origin()));
            return failed(
                    SneakResult.Failure.SEEN_AT_START,
                    route,
                    seenBy,
                    metresLeft,
                    Blocker.list(seenBy) + " sees " + query.agentName() + " where it stands on tick 0.");
        }
        if (!connected) {
            return failed(
                    SneakResult.Failure.UNREACHABLE,
                    route,
                    List.of(),
                    metresLeft,
                    "there is no way there at all. " + new PathExplanation(graph.path(), query.level()).sentence());
        }
        IntStream nextVertices = IntStream.of(closest.vertex(), graph.origin())
                .flatMap(vertex -> graph.edgesFrom(vertex).stream().mapToInt(Edge::to));
        List<Blocker> blockersAhead = blockersOf(
                IntStream.concat(nextVertices, graph.goals()).filter(vertex -> distancesToGoal[vertex] < metresLeft));
        List<Blocker> blockers =
                blockersAhead.isEmpty() && search.corneredTick().isPresent()
                        ? blockersOf(IntStream.of(closest.vertex()))
                        : blockersAhead;
        String approach = query.agentName() + " gets within " + Numbers.metres(metresLeft) + " of the goal by tick "
                + route.arrivalTick();
        if (blockers.isEmpty()) {
            return failed(
                    SneakResult.Failure.OUT_OF_TIME,
                    route,
                    route.waitsFor(),
                    metresLeft,
                    approach + ", and time runs out"
                            + (route.waitsFor().isEmpty()
                                    ? "."
                                    : " after " + Numbers.brief(route.secondsWaited()) + " s of waiting for "
                                            + Blocker.list(route.waitsFor()) + "."));
        }
        Set<Blocker.Kind> kinds = blockers.stream().map(Blocker::kind).collect(Collectors.toSet());
        String seeing = Blocker.names(blockers, Blocker.Kind.SIGHT);
        String cause;
        if (kinds.contains(Blocker.Kind.HEARING)) {
            cause = "its next step would be " + (kinds.contains(Blocker.Kind.SIGHT) ? "seen by " + seeing + " or " : "")
                    + "heard by " + Blocker.names(blockers, Blocker.Kind.HEARING);
        } else if (kinds.contains(Blocker.Kind.SIGHT)) {
            cause = "the way is closed by " + seeing;
        } else {
            cause = "there is no room to pass " + Blocker.names(blockers, Blocker.Kind.BODY);
        }
        return failed(
                kinds.contains(Blocker.Kind.SIGHT)
                        ? SneakResult.Failure.WATCHED
                        : kinds.contains(Blocker.Kind.HEARING)
                                ? SneakResult.Failure.HEARD
                                : SneakResult.Failure.BLOCKED,
                route,
                blockers,
                metresLeft,
                approach + ", where " + cause + "."
                        + (search.corneredTick().isPresent()
                                ? " By tick " + search.corneredTick().getAsInt() + " it has nowhere left to wait."
                                : ""));
    }

    private List<Blocker> blockersOf(IntStream vertices) {
        return vertices.flatMap(search::blockersOf)
                .distinct()
                .sorted()
                .mapToObj(allBlockers::get)
                .toList();
    }

    private SneakResult failed(
            SneakResult.Failure failure, SneakRoute route, List<Blocker> blockedBy, double metresLeft, String why) {
        // This search allows no glimpses, so with them the agent may get further than it says.
        boolean mayGetFurther = query.safety().allowsGlimpses()
                && failure != SneakResult.Failure.UNREACHABLE
                && failure != SneakResult.Failure.SEEN_AT_START;
        return new SneakResult(
                query,
                Optional.of(failure),
                route,
                blockedBy,
                metresLeft,
                Optional.empty(),
                "No " + query.unnoticed() + " route by tick " + query.ticks()
                        + (mayGetFurther ? ". Without being glimpsed at all, " : ": ") + why);
    }
}
