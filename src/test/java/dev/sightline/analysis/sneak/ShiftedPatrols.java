package dev.sightline.analysis.sneak;

import dev.sightline.geometry.Vec3;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A slow reference for margins. It plays a route in the real simulation, puts the agent's real poses into the worlds of
 * other ticks, and lets the real scanner look.
 */
final class ShiftedPatrols {
    private final Level level;
    private final int player;
    private final int arrival;
    private final Simulation simulation;
    private final List<SimulationState> states = new ArrayList<>();
    private final VisionScanner scanner = new VisionScanner();

    /** The level's guards must not react to the player. */
    ShiftedPatrols(SneakResult sneak) {
        level = sneak.level();
        player = level.indexOf("player");
        arrival = sneak.route().arrivalTick();
        simulation = new Simulation(level);
        states.add(simulation.start(event -> {}));
    }

    private SimulationState stateOn(int tick) {
        while (states.size() <= tick) {
            states.add(simulation.step(states.get(states.size() - 1), event -> {}));
        }
        return states.get(tick);
    }

    /** Whether the player is seen, or overlaps a guard, when the patrols are so many ticks ahead of it. */
    boolean isNoticed(int shift) {
        return IntStream.rangeClosed(Math.max(0, -shift), arrival).anyMatch(tick -> isNoticed(tick, tick + shift));
    }

    boolean isNoticed(int routeTick, int patrolTick) {
        SimulationState patrols = stateOn(patrolTick);
        World walking = simulation.world(stateOn(routeTick));
        World watching = simulation.world(patrols);
        Vec3 position = walking.pose(player).position();
        if (simulation.agents().stream()
                .anyMatch(agent ->
                        agent != player && watching.pose(agent).position().distanceXZ(position) < 0.6 - 1e-3)) {
            return true;
        }
        World mixed = new World(level)
                .atTick(
                        patrolTick,
                        entity -> entity == player
                                ? walking.pose(player)
                                : simulation.agents().contains(entity) ? watching.pose(entity) : null,
                        entity -> entity == player && walking.isCrouching(player));
        return IntStream.range(0, simulation.sensors().size())
                .anyMatch(i ->
                        scanner.seen(simulation.sensors().get(i).viewIn(mixed, simulation.eyeTurn(i, patrols))).stream()
                                .anyMatch(seen -> level.hierarchy().isInSubtree(seen, player)));
    }
}
