package dev.sightline.analysis.problems;

import dev.sightline.scene.EarlierSettings;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.text.Phrases;
import dev.sightline.text.TickTimes;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the places where a recording's sensor logs keep an edit from doing what a designer would expect. */
final class SensorLogProblems {
    /** These change whenever a game spawns a target or declares a watcher, and nobody tunes them. */
    private static final Set<Field<Sensor, ?>> NOT_TUNED = Set.of(Sensor.TARGETS, Sensor.ENABLED);

    private SensorLogProblems() {}

    static List<Problem> find(Level level, Entity entity) {
        List<Problem> found = new ArrayList<>();
        for (SensorLog log : entity.get(Entity.SENSOR_LOGS)) {
            List<EarlierSettings> changes = log.get(SensorLog.EARLIER).stream()
                    .filter(change -> !NOT_TUNED.containsAll(change.fields()))
                    .toList();
            if (entity.sensors().stream().noneMatch(sensor -> sensor.id().equals(log.id()))) {
                found.add(Problem.about(
                        entity,
                        Problem.Code.UNKNOWN_TARGET,
                        entity.name() + " has the game's verdicts for a sensor " + Phrases.quote(log.id())
                                + ", but no sensor with that id, so they are not compared."));
            } else if (!changes.isEmpty()) {
                List<String> keys = changes.stream()
                        .flatMap(change -> change.fields().stream())
                        .filter(field -> !NOT_TUNED.contains(field))
                        .map(field -> Phrases.quote(field.key()))
                        .distinct()
                        .toList();
                String until = new TickTimes(level.scene().get(Scene.TICK_RATE))
                        .at(changes.get(changes.size() - 1).until());
                found.add(
                        Problem.about(
                                entity,
                                Problem.Code.EARLIER_SETTINGS,
                                "Sensor " + Phrases.quote(log.id()) + " of " + entity.name() + " had other values of "
                                        + Phrases.list(keys) + " before " + until
                                        + ". Playing uses the values of each tick, and checks and analyses use the present ones."));
            }
        }
        return found;
    }
}
