package dev.sightline.analysis.check;

import dev.sightline.scene.Check;
import dev.sightline.sim.Alarm;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.StealthEvent;
import dev.sightline.text.Numbers;
import dev.sightline.world.World;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Monitors an {@code alerted} or {@code unalerted} check, by watching for the event of an alarm that raises a level. */
final class AlarmCheckMonitor extends CheckMonitor {
    private record Observation(Alarm alarm, Alarm.Receiver receiver) {
        double distance() {
            return alarm.origin().distance(receiver.position());
        }

        double shortfall() {
            return distance() - alarm.radius();
        }
    }

    private final List<Integer> receivers;
    private boolean wasRaised;

    /** The first alarm that alerts someone or, until there is one, the one that comes nearest. */
    private @Nullable Observation observation;

    AlarmCheckMonitor(Check check, Simulation simulation, IntPredicate isWitness) {
        super(check, simulation, isWitness);
        receivers =
                simulation.brainEntities().stream().filter(this::isOfObserver).toList();
    }

    @Override
    boolean observe(SimulationState state, List<SimulationEvent> events) {
        World world = simulation.world(state);
        for (Alarm alarm : state.sounds().recentAlarms()) {
            // A meter is kept for a whole character, so the check may name one of its parts.
            if (alarm.tick() != state.tick()
                    || !(isOfTarget(alarm.target()) || level.hierarchy().isInSubtree(target, alarm.target()))) {
                continue;
            }
            wasRaised = true;
            for (int receiver : receivers) {
                if (receiver != alarm.caller() && receiver != alarm.target() && world.isPresent(receiver)) {
                    Observation now = new Observation(alarm, new Alarm.Receiver(receiver, world.middleOf(receiver)));
                    boolean alerted = events.contains(new StealthEvent.Alerted(
                            state.tick(), level.id(receiver), level.id(alarm.caller()), level.id(alarm.target())));
                    if (observation == null || alerted || now.shortfall() < observation.shortfall() - 1e-9) {
                        observation = now;
                    }
                    if (alerted) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    @Override
    CheckResult result(boolean alerted) {
        String unalerted = "No alarm alerts "
                + check.getIfSet(Check.OBSERVER).map(level::nameOf).orElse("anyone") + " to " + level.name(target)
                + during();
        if (observation == null) {
            String why = receivers.isEmpty()
                    ? "nobody who counts has awareness or a behaviour"
                    : wasRaised ? "nobody who counts is there but the caller" : "none is raised about it";
            return resultOf(unalerted + ": " + why + ".", from);
        }
        Alarm alarm = observation.alarm();
        String caller = level.name(alarm.caller());
        String receiver = level.name(observation.receiver().entity());
        String distance = Numbers.metresApart(observation.distance(), alarm.radius()) + " away, "
                + (alarm.reaches(observation.receiver()) ? "within " : "beyond ")
                + Numbers.metresApart(alarm.radius(), observation.distance());
        return resultOf(
                alerted
                        ? caller + " alerts " + receiver + " to " + level.name(target) + " on tick " + alarm.tick()
                                + ": " + distance + "."
                        : unalerted + ". " + caller + " calls on tick " + alarm.tick() + ": " + receiver + " is "
                                + distance + (alarm.reaches(observation.receiver()) ? ", but knows already." : "."),
                alarm.tick());
    }
}
