package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.nav.PathExplanation;
import dev.sightline.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Explains a search that never reached the goal: how near the agent can get, and which sensors and listeners block it
 * there.
 */
final class FailureDiagnosis {
    private final SneakQuery query;
    private final SneakGraph graph;
    private final SafeIntervalSearch search;
    private final List<SensorName> sensors;
    private final double[] distancesToGoal;
    private final boolean connected;

    FailureDiagnosis(
            SneakQuery query,
            SneakGraph graph,
            SafeIntervalSearch search,
            List<SensorName> sensors,
            double[] distancesToGoal) {
        this.query = query;
        this.graph = graph;
        this.search = search;
        this.sensors = sensors;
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
        SneakRoute route = SneakRoute.endingAt(closest, query, graph, sensors);
        double metresLeft = distanceToGoal(closest.vertex());
        if (search.corneredTick().equals(OptionalInt.of(0))) {
            List<SensorName> seenBy = blockersOf(IntStream.of(graph.origin()));
            return failed(
                    SneakResult.Failure.SEEN_AT_START,
                    route,
                    seenBy,
                    metresLeft,
                    SensorName.list(seenBy) + " sees " + query.agentName() + " where it stands on tick 0.");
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
        List<SensorName> blockersAhead = blockersOf(
                IntStream.concat(nextVertices, graph.goals()).filter(vertex -> distancesToGoal[vertex] < metresLeft));
        List<SensorName> blockers =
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
                                            + SensorName.list(route.waitsFor()) + "."));
        }
        List<SensorName> seeing = Blockers.sensors(blockers);
        String hearing = Blockers.listeners(query.level(), blockers);
        String cause = seeing.size() == blockers.size()
                ? "the way is closed by " + SensorName.list(seeing)
                : "its next step would be " + (seeing.isEmpty() ? "" : "seen by " + SensorName.list(seeing) + " or ")
                        + "heard by " + hearing;
        return failed(
                seeing.isEmpty() ? SneakResult.Failure.HEARD : SneakResult.Failure.WATCHED,
                route,
                blockers,
                metresLeft,
                approach + ", where " + cause + "."
                        + (search.corneredTick().isPresent()
                                ? " By tick " + search.corneredTick().getAsInt() + " it has nowhere left to wait."
                                : ""));
    }

    private List<SensorName> blockersOf(IntStream vertices) {
        return vertices.flatMap(search::blockersOf)
                .distinct()
                .sorted()
                .mapToObj(sensors::get)
                .toList();
    }

    private SneakResult failed(
            SneakResult.Failure failure, SneakRoute route, List<SensorName> blockedBy, double metresLeft, String why) {
        return new SneakResult(
                query,
                Optional.of(failure),
                route,
                blockedBy,
                metresLeft,
                "No " + query.unnoticed() + " route by tick " + query.ticks() + ": " + why);
    }
}
