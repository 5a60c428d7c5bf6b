package dev.sightline.sim;

import dev.sightline.scene.EarlierSettings;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives a sensor as it was on each tick of a recording, in which its settings may have changed. Not thread-safe. */
final class SensorHistory {
    /** A sensor, and the same at its lose-sight distance if it has one. */
    record Settings(ResolvedSensor sensor, Optional<ResolvedSensor> atLoseDistance) {
        Settings(ResolvedSensor sensor) {
            this(sensor, sensor.atLoseDistance());
        }
    }

    final SensorLog log;
    private final Level level;
    private final Settings present;
    private final List<EarlierSettings> changes;

    /** The sensor before the last change, before the one before that, and so on, as far back as has been asked for. */
    private final List<Sensor> newestFirst = new ArrayList<>();

    private int cachedChanges;
    private Settings cached;

    SensorHistory(Level level, ResolvedSensor sensor) {
        this.level = level;
        String id = sensor.sensor().id();
        log = SensorLog.find(level.entity(sensor.observer()), id).orElseGet(() -> SensorLog.of(id));
        changes = log.get(SensorLog.EARLIER);
        present = new Settings(sensor);
        cached = present;
        cachedChanges = changes.size();
    }

    Settings on(int tick) {
        int done = changes.isEmpty() ? 0 : log.changesBy(tick);
        if (done == changes.size()) {
            return present;
        }
        if (done != cachedChanges) {
            while (newestFirst.size() < changes.size() - done) {
                int known = newestFirst.size();
                Sensor after = known == 0 ? present.sensor().sensor() : newestFirst.get(known - 1);
                newestFirst.add(changes.get(changes.size() - 1 - known).appliedTo(after));
            }
            cached = new Settings(
                    ResolvedSensor.of(level, present.sensor().observer(), newestFirst.get(changes.size() - 1 - done)));
            cachedChanges = done;
        }
        return cached;
    }
}
