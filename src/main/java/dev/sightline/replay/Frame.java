package dev.sightline.replay;

import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.sim.AgentState;
import dev.sightline.sim.AwarenessMeter;
import dev.sightline.sim.BrainState;
import dev.sightline.sim.MeterForecast;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One tick as the window shows it: where everyone is, and each sensor's verdicts with their evidence. Immutable.
 *
 * @param meters the awareness meters that are not empty, or are about to fill
 * @param complete false if the scene has so many sensor-target pairs that far ones are left out for unselected sensors
 */
public record Frame(
        World world,
        List<Integer> agents,
        List<Integer> brainEntities,
        SimulationState state,
        List<SensorScan> scans,
        List<MeterForecast> meters,
        SoundFrame sounds,
        boolean complete) {
    private static final int MAX_PAIRS = 1500;
    private static final int MAX_SELECTED_WITH_ALL_PAIRS = 20;

    /**
     * What one sensor would find if it scanned on this tick.
     *
     * @param lastSeen the entities that its last scheduled scan saw, which is what the game knows
     * @param allPairs whether there are verdicts on far targets too
     */
    public record SensorScan(
            SensorView view,
            List<Verdict> verdicts,
            List<Integer> lastSeen,
            long nextScanTick,
            Optional<BrainState> brainState,
            boolean allPairs) {

        /** The awareness settings of the brain that it feeds, if it feeds one. */
        public Optional<Awareness> awarenessSettings() {
            Level level = view.world().level();
            return brainState.map(brain ->
                    level.entity(view.resolvedSensor().brainEntityIn(level)).awareness());
        }

        /** The level of its brain's fullest meter, which is the level that the event log has last reported. */
        public Optional<BehaviourNode.AlertLevel> alertLevel() {
            return awarenessSettings()
                    .map(settings -> brainState
                            .flatMap(BrainState::highestMeter)
                            .orElseGet(() -> AwarenessMeter.empty(-1))
                            .alertLevel(settings));
        }

        public int observer() {
            return view.resolvedSensor().observer();
        }
    }

    /** Explains a state. The first few selected sensors get all their pairs however large the scene is. */
    public static Frame of(
            Simulation simulation,
            SimulationState state,
            Set<Integer> selected,
            VisionScanner scanner,
            Progress progress) {
        return of(simulation, state, selected, scanner, VerdictCache.NONE, progress);
    }

    /** Builds the frame for another state or level, reusing those of this frame's verdicts that still hold. */
    public Frame next(
            Simulation simulation,
            SimulationState next,
            Set<Integer> selected,
            VisionScanner scanner,
            Progress progress) {
        return of(simulation, next, selected, scanner, VerdictCache.from(this, simulation.world(next)), progress);
    }

    private static Frame of(
            Simulation simulation,
            SimulationState state,
            Set<Integer> selected,
            VisionScanner scanner,
            VerdictCache cache,
            Progress progress) {
        World world = simulation.world(state);
        List<ResolvedSensor> sensors = simulation.sensors();
        boolean complete = hasFewPairs(world, sensors, scanner);
        List<SensorScan> scans = new ArrayList<>();
        BitSet seesAnything = new BitSet();
        int selectedSensors = 0;
        for (int i = 0; i < sensors.size(); i++) {
            progress.report((double) i / sensors.size());
            if (world.isPresent(sensors.get(i).observer())) {
                boolean allPairs = complete
                        || (selected.contains(sensors.get(i).observer())
                                && selectedSensors++ < MAX_SELECTED_WITH_ALL_PAIRS);
                int brainIndex = Collections.binarySearch(
                        simulation.brainEntities(), sensors.get(i).brainEntityIn(world.level()));
                int sensorIndex = i;
                SensorView view =
                        simulation.loseSightView(i, state).orElseGet(() -> simulation.view(sensorIndex, state));
                scans.add(new SensorScan(
                        view,
                        cache.verdictsFor(view, allPairs)
                                .orElseGet(() -> simulation.explain(
                                        sensorIndex, state, allPairs ? scanner::explain : scanner::explainNearby)),
                        state.seenBy(i),
                        simulation.schedule(i).nextAfter(state.tick()),
                        brainIndex < 0
                                ? Optional.empty()
                                : Optional.of(state.brainStates().get(brainIndex)),
                        allPairs));
                seesAnything.set(
                        i, scans.get(scans.size() - 1).verdicts().stream().anyMatch(Verdict::seen));
            }
        }
        return new Frame(
                world,
                simulation.agents(),
                simulation.brainEntities(),
                state,
                List.copyOf(scans),
                simulation.forecasts(state, seesAnything::get, scanner),
                SoundFrame.of(simulation, state, selected),
                complete);
    }

    private static boolean hasFewPairs(World world, List<ResolvedSensor> sensors, VisionScanner scanner) {
        int pairs = 0;
        for (int i = 0; i < sensors.size() && pairs <= MAX_PAIRS; i++) {
            pairs += scanner.countTargets(sensors.get(i).viewIn(world));
        }
        return pairs <= MAX_PAIRS;
    }

    public Level level() {
        return world.level();
    }

    public int tick() {
        return state.tick();
    }

    public Optional<AgentState> stateOf(int agent) {
        int index = Collections.binarySearch(agents, agent);
        return index < 0 ? Optional.empty() : Optional.of(state.agents().get(index));
    }

    public Optional<BrainState> brainStateOf(int entity) {
        int index = Collections.binarySearch(brainEntities, entity);
        return index < 0 ? Optional.empty() : Optional.of(state.brainStates().get(index));
    }

    /** The entities that the sensors name as their targets, in file order. */
    public Set<Integer> listedTargets() {
        Set<Integer> targets = new TreeSet<>();
        scans.forEach(scan -> scan.view().resolvedSensor().listedTargets().ifPresent(targets::addAll));
        return targets;
    }

    /** The layers that are looked for by the sensors that name no targets. */
    public int targetLayers() {
        return scans.stream()
                .map(scan -> scan.view().resolvedSensor())
                .filter(sensor -> sensor.listedTargets().isEmpty())
                .mapToInt(ResolvedSensor::targetMask)
                .reduce(0, (layers, mask) -> layers | mask);
    }

    public Stream<Verdict> verdicts() {
        return scans.stream().flatMap(scan -> scan.verdicts().stream());
    }
}
