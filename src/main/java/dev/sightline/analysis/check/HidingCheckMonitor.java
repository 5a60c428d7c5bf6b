package dev.sightline.analysis.check;

import dev.sightline.scene.Check;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.text.Phrases;
import dev.sightline.world.HidingPlaceFinder;
import dev.sightline.world.Placement;
import dev.sightline.world.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Monitors an {@code exposed} or {@code concealed} check, by finding the hiding place that the target is in. */
final class HidingCheckMonitor extends CheckMonitor {
    private final HidingPlaceFinder finder = new HidingPlaceFinder();
    private final Set<Integer> places = new LinkedHashSet<>();
    private int exposedTick;

    /** The place that would have concealed it on that tick if it had crouched, or -1. */
    private int crouchingPlace = -1;

    HidingCheckMonitor(Check check, Simulation simulation) {
        super(check, simulation);
    }

    @Override
    boolean observe(SimulationState state, List<SimulationEvent> events) {
        World world = simulation.world(state);
        if (!world.isPresent(target)) {
            return false;
        }
        int place = finder.placeOf(world, target);
        if (place >= 0) {
            places.add(place);
            return false;
        }
        exposedTick = state.tick();
        crouchingPlace =
                finder.placeOf(world, Placement.at(Placement.of(world, target).middle(), true));
        return true;
    }

    @Override
    CheckResult result(boolean exposed) {
        String name = level.name(target);
        if (exposed) {
            String why = crouchingPlace >= 0
                    ? level.name(crouchingPlace) + " conceals only those who crouch"
                    : places.isEmpty() ? "its middle is in no hiding place" : "its middle has left " + namesOfPlaces();
            return resultOf(name + " is exposed on tick " + exposedTick + ": " + why + ".", exposedTick);
        }
        return resultOf(
                name + (places.isEmpty() ? " is not there" : " is concealed by " + namesOfPlaces()) + during() + ".",
                from);
    }

    private String namesOfPlaces() {
        return Phrases.list(places.stream().map(level::name).distinct().toList());
    }
}
