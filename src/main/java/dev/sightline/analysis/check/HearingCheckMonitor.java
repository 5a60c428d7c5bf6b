package dev.sightline.analysis.check;

import dev.sightline.hearing.HearingExplanation;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.hearing.Listener;
import dev.sightline.hearing.Noise;
import dev.sightline.scene.Check;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.SoundState;
import dev.sightline.world.World;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Monitors a {@code hears} or {@code unheard} check, by judging each of the target's noises as the listeners do. */
final class HearingCheckMonitor extends CheckMonitor {
    private record Observation(int tick, HearingVerdict verdict) {}

    private final List<Listener> listeners;
    private boolean madeNoise;

    /** The first noise that is heard or, until there is one, the one that falls short by the least. */
    private @Nullable Observation observation;

    HearingCheckMonitor(Check check, Simulation simulation, IntPredicate isWitness) {
        super(check, simulation, isWitness);
        listeners = simulation.listeners().stream()
                .filter(listener -> isOfObserver(listener.entity()))
                .toList();
    }

    @Override
    boolean observe(SimulationState state, List<SimulationEvent> events) {
        World world = simulation.world(state);
        for (Noise noise : noisesOfTarget(state)) {
            madeNoise = true;
            for (Listener listener : listeners) {
                if (world.isPresent(listener.entity()) && listener.listensTo(noise.source(), noise.kind())) {
                    HearingVerdict verdict = simulation
                            .hearingScanner()
                            .judge(world, state.tick(), listener, listener.earIn(world), noise);
                    if (observation == null
                            || verdict.heard()
                            || shortfall(verdict) < shortfall(observation.verdict()) - 1e-9) {
                        observation = new Observation(state.tick(), verdict);
                    }
                    if (verdict.heard()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private List<Noise> noisesOfTarget(SimulationState state) {
        return Stream.concat(
                        state.sounds().recentNoises().stream()
                                .filter(recent -> recent.tick() == state.tick())
                                .map(SoundState.RecentNoise::noise),
                        state.sounds().footsteps().stream())
                .filter(noise -> isOfTarget(noise.source()))
                .toList();
    }

    /** Walls are not looked for beyond the radius, so the distance is compared with the whole radius. */
    private static double shortfall(HearingVerdict verdict) {
        return verdict.distance() - verdict.radius();
    }

    @Override
    CheckResult result(boolean heard) {
        String unheard = check.getIfSet(Check.OBSERVER)
                        .map(id -> level.nameOf(id) + " does not hear ")
                        .orElse("Nobody hears ")
                + level.name(target)
                + during();
        if (observation == null) {
            return resultOf(unheard + ": " + whyNothingIsJudged() + ".", from);
        }
        String listener = level.name(observation.verdict().listener());
        return resultOf(
                (heard
                                ? listener + " hears " + level.name(target) + " on tick " + observation.tick() + ": "
                                : unheard + ". " + listener + " comes nearest on tick " + observation.tick() + ": ")
                        + new HearingExplanation(observation.verdict(), level::name).why(),
                observation.tick());
    }

    private String whyNothingIsJudged() {
        if (listeners.isEmpty()) {
            return check.has(Check.OBSERVER) ? "it has no hearing" : "nobody has hearing";
        }
        return madeNoise
                ? "no listener that counts is there, or listens to it; listeners ignore one another's footsteps"
                : level.name(target) + " makes no noise then";
    }
}
