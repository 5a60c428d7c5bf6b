package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.vision.EyeTurn;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs a level's sensors: when each scans, where it points on a tick, and what it then sees. Not thread-safe. */
final class Perception {
    private final Level level;
    /** With fewer scans per thread than this, waking another thread costs more than it saves. */
    private static final int MIN_SCANS_PER_THREAD = 24;

    private final ParallelLoop<VisionScanner> scanLoop = new ParallelLoop<>(VisionScanner::new);
    final List<ResolvedSensor> sensors;
    final List<ScanSchedule> schedules;
    /** Each sensor's entity. Every tick reads them all, and in a crowd the sensors themselves are not in the cache. */
    private final int[] observers;

    private final List<SensorHistory> histories;
    private final boolean hasSensorLogs;
    /** For each sensor, the index of its brain in {@link SimulationState#brainStates()}, or -1. */
    private final int[] brainIndices;

    /** For each sensor that feeds a brain, its place among that brain's sensors. */
    private final int[] slots;

    private final List<Optional<CloseRangeGain>> closeRangeGains;

    boolean keepsGainFactors;
    boolean ignoresEarlierSettings;

    Perception(Level level, List<Integer> brainEntities) {
        this.level = level;
        sensors = ResolvedSensor.allIn(level);
        observers = sensors.stream().mapToInt(ResolvedSensor::observer).toArray();
        schedules = sensors.stream()
                .map(sensor -> ScanSchedule.of(level.scene(), level.id(sensor.observer()), sensor.sensor()))
                .toList();
        histories =
                sensors.stream().map(sensor -> new SensorHistory(level, sensor)).toList();
        hasSensorLogs = sensors.stream()
                .anyMatch(sensor -> level.entity(sensor.observer()).has(Entity.SENSOR_LOGS));
        brainIndices = sensors.stream()
                .mapToInt(sensor -> Math.max(-1, Collections.binarySearch(brainEntities, sensor.brainEntityIn(level))))
                .toArray();
        slots = new int[sensors.size()];
        int[] counts = new int[brainEntities.size()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = brainIndices[i] < 0 ? -1 : counts[brainIndices[i]]++;
        }
        closeRangeGains = IntStream.range(0, sensors.size())
                .mapToObj(i -> Optional.of(sensors.get(i))
                        .filter(sensor -> brainIndices[i] >= 0)
                        .map(sensor -> new CloseRangeGain(level, sensor)))
                .toList();
    }

    long raysCast() {
        return scanLoop.scratch().mapToLong(VisionScanner::raysCast).sum();
    }

    /** A sensor keeps to the schedule of its sweep unless its brain has taken it off that. */
    EyeTurn eyeTurn(int index, SimulationState state) {
        List<EyeTurn> turns = brainIndices[index] < 0
                ? List.of()
                : state.brainStates().get(brainIndices[index]).eyeTurns();
        return turns.isEmpty()
                ? new EyeTurn(
                        settingsOn(index, state.tick())
                                .sensor()
                                .sweepAt(state.tick(), level.scene().get(Scene.TICK_RATE)),
                        0)
                : turns.get(slots[index]);
    }

    SensorView view(int index, SimulationState state, World world) {
        return settingsOn(index, state.tick()).sensor().viewIn(world, eyeTurn(index, state));
    }

    private SensorHistory.Settings settingsOn(int index, int tick) {
        return histories.get(index).on(ignoresEarlierSettings ? Integer.MAX_VALUE : tick);
    }

    /** The view out to the lose-sight distance, if the sensor has one and saw a target on its last scan. */
    Optional<SensorView> loseSightView(int index, SimulationState state, World world) {
        return settingsOn(index, state.tick())
                .atLoseDistance()
                .filter(far -> !state.stimuli().get(index).isEmpty())
                .map(far -> far.viewIn(world, eyeTurn(index, state)));
    }

    /** Runs the scans that are due, and returns every sensor's latest stimuli. */
    List<List<SightStimulus>> update(SimulationState state, World world, Consumer<SimulationEvent> events) {
        List<List<SightStimulus>> seen = new ArrayList<>(state.stimuli());
        int[] due = IntStream.range(0, sensors.size())
                .filter(i -> world.isPresent(observers[i])
                        ? schedules.get(i).isDue(state.tick())
                        : !seen.get(i).isEmpty())
                .toArray();
        scanLoop.forEach(
                due.length,
                due.length / MIN_SCANS_PER_THREAD,
                Progress.NONE,
                (scanner, i) -> seen.set(
                        due[i], world.isPresent(observers[due[i]]) ? sense(scanner, due[i], state, world) : List.of()));
        boolean changed = false;
        for (int i : due) {
            if (seen.get(i).equals(state.stimuli().get(i))) {
                // Reuses the unchanged list, so that checkpoints share it.
                seen.set(i, state.stimuli().get(i));
            } else {
                emitSightEvents(state.tick(), sensors.get(i), state.stimuli().get(i), seen.get(i), events);
                changed = true;
            }
        }
        return changed ? List.copyOf(seen) : state.stimuli();
    }

    /** Compares this tick's stimuli with a linked game's verdicts. The state still has those of the tick before. */
    List<List<VerdictComparison>> compare(
            SimulationState state, List<List<SightStimulus>> seen, World world, TickContext tickContext) {
        if (!hasSensorLogs) {
            return List.of();
        }
        List<List<VerdictComparison>> all = IntStream.range(0, sensors.size())
                .mapToObj(i -> VerdictComparison.updated(
                        state.comparisons().isEmpty()
                                ? List.of()
                                : state.comparisons().get(i),
                        new VerdictComparison.Sightings(
                                sensors.get(i),
                                histories.get(i).log,
                                state.seenBy(i),
                                seen.get(i).stream().map(SightStimulus::target).toList()),
                        world,
                        tickContext))
                .toList();
        return all.equals(state.comparisons()) ? state.comparisons() : all;
    }

    /**
     * A sensor's last scan, and the scans to come for as long as they would differ if nothing moved after this state.
     * The next one can differ because things have moved since the last, and the one after it because a target that
     * has been seen is then looked for out to the lose-sight distance.
     *
     * @param seesAnything false if a scan now is known to find nothing, which saves running it
     */
    List<MeterForecast.Scan> scansFrom(
            int index, SimulationState state, World world, boolean seesAnything, VisionScanner scanner) {
        ScanSchedule schedule = schedules.get(index);
        boolean hasLoseDistance =
                settingsOn(index, state.tick()).atLoseDistance().isPresent();
        long next = schedule.nextAfter(state.tick());
        List<MeterForecast.Scan> scans = new ArrayList<>(List.of(new MeterForecast.Scan(
                Math.min(state.tick(), next - schedule.period()),
                state.stimuli().get(index))));
        if (hasLoseDistance || !schedule.isDue(state.tick())) {
            List<SightStimulus> seen = seesAnything ? sense(scanner, index, state, world) : List.of();
            scans.add(new MeterForecast.Scan(next, seen));
            if (hasLoseDistance && !seen.isEmpty()) {
                List<List<SightStimulus>> stimuli = new ArrayList<>(state.stimuli());
                stimuli.set(index, seen);
                SimulationState later = state.withSenses(stimuli, state.brainStates());
                scans.add(new MeterForecast.Scan(next + schedule.period(), sense(scanner, index, later, world)));
            }
        }
        return List.copyOf(scans);
    }

    private List<SightStimulus> sense(VisionScanner scanner, int index, SimulationState state, World world) {
        SensorView view = view(index, state, world);
        List<SightStimulus> near = scan(scanner, view, view, index);
        return loseSightView(index, state, world)
                .map(far -> {
                    SortedMap<Integer, SightStimulus> all = new TreeMap<>();
                    List<Integer> alreadySeen = state.seenBy(index);
                    near.stream()
                            .filter(stimulus -> !alreadySeen.contains(stimulus.target()))
                            .forEach(stimulus -> all.put(stimulus.target(), stimulus));
                    scan(scanner, far, view, index).stream()
                            .filter(stimulus -> alreadySeen.contains(stimulus.target()))
                            .forEach(stimulus -> all.put(stimulus.target(), stimulus));
                    return List.copyOf(all.values());
                })
                .orElse(near);
    }

    /** Rates fall off over the sensor's own distance, whichever view found the target. */
    private List<SightStimulus> scan(VisionScanner scanner, SensorView view, SensorView baseView, int index) {
        CloseRangeGain closeRange = closeRangeGains.get(index).orElse(null);
        SightStimulus[] stimuli = new SightStimulus[scanner.scan(view, closeRange != null)];
        if (closeRange == null) {
            Arrays.setAll(stimuli, i -> new SightStimulus(scanner.seenEntityAt(i), 0, Vec3.ZERO, null));
        } else {
            Arrays.setAll(stimuli, i -> {
                VisionScanner.SeenTarget seen = scanner.seenTargetAt(i);
                return SightStimulus.of(
                        baseView, seen, closeRange.corrected(seen, baseView, scanner), keepsGainFactors);
            });
        }
        return List.of(stimuli);
    }

    /** Both lists are in file order, and so are the events. */
    private void emitSightEvents(
            int tick,
            ResolvedSensor sensor,
            List<SightStimulus> before,
            List<SightStimulus> after,
            Consumer<SimulationEvent> events) {
        for (int oldIndex = 0, newIndex = 0; oldIndex < before.size() || newIndex < after.size(); ) {
            int oldTarget = oldIndex < before.size() ? before.get(oldIndex).target() : Integer.MAX_VALUE;
            int newTarget = newIndex < after.size() ? after.get(newIndex).target() : Integer.MAX_VALUE;
            if (oldTarget != newTarget) {
                events.accept(new SimulationEvent.SightChanged(
                        tick,
                        newTarget < oldTarget,
                        level.id(sensor.observer()),
                        sensor.sensor().id(),
                        level.id(Math.min(oldTarget, newTarget))));
            }
            oldIndex += oldTarget <= newTarget ? 1 : 0;
            newIndex += newTarget <= oldTarget ? 1 : 0;
        }
    }
}
