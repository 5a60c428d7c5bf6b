package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Patrols;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.Variants;
import dev.sightline.nav.Navigation;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The result of a sneak search: the earliest unseen route to a goal, or the reason why there is none.
 *
 * @param itinerary the route to the goal, or else to as near it as the agent can get unseen
 * @param closedBy the sensors that block the way on from the route's end
 * @param metresLeft the distance from the route's end to the goal
 */
public record Sneak(
        Mission mission,
        Optional<Failure> failure,
        Itinerary itinerary,
        List<SensorName> closedBy,
        double metresLeft,
        String sentence) {
    private static final int MOST_REHEARSALS = 4;

    /**
     * Most routes take little longer than the shortest walk. A first pass limited to this multiple of that time, plus a
     * second, can prune most of the level.
     */
    private static final double SOON = 1.1;

    public enum Failure {
        SEEN_AT_START,
        /** No path leads to the goal, even if sensors are ignored. */
        UNREACHABLE,
        WATCHED,
        OUT_OF_TIME,
        /** Each route that was tried is seen in the replay, because the guards act differently with the agent there. */
        GUARDS_REACT
    }

    public boolean isFound() {
        return failure.isEmpty();
    }

    /** Returns a copy of the level in which the agent follows the route. */
    public Level level() {
        return Variants.changed(mission.level(), mission.figure().entity(), itinerary::givenTo);
    }

    /**
     * Searches for a route and verifies it in the real simulation. If the agent is seen there, that position is
     * excluded on that tick and the search runs again, a few times at most.
     *
     * @throws AnalysisRefusal at once if the agent cannot walk, or the search would take too long
     */
    public static Sneak search(Mission mission, Navigation navigation, Progress progress) {
        mission.requirePossible();
        Ways ways = new Ways(mission, navigation);
        double[] metresToGo = ways.metresToGo();
        double unwatched = metresToGo[ways.origin()] / mission.pace(false);
        double soon = Math.min(mission.ticks(), SOON * unwatched + mission.tickRate());
        List<Film.Mishap> mishaps = new ArrayList<>();
        for (boolean hopeful = unwatched <= soon; ; ) {
            Patrols patrols = new Patrols(mission.figure(), Optional.of(navigation));
            Budget.requireLookable(patrols.sensors(), ways.rules(), mission.ticks());
            double deadline = hopeful ? soon + 1 : Double.POSITIVE_INFINITY;
            Wavefront wave = new Wavefront(
                    mission,
                    ways,
                    new Film(patrols, mishaps),
                    hopeful ? spot -> deadline - metresToGo[spot] / mission.pace(false) : spot -> deadline);
            Optional<Arrival> arrival = wave.spread(hopeful ? progress.stage(0, 0.2) : progress.stage(0.2, 0.9))
                    .filter(end -> end.time() < deadline);
            if (arrival.isEmpty() && hopeful) {
                hopeful = false;
                continue;
            }
            if (arrival.isEmpty()) {
                return new DeadEnd(mission, ways, wave, patrols.names(), metresToGo).explain();
            }
            Itinerary itinerary = Itinerary.to(arrival.get(), mission, ways, patrols.names());
            Rehearsal.Sighting seen = Rehearsal.firstSighting(mission, itinerary, navigation, progress.stage(0.9, 1))
                    .orElse(null);
            if (seen == null) {
                return new Sneak(mission, Optional.empty(), itinerary, List.of(), 0, describe(mission, itinerary));
            }
            mishaps.add(new Film.Mishap(
                    seen.tick(),
                    seen.position(),
                    mishaps.size() * ways.rules().cellSize() + 1e-3,
                    patrols.names().indexOf(seen.sensor())));
            if (mishaps.size() == MOST_REHEARSALS) {
                Arrival before = arrival.get().trail().stream()
                        .filter(step -> step.time() < Math.max(1, seen.tick()))
                        .reduce((a, b) -> b)
                        .orElseThrow();
                return new Sneak(
                        mission,
                        Optional.of(Failure.GUARDS_REACT),
                        Itinerary.to(before, mission, ways, patrols.names()),
                        List.of(seen.sensor()),
                        metresToGo[before.spot()],
                        "No unseen route was found: " + seen.sensor().label() + " acts differently with "
                                + mission.name() + " in the level, and saw it on each route tried, the last on tick "
                                + seen.tick() + ".");
            }
        }
    }

    private static String describe(Mission mission, Itinerary itinerary) {
        double waited = itinerary.secondsWaited();
        return mission.name() + " can arrive unseen on tick " + itinerary.arrivalTick() + ", after "
                + Numbers.brief(itinerary.arrivalTick() / mission.tickRate()) + " s and "
                + Numbers.metres(itinerary.metres())
                + (waited == 0
                        ? ", without waiting."
                        : ", waiting " + Numbers.brief(waited) + " s"
                                + (itinerary.waitsFor().isEmpty()
                                        ? "."
                                        : " for " + SensorName.list(itinerary.waitsFor()) + "."));
    }
}
