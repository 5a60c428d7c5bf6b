package dev.sightline.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.sightline.scene.Check;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.world.DoorExplanation;
import dev.sightline.world.DoorStates;
import dev.sightline.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Monitors an {@code open} or {@code shut} check. A door that has not yet appeared, or has vanished, is not shut. */
final class DoorCheckMonitor extends CheckMonitor {
    private record Observation(int tick, World world, double distance) {}

    /** The first tick on which it is open or, until then, the one on which an agent that it opens for is nearest. */
    private @Nullable Observation observation;

    DoorCheckMonitor(Check check, Simulation simulation) {
        super(check, simulation);
    }

    @Override
    boolean observe(SimulationState state, List<SimulationEvent> events) {
        World world = simulation.world(state);
        double distance = world.doors()
                .nearestTo(target)
                .map(DoorStates.Approach::distance)
                .orElse(Double.POSITIVE_INFINITY);
        boolean isOpen = !world.isPresent(target);
        if (observation == null || isOpen || distance < observation.distance() - 1e-9) {
            observation = new Observation(state.tick(), world, distance);
        }
        return isOpen;
    }

    @Override
    CheckResult result(boolean open) {
        Observation at = requireNonNull(observation);
        return resultOf(
                level.name(target)
                        + (open
                                ? " is open on tick " + at.tick() + ": "
                                : " is shut" + during()
                                        + (Double.isInfinite(at.distance())
                                                ? ": "
                                                : nearestMiss("It comes nearest to opening", at.tick())))
                        + new DoorExplanation(at.world(), target).why() + ".",
                at.tick());
    }
}
