package dev.sightline.analysis.tune;

import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Finds the smallest change to a field that reverses one sensor's verdict on one target on one tick. It explores the
 * field's {@link ValueGrid} and takes the nearest value that gives the opposite verdict. Not thread-safe.
 */
public final class VerdictFlipSearch {
    private final Simulation simulation;
    private final Level level;
    private final SimulationState state;
    private final int sensor;
    private final int target;
    private final Verdict verdict;

    /**
     * Creates a search for the verdict in one state.
     *
     * @param sensor an index into the simulation's sensors
     * @param target the index of the target entity
     */
    public VerdictFlipSearch(Simulation simulation, SimulationState state, int sensor, int target) {
        this.simulation = withSettingsOf(state.tick(), sensor, simulation);
        this.state = state;
        this.sensor = sensor;
        this.target = target;
        level = this.simulation.level();
        verdict = verdictIn(simulation, state);
    }

    /** In a recording, the search starts from the settings that the sensor had on that tick. */
    private static Simulation withSettingsOf(int tick, int sensor, Simulation played) {
        int observer = played.sensors().get(sensor).observer();
        if (!played.level().entity(observer).has(Entity.SENSOR_LOGS)) {
            return played;
        }
        return new Simulation(
                LevelVariants.withEntity(
                        played.level(),
                        observer,
                        entity -> entity.without(Entity.SENSOR_LOGS)
                                .with(
                                        Entity.SENSORS,
                                        entity.sensors().stream()
                                                .map(own -> SensorLog.find(entity, own.id())
                                                        .map(log -> log.settingsOn(tick, own))
                                                        .orElse(own))
                                                .toList())),
                played.gridTimeline());
    }

    public Verdict verdict() {
        return verdict;
    }

    /** Returns the fields that can change what a single scan finds, without adding a part to a rule. */
    public List<TunableField> tunableFields() {
        Sensor settings = resolvedSensor().sensor();
        return TunableField.applicableTo(level, resolvedSensor().observer(), settings).stream()
                .filter(tunable -> tunable != TunableField.INTERVAL && !tunable.isSwitchedOffIn(settings))
                .toList();
    }

    private ResolvedSensor resolvedSensor() {
        return simulation.sensors().get(sensor);
    }

    /**
     * Searches first with every entity frozen where it is. If earlier sightings could matter, the result is verified by
     * simulating from tick 0. If it fails there, or the sensor is holding the target by its lose-sight distance while
     * its distance is searched, the search is repeated with a full simulation for each value.
     */
    public Optional<VerdictFlip> findSmallest(TunableField tunable, Progress progress) {
        double targetDistance =
                verdict.bounds().center().distance(verdict.view().eye())
                        + verdict.bounds().size().length();
        double range = verdict.view().resolvedSensor().rangeAt(verdict.light());
        if (tunable == TunableField.DISTANCE && range > 0) {
            // In the dark only a part of the distance counts.
            targetDistance *= verdict.view().volume().distance() / range;
        }
        ValueGrid grid =
                TuningResult.valueGrid(level, resolvedSensor(), tunable, tunable.isReach() ? targetDistance : 0);
        Optional<Double> value = nearestFlip(
                grid,
                (indices, stage) -> indices.stream()
                        .map(index -> {
                            stage.report(0);
                            return verdictIn(new Simulation(grid.levelAt(index), simulation.gridTimeline()), state)
                                    .seen();
                        })
                        .toList(),
                progress.stage(0, 0.1));
        boolean isHoldingTarget = tunable == TunableField.DISTANCE
                && simulation.loseSightView(sensor, state).isPresent()
                && verdict.seen();
        if (dependsOnHistory()
                && (isHoldingTarget
                        || value.filter(found -> isSeenInReplay(
                                                grid.tuned().levelAt(found),
                                                simulation.gridTimeline(),
                                                progress.stage(0.1, 0.2))
                                        == verdict.seen())
                                .isPresent())) {
            WorkLimit.checkSimulation(
                    level, state.tick(), 2 * grid.initialIndices().size(), "Ask about an earlier tick.");
            ParallelLoop<Optional<GridTimeline>> loop = new ParallelLoop<>(() -> GridTimeline.of(level));
            value = nearestFlip(
                    grid,
                    (indices, stage) -> loop.map(
                            indices,
                            stage,
                            (navigation, index) ->
                                    isSeenInReplay(grid.levelAt(index), navigation, fraction -> stage.report(0.5))),
                    progress.stage(0.2, 1));
        }
        return value.map(found -> new VerdictFlip(
                SensorName.of(level, resolvedSensor()), tunable, grid.current(), found, !verdict.seen()));
    }

    private Optional<Double> nearestFlip(
            ValueGrid grid, BiFunction<List<Long>, Progress, List<Boolean>> seen, Progress progress) {
        return grid.nearest(grid.explore(grid.initialIndices(), seen, progress), answer -> answer != verdict.seen());
    }

    private boolean dependsOnHistory() {
        return resolvedSensor().sensor().find(Sensor.LOSE_DISTANCE).isPresent()
                || simulation.brainEntities().stream()
                        .anyMatch(entity -> level.entity(entity).has(Entity.BEHAVIOUR));
    }

    private boolean isSeenInReplay(Level changed, Optional<GridTimeline> navigation, Progress progress) {
        Simulation variant = new Simulation(changed, navigation);
        SimulationState played = variant.start(event -> {});
        while (played.tick() < state.tick()) {
            progress.report((double) played.tick() / state.tick());
            played = variant.step(played, event -> {});
        }
        return verdictIn(variant, played).seen();
    }

    private Verdict verdictIn(Simulation sim, SimulationState at) {
        return sim.explain(sensor, at, view -> List.of(new VisionScanner().explain(view, target)))
                .get(0);
    }
}
