package dev.sightline.cli;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.sim.Simulation;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Reads {@code --observer} and {@code --sensor}. */
final class SensorOption {
    @Option(names = "--observer", paramLabel = "ID", description = "The entity that carries the sensor.")
    private @Nullable String observer;

    @Option(names = "--sensor", paramLabel = "ID", description = "The sensor's id.")
    private @Nullable String sensor;

    boolean isGiven() {
        return observer != null || sensor != null;
    }

    /** The indices of the sensors that match the options. It throws if there are none. */
    List<Integer> matches(Simulation simulation) throws BadUsage {
        Level level = simulation.level();
        int carrier = observer == null ? -1 : BadUsage.requireEntity(level, "--observer", observer);
        List<Watcher> all = simulation.watchers();
        List<Integer> carried = IntStream.range(0, all.size())
                .filter(i ->
                        carrier < 0 || level.hierarchy().isWithin(all.get(i).observer(), carrier))
                .boxed()
                .toList();
        if (carried.isEmpty()) {
            throw new BadUsage(
                    carrier < 0
                            ? "No active entity has a sensor."
                            : "--observer names " + Phrases.quote(level.id(carrier))
                                    + ", which carries no active sensor.");
        }
        List<Integer> named = carried.stream()
                .filter(i -> sensor == null || all.get(i).sensor().id().equals(sensor))
                .toList();
        if (named.isEmpty()) {
            throw new BadUsage("--sensor names " + Phrases.quote(String.valueOf(sensor)) + ", but the sensors are "
                    + describe(simulation, carried) + ".");
        }
        return named;
    }

    int only(Simulation simulation) throws BadUsage {
        List<Integer> matches = matches(simulation);
        if (matches.size() > 1) {
            throw new BadUsage(
                    "Choose one sensor with --observer and --sensor: there are " + describe(simulation, matches) + ".");
        }
        return matches.get(0);
    }

    private static String describe(Simulation simulation, List<Integer> sensors) {
        return Phrases.list(sensors.stream()
                .map(simulation.watchers()::get)
                .map(watcher -> Phrases.quote(watcher.sensor().id()) + " of "
                        + Phrases.quote(simulation.level().id(watcher.observer())))
                .toList());
    }

    static Row row(SensorName name) {
        return new Row().put("observer", name.observer()).put("sensor", name.sensor());
    }
}
