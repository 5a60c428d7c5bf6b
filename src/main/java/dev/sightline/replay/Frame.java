package dev.sightline.replay;

import dev.sightline.scene.Awareness;
import dev.sightline.scene.Behaviour;
import dev.sightline.scene.Entity;
import dev.sightline.sim.AgentState;
import dev.sightline.sim.Mind;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * One tick as the window shows it: where everyone is, and each sensor's verdicts with their evidence. Immutable.
 *
 * @param complete false if the scene has so many sensor-target pairs that far ones are left out for unselected sensors
 */
public record Frame(
        World world, List<Integer> agents, List<Integer> thinkers, State state, List<Look> looks, boolean complete) {
    private static final int MOST_PAIRS = 1500;

    /**
     * What one sensor would find if it scanned on this tick.
     *
     * @param standing the entities that its last scheduled scan saw, which is what the game knows
     * @param everyPair whether there are verdicts on far targets too
     */
    public record Look(
            Viewpoint view,
            List<Verdict> verdicts,
            List<Integer> standing,
            long nextLook,
            Optional<Mind> mind,
            boolean everyPair) {

        /** The alert level of its brain: the one that its behaviour tree sets, or else that of its highest meter. */
        public Optional<Behaviour.Colour> level() {
            Level level = view.world().level();
            return mind.flatMap(own -> own.colour()
                    .or(() -> own.focus()
                            .map(meter ->
                                    meter.level(level.entity(view.watcher().mindIn(level))
                                            .written(Entity.AWARENESS)
                                            .orElse(Awareness.SCHEMA.blank())))));
        }

        public int observer() {
            return view.watcher().observer();
        }

        /** Whether the verdict differs from the last scheduled scan's, as it can until the sensor scans again. */
        public boolean isNews(Verdict verdict) {
            return verdict.seen() != standing.contains(verdict.target());
        }
    }

    /** Explains a state. The selected entities get all their pairs however large the scene is. */
    public static Frame of(
            Simulation simulation, State state, Set<Integer> selected, Scanner scanner, BooleanSupplier cancelled) {
        return of(simulation, state, selected, scanner, Carryover.NONE, cancelled);
    }

    /** Builds the frame for another state or level, reusing those of this frame's verdicts that still hold. */
    public Frame followedBy(
            Simulation simulation, State next, Set<Integer> selected, Scanner scanner, BooleanSupplier cancelled) {
        return of(simulation, next, selected, scanner, Carryover.from(this, simulation.world(next)), cancelled);
    }

    private static Frame of(
            Simulation simulation,
            State state,
            Set<Integer> selected,
            Scanner scanner,
            Carryover earlier,
            BooleanSupplier cancelled) {
        World world = simulation.world(state);
        List<Watcher> watchers = simulation.watchers();
        boolean complete = hasFewPairs(world, watchers, scanner);
        List<Look> looks = new ArrayList<>();
        for (int i = 0; i < watchers.size(); i++) {
            Run.stopIf(cancelled);
            if (world.isPresent(watchers.get(i).observer())) {
                boolean all = complete || selected.contains(watchers.get(i).observer());
                int mind = Collections.binarySearch(
                        simulation.thinkers(), watchers.get(i).mindIn(world.level()));
                int watcher = i;
                Viewpoint view = simulation.holdingView(i, state).orElseGet(() -> simulation.view(watcher, state));
                looks.add(new Look(
                        view,
                        earlier.verdictsFor(view, all)
                                .orElseGet(() -> simulation.explain(
                                        watcher, state, all ? scanner::explain : scanner::explainNearby)),
                        state.seenBy(i),
                        simulation.schedule(i).nextAfter(state.tick()),
                        mind < 0 ? Optional.empty() : Optional.of(state.minds().get(mind)),
                        all));
            }
        }
        return new Frame(world, simulation.agents(), simulation.thinkers(), state, List.copyOf(looks), complete);
    }

    private static boolean hasFewPairs(World world, List<Watcher> watchers, Scanner scanner) {
        int pairs = 0;
        for (int i = 0; i < watchers.size() && pairs <= MOST_PAIRS; i++) {
            pairs += scanner.countTargets(watchers.get(i).in(world));
        }
        return pairs <= MOST_PAIRS;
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

    public Optional<Mind> mindOf(int entity) {
        int index = Collections.binarySearch(thinkers, entity);
        return index < 0 ? Optional.empty() : Optional.of(state.minds().get(index));
    }

    public Stream<Verdict> verdicts() {
        return looks.stream().flatMap(look -> look.verdicts().stream());
    }
}
