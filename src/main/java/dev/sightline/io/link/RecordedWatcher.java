package dev.sightline.io.link;

import dev.sightline.io.level.SceneBuilder;
import dev.sightline.scene.EarlierSettings;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.scene.VerdictRun;
import dev.sightline.text.Phrases;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes one watcher into the scene: its sensor, the settings that it had before, and the game's verdicts. */
final class RecordedWatcher {
    private static final int CHANGE_BYTES = 260;
    private static final int RUN_BYTES = 70;

    final RecordedEntity entity;
    final String sensorId;
    private final RecordedScene scene;
    private final int place;
    private final GrowingList.Builder<EarlierSettings> earlier = new GrowingList.Builder<>();
    private final GrowingList.Builder<VerdictRun> runs = new GrowingList.Builder<>();
    private final Set<String> reportedTargets = new LinkedHashSet<>();
    private final Map<String, Boolean> lastVerdicts = new HashMap<>();
    private GameWatcher game;
    private Sensor sensor;

    RecordedWatcher(GameWatcher game, RecordedEntity entity, SensorTranslator translator, int tick)
            throws LinkException {
        this.game = game;
        this.entity = entity;
        scene = translator.scene();
        List<String> taken =
                scene.get(entity.index).sensors().stream().map(Sensor::id).toList();
        place = taken.size();
        sensorId = Phrases.uniqueName(game.name(), taken::contains);
        sensor = translator.translate(game, sensorId, reportedTargets);
        recordChange(sensor.with(Sensor.ENABLED, false), tick);
        write();
    }

    GameWatcher game() {
        return game;
    }

    /** Reads the same settings again after layers or colliders were added. That changes no verdict of the past. */
    void refresh(SensorTranslator translator) throws LinkException {
        Sensor fresh = translator.translate(game, sensorId, reportedTargets);
        if (!fresh.equals(sensor)) {
            sensor = fresh;
            write();
        }
    }

    /** Takes the settings and the verdicts of one tick, and returns whether any verdict is not what it last was. */
    boolean update(GameWatcher declared, Map<String, Boolean> verdicts, SensorTranslator translator, int tick)
            throws LinkException {
        boolean hasNewTarget = reportedTargets.addAll(verdicts.keySet().stream()
                .filter(target -> !sensor.get(Sensor.TARGETS).contains(target))
                .toList());
        if (hasNewTarget || !declared.equals(game)) {
            Sensor before = sensor;
            game = declared;
            sensor = translator.translate(game, sensorId, reportedTargets);
            recordChange(before, tick);
        }
        boolean flipped = !lastVerdicts.entrySet().containsAll(verdicts.entrySet());
        lastVerdicts.putAll(verdicts);
        if (!verdicts.isEmpty()) {
            recordVerdicts(verdicts, tick);
        }
        write();
        return flipped;
    }

    private void recordChange(Sensor before, int tick) throws LinkException {
        List<EarlierSettings> changes = earlier.list();
        // A watcher that is new on this tick was switched off before it, whatever its other settings were.
        boolean isNew = !changes.isEmpty() && changes.get(changes.size() - 1).until() == tick;
        Optional<EarlierSettings> change = EarlierSettings.between(before, sensor, tick);
        if (tick > entity.firstTick && !isNew && change.isPresent()) {
            scene.grow(
                    CHANGE_BYTES + (long) before.get(Sensor.TARGETS).toString().length());
            earlier.add(change.get());
        }
    }

    private void recordVerdicts(Map<String, Boolean> verdicts, int tick) throws LinkException {
        Map<Boolean, List<String>> targets =
                verdicts.keySet().stream().sorted().collect(Collectors.partitioningBy(verdicts::get));
        List<String> sees = List.copyOf(targets.getOrDefault(true, List.of()));
        List<String> misses = List.copyOf(targets.getOrDefault(false, List.of()));
        VerdictRun run = VerdictRun.SCHEMA.blank();
        run = SceneBuilder.withUnlessDefault(run, VerdictRun.SEES, sees);
        run = SceneBuilder.withUnlessDefault(run, VerdictRun.MISSES, misses);
        run = SceneBuilder.withUnlessDefault(run, VerdictRun.DELAY, game.delay());
        if (!runs.list().isEmpty()) {
            VerdictRun last = runs.list().get(runs.list().size() - 1);
            VerdictRun sameAsLast = last.without(VerdictRun.FROM).without(VerdictRun.TO);
            if (sameAsLast.equals(run) && last.to() == tick - 1) {
                runs.replaceLast(last.with(VerdictRun.TO, (long) tick));
                return;
            }
            // Runs with the same verdicts share their lists.
            run = sameAsLast.equals(run) ? sameAsLast : run;
        }
        scene.grow(RUN_BYTES + (long) verdicts.keySet().toString().length());
        runs.add(run.with(VerdictRun.FROM, (long) tick));
    }

    private void write() {
        SensorLog log = SceneBuilder.withUnlessDefault(
                SceneBuilder.withUnlessDefault(SensorLog.of(sensorId), SensorLog.EARLIER, earlier.list()),
                SensorLog.VERDICTS,
                runs.list());
        scene.update(
                entity.index,
                each -> each.with(Entity.SENSORS, withAtPlace(each.sensors(), sensor))
                        .with(Entity.SENSOR_LOGS, withAtPlace(each.get(Entity.SENSOR_LOGS), log)));
    }

    private <E> List<E> withAtPlace(List<E> items, E item) {
        return IntStream.range(0, Math.max(items.size(), place + 1))
                .mapToObj(i -> i == place ? item : items.get(i))
                .toList();
    }
}
