package dev.sightline.analysis.bulk;

import dev.sightline.nav.Navigation;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.AgentState;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.task.Progress;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Simulates a level with the proxy's entity removed, and returns, tick by tick, the sensors that target it. The guards
 * therefore act as they do for as long as they have not seen it. Not thread-safe.
 */
public final class Patrols {
    private static final double LONGEST_CYCLE_SECONDS = 180;
    private static final double SHORTEST_CYCLE_SECONDS = 10;

    private final Figure figure;
    private final Simulation simulation;
    private final List<Integer> seeking;
    private final @Nullable Lookout[] latest;
    private State state;

    public Patrols(Figure figure, Optional<Navigation> navigation) {
        this.figure = figure;
        Level whole = figure.level();
        Level level = Variants.changed(whole, figure.entity(), entity -> entity.with(Entity.ACTIVE, false));
        simulation =
                new Simulation(level, whole.isWalking(figure.entity()) ? navigation : Navigation.of(level, navigation));
        state = simulation.start(event -> {});
        seeking = IntStream.range(0, simulation.watchers().size())
                .filter(i -> figure.isSoughtBy(simulation.view(i, state)))
                .boxed()
                .toList();
        latest = new Lookout[seeking.size()];
    }

    /** Returns the sensors that target the proxy, indexed by {@link Lookout#sensor()}. */
    public List<Watcher> sensors() {
        return seeking.stream().map(simulation.watchers()::get).toList();
    }

    public List<SensorName> names() {
        return sensors().stream()
                .map(watcher -> SensorName.of(figure.level(), watcher))
                .toList();
    }

    /** Returns the sensors that are present on a tick, which must not be earlier than the last one requested. */
    public List<Lookout> on(int tick) {
        playTo(tick);
        World world = simulation.world(state);
        List<Lookout> present = new ArrayList<>(latest.length);
        for (int i = 0; i < latest.length; i++) {
            if (world.isPresent(simulation.watchers().get(seeking.get(i)).observer())) {
                Viewpoint view = simulation.view(seeking.get(i), state);
                Lookout before = latest[i];
                Lookout now = before != null && before.stillHolds(view, figure.column(false))
                        ? before
                        : new Lookout(i, view, figure);
                latest[i] = now;
                present.add(now);
            }
        }
        return present;
    }

    private void playTo(int tick) {
        while (state.tick() < tick) {
            state = simulation.step(state, event -> {});
        }
    }

    /**
     * Simulates until each guard has completed its route once and each sweep has completed one period, and returns that
     * tick. The result is clamped between the minimum and the maximum cycle length.
     */
    public int playOneCycle(Progress progress) {
        Level level = simulation.level();
        double rate = level.scene().get(Scene.TICK_RATE);
        double seconds = sensors().stream()
                .map(Watcher::sensor)
                .filter(sensor -> sensor.get(Sensor.SWEEP) > 0)
                .mapToDouble(sensor -> sensor.get(Sensor.SWEEP_PERIOD))
                .reduce(SHORTEST_CYCLE_SECONDS, Math::max);
        int last = (int) (LONGEST_CYCLE_SECONDS * rate);
        Budget.requirePlayable(level, last, 1, "Give the time to cover.");
        for (int i = 0; i < simulation.agents().size(); i++) {
            int agent = simulation.agents().get(i);
            boolean guards =
                    sensors().stream().anyMatch(watcher -> level.hierarchy().isWithin(watcher.observer(), agent));
            long stops = guards
                    ? level.entity(agent).route().map(Patrols::stopsOfACycle).orElse(0L)
                    : 0;
            while (state.tick() < last
                    && state.agents().get(i).stop() < stops
                    && state.agents().get(i).phase() != AgentState.Phase.DONE) {
                progress.report(0);
                playTo(state.tick() + 1);
            }
        }
        return (int) Math.min(last, Math.max(state.tick(), Math.ceil(seconds * rate)));
    }

    private static long stopsOfACycle(Route route) {
        long count = route.waypoints().size();
        return route.get(Route.MODE) == Route.Mode.PING_PONG ? Math.max(count, 2 * count - 2) : count;
    }
}
