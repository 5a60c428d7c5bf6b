package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.nav.PathExplanation;
import dev.sightline.text.Numbers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Explains a search that never reached the goal: how near the agent can get, and which sensors block it there. */
final class DeadEnd {
    private final Mission mission;
    private final Ways ways;
    private final Wavefront wave;
    private final List<SensorName> sensors;
    private final double[] metresToGo;
    private final boolean connected;

    DeadEnd(Mission mission, Ways ways, Wavefront wave, List<SensorName> sensors, double[] metresToGo) {
        this.mission = mission;
        this.ways = ways;
        this.wave = wave;
        this.sensors = sensors;
        this.metresToGo = metresToGo;
        connected = Double.isFinite(metresToGo[ways.origin()]);
    }

    private double remoteness(int spot) {
        return connected ? metresToGo[spot] : ways.path().goal().remoteness().applyAsDouble(ways.place(spot));
    }

    Sneak explain() {
        Arrival furthest = IntStream.range(0, ways.size())
                .mapToObj(wave::firstArrivalAt)
                .flatMap(Optional::stream)
                .min(Comparator.comparingLong((Arrival arrival) -> Math.round(remoteness(arrival.spot()) * 1e6))
                        .thenComparingDouble(Arrival::time))
                .orElseThrow();
        Itinerary itinerary = Itinerary.to(furthest, mission, ways, sensors);
        double left = remoteness(furthest.spot());
        if (wave.corneredOn().equals(OptionalInt.of(0))) {
            List<SensorName> seers = keepersOf(IntStream.of(ways.origin()));
            return failed(
                    Sneak.Failure.SEEN_AT_START,
                    itinerary,
                    seers,
                    left,
                    SensorName.list(seers) + " sees " + mission.name() + " where it stands on tick 0.");
        }
        if (!connected) {
            return failed(
                    Sneak.Failure.UNREACHABLE,
                    itinerary,
                    List.of(),
                    left,
                    "there is no way there at all. " + new PathExplanation(ways.path(), mission.level()).sentence());
        }
        List<SensorName> ahead = keepersOf(IntStream.concat(
                        Arrays.stream(ways.into(furthest.spot())),
                        IntStream.concat(ways.goals(), IntStream.of(ways.start())))
                .filter(spot -> metresToGo[spot] < left));
        List<SensorName> closers =
                ahead.isEmpty() && wave.corneredOn().isPresent() ? keepersOf(IntStream.of(furthest.spot())) : ahead;
        String gets = mission.name() + " gets within " + Numbers.metres(left) + " of the goal by tick "
                + itinerary.arrivalTick();
        if (closers.isEmpty()) {
            return failed(
                    Sneak.Failure.OUT_OF_TIME,
                    itinerary,
                    itinerary.waitsFor(),
                    left,
                    gets + ", and time runs out"
                            + (itinerary.waitsFor().isEmpty()
                                    ? "."
                                    : " after " + Numbers.brief(itinerary.secondsWaited()) + " s of waiting for "
                                            + SensorName.list(itinerary.waitsFor()) + "."));
        }
        return failed(
                Sneak.Failure.WATCHED,
                itinerary,
                closers,
                left,
                gets + ", where the way is closed by " + SensorName.list(closers) + "."
                        + (wave.corneredOn().isPresent()
                                ? " By tick " + wave.corneredOn().getAsInt() + " it has nowhere left to wait."
                                : ""));
    }

    private List<SensorName> keepersOf(IntStream spots) {
        return spots.flatMap(wave::keepersOf)
                .distinct()
                .sorted()
                .mapToObj(sensors::get)
                .toList();
    }

    private Sneak failed(
            Sneak.Failure failure, Itinerary itinerary, List<SensorName> closedBy, double left, String why) {
        return new Sneak(
                mission,
                Optional.of(failure),
                itinerary,
                closedBy,
                left,
                "No unseen route by tick " + mission.ticks() + ": " + why);
    }
}
