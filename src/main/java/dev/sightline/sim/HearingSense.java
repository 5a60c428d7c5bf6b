package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.FloorProbe;
import dev.sightline.hearing.HearingScanner;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.hearing.Listener;
import dev.sightline.hearing.Noise;
import dev.sightline.hearing.NoiseIndex;
import dev.sightline.nav.GridTimeline;
import dev.sightline.sim.SoundState.RecentNoise;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a level's listeners: it makes each tick's noises, and turns those that are heard into stimuli. Not thread-safe. */
final class HearingSense {
    /** With more listeners than this, a noise keeps the verdicts only of those that it is in range of. */
    private static final int MAX_EXPLAINED_LISTENERS = 32;

    final List<Listener> listeners;
    final HearingScanner scanner;
    private final Level level;
    private final NoiseSources sources;
    private final FloorProbe floors = new FloorProbe();
    /** For each brain, the indices of the listeners that feed it. */
    private final List<List<Integer>> listenersOfBrain = new ArrayList<>();

    HearingSense(
            Level level, Optional<GridTimeline> gridTimeline, List<ResolvedAgent> agents, List<Integer> brainEntities) {
        this.level = level;
        listeners = Listener.allIn(level);
        scanner = new HearingScanner(gridTimeline);
        sources = new NoiseSources(level, agents);
        brainEntities.forEach(entity -> listenersOfBrain.add(new ArrayList<>(0)));
        for (int i = 0; i < listeners.size(); i++) {
            int brain = Collections.binarySearch(brainEntities, listeners.get(i).brainEntity());
            if (brain >= 0) {
                listenersOfBrain.get(brain).add(i);
            }
        }
    }

    List<NoiseStimulus> stimuliFor(int brainIndex, SoundState sounds) {
        List<Integer> own = listenersOfBrain.get(brainIndex);
        return own.size() == 1
                ? sounds.heardBy(own.get(0))
                : own.isEmpty()
                        ? List.of()
                        : own.stream()
                                .flatMap(listener -> sounds.heardBy(listener).stream())
                                .toList();
    }

    /** {@code state} has this tick's agents, and still the last tick's sounds. */
    SoundState update(SimulationState state, IntToDoubleFunction intendedPace, World world, TickContext tickContext) {
        SoundState before = state.sounds();
        if (sources.isEmpty()) {
            return before;
        }
        int tick = tickContext.tick();
        List<Stone> thrown = sources.thrown(world, tick);
        thrown.forEach(stone -> tickContext.events().accept(new StealthEvent.Threw(tick, level.id(stone.thrower()))));
        List<RecentNoise> sounding = Stream.concat(
                        before.stones().stream()
                                .filter(stone -> stone.landingTick() == tick)
                                .map(Stone::noise),
                        sources.scheduled(world, tick).stream())
                .map(noise -> new RecentNoise(tick, noise, explain(noise, world, tick)))
                .toList();
        List<Noise> footsteps = sources.footsteps(state.agents(), intendedPace, world, tickContext);
        List<List<NoiseStimulus>> stimuli = listen(sounding, footsteps, world, tick);
        SoundState after = new SoundState(
                footsteps,
                stimuli,
                Stream.concat(before.stones().stream().filter(stone -> stone.landingTick() > tick), thrown.stream())
                        .toList(),
                Stream.concat(
                                before.recentNoises().stream()
                                        .filter(noise ->
                                                tickContext.secondsSince(noise.tick()) <= SoundState.RECENT_SECONDS),
                                sounding.stream())
                        .toList(),
                before.recentAlarms());
        for (int i = 0; i < stimuli.size(); i++) {
            emitEvents(listeners.get(i), before.heardBy(i), stimuli.get(i), tickContext);
        }
        return after;
    }

    /** The verdicts on a noise of those who listen to it, in file order. */
    List<HearingVerdict> explain(Noise noise, World world, int tick) {
        List<HearingVerdict> verdicts = new ArrayList<>();
        for (Listener listener : listeners) {
            if (world.isPresent(listener.entity()) && listener.listensTo(noise.source(), noise.kind())) {
                Vec3 ear = listener.earIn(world);
                if (listeners.size() <= MAX_EXPLAINED_LISTENERS || HearingScanner.isInRange(listener, ear, noise)) {
                    verdicts.add(scanner.judge(world, tick, listener, ear, noise));
                }
            }
        }
        return List.copyOf(verdicts);
    }

    private List<List<NoiseStimulus>> listen(List<RecentNoise> sounding, List<Noise> footsteps, World world, int tick) {
        if (listeners.isEmpty() || (sounding.isEmpty() && footsteps.isEmpty())) {
            return List.of();
        }
        NoiseIndex index = new NoiseIndex(footsteps);
        List<List<NoiseStimulus>> stimuli = IntStream.range(0, listeners.size())
                .mapToObj(i -> world.isPresent(listeners.get(i).entity())
                        ? heardBy(listeners.get(i), sounding, index, world, tick)
                        : List.<NoiseStimulus>of())
                .toList();
        return stimuli.stream().allMatch(List::isEmpty) ? List.of() : stimuli;
    }

    /** A source's stone comes before its footsteps, so that the stone gives the last known position. */
    private List<NoiseStimulus> heardBy(
            Listener listener, List<RecentNoise> sounding, NoiseIndex footsteps, World world, int tick) {
        List<NoiseStimulus> heard = new ArrayList<>();
        for (RecentNoise recent : sounding) {
            Noise noise = recent.noise();
            if (recent.verdicts().stream()
                    .anyMatch(verdict -> verdict.listener() == listener.entity() && verdict.heard())) {
                heard.add(new NoiseStimulus(
                        noise.source(),
                        noise.kind(),
                        floors.under(world, noise.position(), noise.source()).orElse(noise.position())));
            }
        }
        Vec3 ear = listener.earIn(world);
        footsteps.forEachInRange(listener, ear, noise -> {
            if (listener.listensTo(noise.source(), noise.kind())
                    && scanner.judge(world, tick, listener, ear, noise).heard()) {
                heard.add(new NoiseStimulus(
                        noise.source(),
                        noise.kind(),
                        Stimulus.feetOf(world.pose(noise.source()).position(), world.subtreeBounds(noise.source()))));
            }
        });
        heard.sort(Comparator.comparingInt(NoiseStimulus::target));
        return List.copyOf(heard);
    }

    /** A stone lands away from its thrower, so it is an event even while the thrower's steps are heard. */
    private void emitEvents(
            Listener listener, List<NoiseStimulus> before, List<NoiseStimulus> after, TickContext tickContext) {
        for (int i = 0; i < after.size(); i++) {
            NoiseStimulus stimulus = after.get(i);
            if (!hasSameSource(before, stimulus) && !hasSameSource(after.subList(0, i), stimulus)) {
                tickContext
                        .events()
                        .accept(new StealthEvent.Heard(
                                tickContext.tick(),
                                level.id(listener.entity()),
                                level.id(stimulus.target()),
                                stimulus.kind()));
            }
        }
    }

    private static boolean hasSameSource(List<NoiseStimulus> stimuli, NoiseStimulus other) {
        for (NoiseStimulus stimulus : stimuli) {
            if (stimulus.target() == other.target()
                    && (stimulus.kind() == Noise.Kind.STONE) == (other.kind() == Noise.Kind.STONE)) {
                return true;
            }
        }
        return false;
    }
}
