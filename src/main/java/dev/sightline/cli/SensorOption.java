package dev.sightline.cli;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.sim.Simulation;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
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
    List<Integer> matches(Simulation simulation) throws UsageException {
        Level level = simulation.level();
        int observerIndex = observer == null ? -1 : UsageException.requireEntity(level, "--observer", observer);
        List<ResolvedSensor> all = simulation.sensors();
        List<Integer> inSubtree = IntStream.range(0, all.size())
                .filter(i -> observerIndex < 0
                        || level.hierarchy().isInSubtree(all.get(i).observer(), observerIndex))
                .boxed()
                .toList();
        if (inSubtree.isEmpty()) {
            throw new UsageException(
                    observerIndex < 0
                            ? "No active entity has a sensor."
                            : "--observer names " + Phrases.quote(level.id(observerIndex))
                                    + ", which carries no active sensor.");
        }
        List<Integer> named = inSubtree.stream()
                .filter(i -> sensor == null || all.get(i).sensor().id().equals(sensor))
                .toList();
        if (named.isEmpty()) {
            throw new UsageException("--sensor names " + Phrases.quote(String.valueOf(sensor))
                    + ", but the sensors are " + describe(simulation, inSubtree) + ".");
        }
        return named;
    }

    int requireSingle(Simulation simulation) throws UsageException {
        List<Integer> matches = matches(simulation);
        if (matches.size() > 1) {
            throw new UsageException(
                    "Choose one sensor with --observer and --sensor: there are " + describe(simulation, matches) + ".");
        }
        return matches.get(0);
    }

    private static String describe(Simulation simulation, List<Integer> sensors) {
        return Phrases.list(sensors.stream()
                .map(simulation.sensors()::get)
                .map(resolved -> Phrases.quote(resolved.sensor().id()) + " of "
                        + Phrases.quote(simulation.level().id(resolved.observer())))
                .toList());
    }

    static JsonRow row(SensorName name) {
        return new JsonRow().put("observer", name.observer()).put("sensor", name.sensor());
    }
}
