package dev.sightline.analysis.tune;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.check.CheckMonitor;
import dev.sightline.analysis.tune.InfluenceGraph.Slice;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides checks on what is seen, heard and called, for many values of one actor's sensor, and simulates only what that actor can
 * change. The results are those of whole runs. Thread-safe.
 *
 * <p>Such a check asks whether some <em>witness</em> ever senses its target. One run records where every actor goes, from which
 * an {@link InfluenceGraph} finds the actors that the tuned one can change. The other witnesses are run once for all values. A
 * trial runs the changed ones, with whatever they depend on. If they then go somewhere new, where they could have met an actor
 * that was left out, the trial is repeated with that one.
 */
final class SlicedChecks {
    private final Level level;
    private final List<Check> checks;
    private final int lastTick;
    private final List<Actor> actors;
    private final Map<Integer, Integer> indexByRoot = new HashMap<>();
    private final int tuned;
    private final List<ActorTrack> tracks;
    private final InfluenceGraph graph;

    /** For each set of changed actors, the checks that some other witness settles. */
    private final Map<BitSet, Set<Check>> settledByOthers = new HashMap<>();

    /** Records the actors' tracks. The checks must be valid, and {@link #canDecide} must hold for each. */
    SlicedChecks(Level level, Optional<GridTimeline> navigation, List<Check> checks, int observer, Progress progress) {
        this.level = level;
        this.checks = checks;
        lastTick = checks.stream()
                .mapToInt(check -> check.lastTick(level.scene().get(Scene.TICK_RATE)))
                .max()
                .orElse(0);
        actors = Actor.allIn(level);
        actors.forEach(actor -> indexByRoot.put(actor.root(), indexByRoot.size()));
        tuned = requireNonNull(indexByRoot.get(Actor.rootOf(level, observer)));
        tracks = Stream.generate(ActorTrack::new).limit(actors.size()).toList();
        DoubleAccumulator loudest = new DoubleAccumulator(Math::max, 0);
        BitSet everyone = actorsWhere(actor -> true);
        // Only an actor that responds, or a sensor that another one owns, needs its senses for everyone to go the right
        // way.
        BitSet sensing = actorsWhere(index -> actors.get(index).responds()
                || actors.get(index).sensors().stream()
                        .anyMatch(sensor -> Actor.rootOf(level, sensor.owner())
                                != actors.get(index).root()));
        Simulation simulation = simulationOf(level, navigation, new Slice(sensing, everyone));
        for (SimulationState state = simulation.start(event -> {}); ; state = simulation.step(state, event -> {})) {
            progress.report(state.tick() / (lastTick + 1.0));
            record(everyone, tracks, loudest, simulation, state);
            if (state.tick() == lastTick) {
                break;
            }
        }
        graph = new InfluenceGraph(level, actors, tracks, loudest.get());
    }

    static boolean canDecide(Check check) {
        return check.isSightCheck()
                || isHearingCheck(check)
                || check.is(Check.Type.ALERTED)
                || check.is(Check.Type.UNALERTED);
    }

    private static boolean isHearingCheck(Check check) {
        return check.is(Check.Type.HEARS) || check.is(Check.Type.UNHEARD);
    }

    /** Whether the tuned value can change where anybody goes, and so light, hiding and doors. */
    boolean canChangeMovement() {
        return graph.influencedBy(actorsWhere(index -> index == tuned)).stream()
                .anyMatch(index -> actors.get(index).responds());
    }

    /** The level that a trial at the present value begins with, whose size says how long the trials will take. */
    Level typicalTrial() {
        BitSet changed = graph.influencedBy(actorsWhere(index -> index == tuned));
        return reduced(level, graph.sliceFor(changed, new BitSet()));
    }

    /** The checks that pass in a variant of the level, in which only numbers of the tuned actor's sensors differ. */
    Set<Check> passingIn(Level variant, Optional<GridTimeline> navigation, Progress progress) {
        List<Actor> trialActors = new ArrayList<>(actors);
        trialActors.set(
                tuned,
                Actor.of(
                        new World(variant),
                        actors.get(tuned).root(),
                        actors.get(tuned).listeners()));
        List<ActorTrack> trialTracks = new ArrayList<>(tracks);
        DoubleAccumulator loudest = new DoubleAccumulator(Math::max, 0);
        InfluenceGraph trialGraph = graph.with(trialActors, trialTracks, 0);
        BitSet changed = trialGraph.influencedBy(actorsWhere(index -> index == tuned));
        while (true) {
            BitSet witnesses = changed;
            Set<Check> settled = settledByOthers(witnesses, navigation, progress);

            List<Check> open = checks.stream()
                    .filter(check -> witnesses.stream().anyMatch(index -> isWitness(index, check)))
                    .toList();
            Slice slice = trialGraph.sliceFor(witnesses, targetsOf(open));
            BitSet recorded = actorsWhere(
                    index -> witnesses.get(index) && actors.get(index).responds());
            recorded.stream()
                    .forEach(index ->
                            trialTracks.set(index, trialTracks.get(index).copy()));
            Simulation simulation = simulationOf(variant, navigation, slice);
            // The tracks must be whole even if these checks are decided early, because other witnesses have later ones.
            Set<Check> occurred = CheckMonitor.occurring(
                    simulation,
                    open,
                    isIn(witnesses),
                    recorded.isEmpty() ? 0 : lastTick,
                    state -> record(recorded, trialTracks, loudest, simulation, state),
                    progress);
            trialGraph = graph.with(trialActors, trialTracks, loudest.get());
            changed = trialGraph.influencedBy(witnesses);
            if (changed.equals(witnesses) && slice.contains(trialGraph.sliceFor(witnesses, targetsOf(open)))) {
                return checks.stream()
                        .filter(check -> (settled.contains(check) || occurred.contains(check))
                                == check.get(Check.TYPE).needsOneTick())
                        .collect(Collectors.toSet());
            }
        }
    }

    private synchronized Set<Check> settledByOthers(
            BitSet changed, Optional<GridTimeline> navigation, Progress progress) {
        return settledByOthers.computeIfAbsent(changed, first -> {
            BitSet witnesses = new BitSet();
            List<Check> witnessed = new ArrayList<>();
            for (Check check : checks) {
                BitSet own = witnessesOf(check);
                own.andNot(changed);
                witnesses.or(own);
                if (!own.isEmpty()) {
                    witnessed.add(check);
                }
            }
            Simulation simulation = simulationOf(level, navigation, graph.sliceFor(witnesses, targetsOf(witnessed)));
            return CheckMonitor.occurring(simulation, witnessed, isIn(witnesses), 0, state -> {}, progress);
        });
    }

    /** The actors that could settle a check as the level stands. A guard whose track stays far from its target's cannot. */
    private BitSet witnessesOf(Check check) {
        int target = indexByRoot.getOrDefault(Actor.rootOf(level, level.indexOf(check.get(Check.TARGET))), -1);
        return actorsWhere(index ->
                isWitness(index, check) && (!check.isSightCheck() || target < 0 || graph.isInSight(target, index)));
    }

    private boolean isWitness(int index, Check check) {
        Actor actor = actors.get(index);
        boolean senses = check.isSightCheck()
                ? !actor.sensors().isEmpty()
                : isHearingCheck(check) ? !actor.listeners().isEmpty() : actor.hasBrain();
        int observer = check.getIfSet(Check.OBSERVER).map(level::indexOf).orElse(-1);
        return senses
                && (observer < 0
                        || level.hierarchy().isInSubtree(observer, actor.root())
                        || level.hierarchy().isInSubtree(actor.root(), observer)
                        || actor.references().contains(observer));
    }

    private BitSet targetsOf(List<Check> some) {
        BitSet targets = new BitSet();
        some.stream()
                .map(check -> check.get(Check.TARGET))
                .distinct()
                .flatMapToInt(id -> InfluenceGraph.rootsAround(level, level.indexOf(id)))
                .filter(indexByRoot::containsKey)
                .forEach(root -> targets.set(requireNonNull(indexByRoot.get(root))));
        return targets;
    }

    private IntPredicate isIn(BitSet some) {
        return entity -> some.get(requireNonNull(indexByRoot.get(Actor.rootOf(level, entity))));
    }

    private BitSet actorsWhere(IntPredicate test) {
        BitSet found = new BitSet();
        IntStream.range(0, actors.size()).filter(test).forEach(found::set);
        return found;
    }

    private void record(
            BitSet some,
            List<ActorTrack> into,
            DoubleAccumulator loudest,
            Simulation simulation,
            SimulationState state) {
        state.sounds().footsteps().forEach(noise -> loudest.accumulate(noise.radius()));
        state.sounds()
                .recentNoises()
                .forEach(recent -> loudest.accumulate(recent.noise().radius()));
        some.stream().forEach(index -> into.get(index).record(actors.get(index), simulation, state, lastTick));
    }

    private Simulation simulationOf(Level whole, Optional<GridTimeline> navigation, Slice slice) {
        return new Simulation(reduced(whole, slice), navigation).ignoreEarlierSettings();
    }

    /** Actors outside the slice lose their sensors and behaviour, and agents that need not be there are made inactive. */
    private Level reduced(Level whole, Slice slice) {
        List<Entity> entities = new ArrayList<>(whole.scene().entities());
        for (int index = slice.sensing().nextClearBit(0);
                index < actors.size();
                index = slice.sensing().nextClearBit(index + 1)) {
            for (int member : whole.subtreeOf(actors.get(index).root())) {
                Entity entity = entities.get(member);
                entities.set(
                        member,
                        entity.has(Entity.AGENT) && !slice.present().get(index)
                                ? entity.with(Entity.ACTIVE, false)
                                : entity.without(Entity.SENSORS).without(Entity.BEHAVIOUR));
            }
        }
        return whole.updated(whole.scene().withEntities(entities), whole.meshes());
    }
}
