package dev.sightline.analysis.bulk;

import dev.sightline.sim.Simulation;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.List;
import java.util.stream.IntStream;

/** Identifies a sensor by its entity's id and its own, which survive edits, and gives a label to show the user. */
public record SensorName(String observer, String sensor, String label) {
    /** Names a sensor after its owner. If its entity has several sensors, the label includes the sensor's id. */
    public static SensorName of(Level level, ResolvedSensor resolved) {
        boolean isOnlySensor = level.entity(resolved.observer()).sensors().size() == 1;
        return new SensorName(
                level.id(resolved.observer()),
                resolved.sensor().id(),
                level.name(resolved.owner())
                        + (isOnlySensor ? "" : " (" + resolved.sensor().id() + ")"));
    }

    /** Returns its index among a simulation's sensors, or -1. */
    public int indexIn(Simulation simulation) {
        return IntStream.range(0, simulation.sensors().size())
                .filter(i -> {
                    ResolvedSensor resolved = simulation.sensors().get(i);
                    return simulation.level().id(resolved.observer()).equals(observer)
                            && resolved.sensor().id().equals(sensor);
                })
                .findFirst()
                .orElse(-1);
    }

    public static String list(List<SensorName> names) {
        return Phrases.list(names.stream().map(SensorName::label).distinct().toList());
    }
}
