package dev.sightline.analysis.bulk;

import dev.sightline.hearing.Listener;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Entity;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.AgentState;
import dev.sightline.sim.ScanSchedule;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Simulates a level with the proxy's entity removed, and returns, tick by tick, the sensors that target it. The guards
 * therefore act as they do for as long as they have not seen it. Not thread-safe.
 */
public final class PatrolPlayback {
    private static final double MAX_CYCLE_SECONDS = 180;
    private static final double MIN_CYCLE_SECONDS = 10;

    private final TargetProxy proxy;
    private final Simulation simulation;
    private final List<Integer> sensorIndices;
    private final @Nullable SensorAtTick[] latest;
    private final List<Optional<ResolvedSensor>> loseSightSensors;
    private final @Nullable SensorAtTick[] latestLoseSight;
    private SimulationState state;

    public PatrolPlayback(TargetProxy proxy, Optional<GridTimeline> navigation) {
        this.proxy = proxy;
        Level original = proxy.level();
        Level level = LevelVariants.withEntity(original, proxy.entity(), entity -> entity.with(Entity.ACTIVE, false));
        simulation = new Simulation(
                        level, original.isAgentDriven(proxy.entity()) ? navigation : GridTimeline.of(level, navigation))
                .ignoreEarlierSettings();
        state = simulation.start(event -> {});
        sensorIndices = IntStream.range(0, simulation.sensors().size())
                .filter(i -> proxy.isTargetOf(simulation.view(i, state)))
                .boxed()
                .toList();
        latest = new SensorAtTick[sensorIndices.size()];
        loseSightSensors =
                sensors().stream().map(ResolvedSensor::atLoseDistance).toList();
        latestLoseSight = new SensorAtTick[sensorIndices.size()];
    }

    /** Returns the sensors that target the proxy, indexed by {@link SensorAtTick#sensor()}. */
    public List<ResolvedSensor> sensors() {
        return sensorIndices.stream().map(simulation.sensors()::get).toList();
    }

    public List<SensorName> sensorNames() {
        return sensors().stream()
                .map(sensor -> SensorName.of(proxy.level(), sensor))
                .toList();
    }

    /** Returns the entity whose awareness meters a sensor feeds, or -1 if it feeds none. */
    public int brainOf(int sensor) {
        int brain = simulation.sensors().get(sensorIndices.get(sensor)).brainEntityIn(simulation.level());
        return Collections.binarySearch(simulation.brainEntities(), brain) < 0 ? -1 : brain;
    }

    public ScanSchedule scheduleOf(int sensor) {
        return simulation.schedule(sensorIndices.get(sensor));
    }

    /** Returns the sensors that are present on a tick, which must not be earlier than the last one requested. */
    public List<SensorAtTick> sensorsAt(int tick) {
        playTo(tick);
        World world = simulation.world(state);
        List<SensorAtTick> present = new ArrayList<>(latest.length);
        for (int i = 0; i < latest.length; i++) {
            if (world.isPresent(simulation.sensors().get(sensorIndices.get(i)).observer())) {
                SensorView view = simulation.view(sensorIndices.get(i), state);
                SensorAtTick before = latest[i];
                SensorAtTick now = before != null && before.isStillValidFor(view, proxy)
                        ? before
                        : new SensorAtTick(i, view, proxy);
                latest[i] = now;
                present.add(now);
            }
        }
        return present;
    }

    /**
     * Returns a sensor's view out to its lose-sight distance, in which it looks for a target that its last scan saw. It
     * is for the tick that was last requested, and is empty if the sensor has no such distance. Its index is the sensor's
     * own plus the number of sensors.
     */
    public Optional<SensorAtTick> loseSightOf(int sensor) {
        return loseSightSensors.get(sensor).map(far -> {
            int index = sensorIndices.get(sensor);
            SensorView view = far.viewIn(simulation.world(state), simulation.eyeTurn(index, state));
            SensorAtTick before = latestLoseSight[sensor];
            SensorAtTick now = before != null && before.isStillValidFor(view, proxy)
                    ? before
                    : new SensorAtTick(latest.length + sensor, view, simulation.view(index, state), proxy);
            latestLoseSight[sensor] = now;
            return now;
        });
    }

    public List<Listener> listeners() {
        return simulation.listeners();
    }

    /** Returns the world on a tick, which must not be earlier than the last one requested. */
    public World worldAt(int tick) {
        playTo(tick);
        return simulation.world(state);
    }

    private void playTo(int tick) {
        while (state.tick() < tick) {
            state = simulation.step(state, event -> {});
        }
    }

    /**
     * Simulates until each guard has completed its route once and each sweep has completed one period, and returns that
     * tick. The result is clamped between the minimum and the maximum cycle length. A linked game's guards have no
     * routes, so their cycle is the recording.
     */
    public int playOneCycle(Progress progress) {
        Level level = simulation.level();
        double rate = level.scene().get(Scene.TICK_RATE);
        double seconds = sensors().stream()
                .map(ResolvedSensor::sensor)
                .filter(sensor -> sensor.get(Sensor.SWEEP) > 0)
                .mapToDouble(sensor -> sensor.get(Sensor.SWEEP_PERIOD))
                .reduce(MIN_CYCLE_SECONDS, Math::max);
        int last = (int) (MAX_CYCLE_SECONDS * rate);
        Optional<LinkSource> recording = level.scene().getIfSet(Scene.LINK);
        if (recording.isPresent()
                && sensors().stream()
                        .anyMatch(sensor -> level.entity(sensor.observer()).has(Entity.SENSOR_LOGS))) {
            return Math.min(last, recording.get().lastTick());
        }
        WorkLimit.checkSimulation(level, last, 1, "Give the time to cover.");
        for (int i = 0; i < simulation.agents().size(); i++) {
            int agent = simulation.agents().get(i);
            boolean hasSensor =
                    sensors().stream().anyMatch(sensor -> level.hierarchy().isInSubtree(sensor.observer(), agent));
            long stops = hasSensor
                    ? level.entity(agent)
                            .route()
                            .map(PatrolPlayback::stopsPerCycle)
                            .orElse(0L)
                    : 0;
            while (state.tick() < last
                    && state.agents().get(i).waypointsDone() < stops
                    && state.agents().get(i).phase() != AgentState.Phase.DONE) {
                progress.report(0);
                playTo(state.tick() + 1);
            }
        }
        return (int) Math.min(last, Math.max(state.tick(), Math.ceil(seconds * rate)));
    }

    private static long stopsPerCycle(Route route) {
        long count = route.waypoints().size();
        return route.get(Route.MODE) == Route.Mode.PING_PONG ? Math.max(count, 2 * count - 2) : count;
    }
}
