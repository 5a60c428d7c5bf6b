package dev.sightline.replay;

import dev.sightline.hearing.HearingVerdict;
import dev.sightline.hearing.Noise;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.SharedTrees;
import dev.sightline.sim.Alarm;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.SoundState;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One tick's noises and alarms with their evidence. Those that are not sounding are previewed, as if they sounded now, so
 * that they can be tuned while the run is paused.
 *
 * @param complete false if there are so many that only the selected entities' footsteps and previews are explained
 */
public record SoundFrame(List<NoiseScan> noises, List<AlarmScan> alarms, boolean complete) {
    private static final int MAX_PAIRS = 400;

    /** The verdicts on a noise. {@code tick} is that on which it sounded, and is empty for a preview. */
    public record NoiseScan(Noise noise, Optional<Integer> tick, List<HearingVerdict> verdicts) {
        public boolean isPreview() {
            return tick.isEmpty();
        }
    }

    public record AlarmScan(Alarm alarm, boolean isPreview) {
        /** The tick on which it was last raised, which a preview has not been. */
        public Optional<Integer> tick() {
            return isPreview ? Optional.empty() : Optional.of(alarm.tick());
        }

        public String outcome(Alarm.Receiver receiver) {
            boolean reached = alarm.reaches(receiver);
            return isPreview ? (reached ? "Would be called" : "Out of reach") : (reached ? "Called" : "Not called");
        }
    }

    /** Explains a state. The selected entities are explained however large the scene is. */
    public static SoundFrame of(Simulation simulation, SimulationState state, Set<Integer> selected) {
        World world = simulation.world(state);
        SoundState sounds = state.sounds();
        List<NoiseScan> noises = new ArrayList<>();
        sounds.recentNoises()
                .forEach(recent ->
                        noises.add(new NoiseScan(recent.noise(), Optional.of(recent.tick()), recent.verdicts())));
        List<Noise> others = Stream.of(
                        sounds.footsteps().stream(),
                        footstepPreviews(simulation, state, world),
                        scheduledPreviews(state, world))
                .flatMap(stream -> stream)
                .toList();
        boolean complete =
                (long) others.size() * Math.max(1, simulation.listeners().size()) <= MAX_PAIRS;
        for (int i = 0; i < others.size(); i++) {
            Noise noise = others.get(i);
            if (complete
                    || selected.contains(noise.source())
                    || isHeardBySelected(simulation, sounds, noise, selected)) {
                noises.add(new NoiseScan(
                        noise,
                        i < sounds.footsteps().size() ? Optional.of(state.tick()) : Optional.empty(),
                        simulation.explain(noise, state)));
            }
        }
        noises.sort(Comparator.comparingInt((NoiseScan scan) -> scan.noise().source())
                .thenComparing(scan -> scan.noise().kind()));
        return new SoundFrame(List.copyOf(noises), alarms(simulation, state, selected), complete);
    }

    private static boolean isHeardBySelected(
            Simulation simulation, SoundState sounds, Noise noise, Set<Integer> selected) {
        for (int i = 0; i < sounds.stimuli().size() && !selected.isEmpty(); i++) {
            if (selected.contains(simulation.listeners().get(i).entity())
                    && sounds.heardBy(i).stream().anyMatch(stimulus -> stimulus.target() == noise.source())) {
                return true;
            }
        }
        return false;
    }

    /** The steps that the agents who are standing would make, at the height at which they are. */
    private static Stream<Noise> footstepPreviews(Simulation simulation, SimulationState state, World world) {
        Set<Integer> walking = Set.copyOf(
                state.sounds().footsteps().stream().map(Noise::source).toList());
        return simulation.agents().stream()
                .filter(entity -> world.isPresent(entity) && !walking.contains(entity))
                .flatMap(entity -> {
                    Agent agent = world.level().entity(entity).get(Entity.AGENT);
                    double radius = agent.get(Agent.FOOTSTEPS)
                            * (world.isCrouching(entity) ? agent.get(Agent.CROUCH_SPEED) : 1);
                    return radius > 0
                            ? Stream.of(new Noise(entity, Noise.Kind.FOOTSTEPS, world.middleOf(entity), radius))
                            : Stream.empty();
                });
    }

    /** For each entity that has not just sounded, the noise that it makes next, or else the last that it made. */
    private static Stream<Noise> scheduledPreviews(SimulationState state, World world) {
        Level level = world.level();
        return level.activeWith(Entity.NOISES)
                .filter(entity -> world.isPresent(entity)
                        && state.sounds().recentNoises().stream()
                                .noneMatch(recent -> recent.noise().source() == entity
                                        && recent.noise().kind() == Noise.Kind.SCHEDULED))
                .boxed()
                .flatMap(entity -> level.entity(entity).get(Entity.NOISES).stream()
                        .min(Comparator.comparing(
                                        (ScheduledNoise noise) -> noise.get(ScheduledNoise.TICK) < state.tick())
                                .thenComparingLong(noise -> Math.abs(noise.get(ScheduledNoise.TICK) - state.tick())))
                        .map(noise -> new Noise(
                                entity, Noise.Kind.SCHEDULED, world.middleOf(entity), noise.get(ScheduledNoise.RADIUS)))
                        .stream());
    }

    private static List<AlarmScan> alarms(Simulation simulation, SimulationState state, Set<Integer> selected) {
        List<Integer> brains = simulation.brainEntities();
        boolean previewsAll = (long) brains.size() * brains.size() <= MAX_PAIRS;
        List<AlarmScan> scans = new ArrayList<>();
        state.sounds().recentAlarms().forEach(alarm -> scans.add(new AlarmScan(alarm, false)));
        for (int entity : brains) {
            if ((previewsAll || selected.contains(entity))
                    && simulation.world(state).isPresent(entity)
                    && state.sounds().recentAlarms().stream().noneMatch(alarm -> alarm.caller() == entity)) {
                alarmRadiusOf(simulation.level(), entity)
                        .ifPresent(radius ->
                                scans.add(new AlarmScan(simulation.previewAlarm(entity, radius, state), true)));
            }
        }
        scans.sort(Comparator.comparingInt(scan -> scan.alarm().caller()));
        return List.copyOf(scans);
    }

    private static Optional<Double> alarmRadiusOf(Level level, int entity) {
        return SharedTrees.alarmRadiiOf(level.scene(), level.entity(entity)).stream()
                .max(Comparator.naturalOrder());
    }
}
