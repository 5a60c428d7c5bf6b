package dev.sightline.analysis.check;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Check;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VerdictExplanation;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Monitors one {@code sees} or {@code hidden} check during a run, by reading the result of each sensor's latest scan.
 */
final class SightCheckMonitor extends CheckMonitor {
    private final List<Integer> sensors;
    private List<Integer> targetingSensors = List.of();

    /** The first sighting or, until there is one, the nearest approach. */
    private @Nullable Observation observation;

    private record Observation(SimulationState state, int sensor, int entity, double gap) {}

    SightCheckMonitor(Check check, Simulation simulation, IntPredicate isWitness) {
        super(check, simulation, isWitness);
        sensors = IntStream.range(0, simulation.sensors().size())
                .filter(i -> includesSensor(check, level, simulation.sensors().get(i))
                        && isWitness.test(simulation.sensors().get(i).observer()))
                .boxed()
                .toList();
    }

    @Override
    void prepareToExplain() {
        World authored = simulation.authoredWorld();
        Optional<TargetProxy> proxy =
                level.isActive(target) ? Optional.of(new TargetProxy(level, target)) : Optional.empty();
        targetingSensors = sensors.stream()
                .filter(i -> proxy.isPresent()
                        && proxy.get().isTargetOf(simulation.sensors().get(i).viewIn(authored)))
                .toList();
    }

    /** Whether a check covers a sensor. An observer's sensors are those in its subtree and those that it owns. */
    static boolean includesSensor(Check check, Level level, ResolvedSensor sensor) {
        return check.getIfSet(Check.SENSOR).map(sensor.sensor().id()::equals).orElse(true)
                && check.getIfSet(Check.OBSERVER)
                        .map(level::indexOf)
                        .map(observer -> level.hierarchy().isInSubtree(sensor.observer(), observer)
                                || sensor.owner() == observer)
                        .orElse(true);
    }

    @Override
    boolean observe(SimulationState state, List<SimulationEvent> events) {
        for (int sensor : sensors) {
            for (int seen : state.seenBy(sensor)) {
                if (isOfTarget(seen)) {
                    observation = new Observation(state, sensor, seen, 0);
                    return true;
                }
            }
        }
        if (check.is(Check.Type.SEES) && !targetingSensors.isEmpty()) {
            recordApproach(state);
        }
        return false;
    }

    private void recordApproach(SimulationState state) {
        World world = simulation.world(state);
        Vec3 center = world.subtreeBounds(target).center();
        for (int sensor : targetingSensors) {
            SensorView view = simulation.view(sensor, state);
            double gap = view.reach().signedDistance(center.x(), center.y(), center.z());
            if (world.isPresent(view.resolvedSensor().observer())
                    && (observation == null || gap < observation.gap() - 1e-9)) {
                int part = view.targets().stream()
                        .map(Target::entity)
                        .filter(this::isOfTarget)
                        .findFirst()
                        .orElse(target);
                observation = new Observation(state, sensor, part, gap);
            }
        }
    }

    @Override
    CheckResult result(boolean seen) {
        Optional<Observation> decisive = Optional.ofNullable(observation);
        return resultOf(
                observation != null && seen ? describeSighting(observation) : describeAbsence(),
                decisive.map(at -> at.state().tick()).orElse(from),
                decisive.map(this::nameOf));
    }

    private SensorName nameOf(Observation at) {
        return SensorName.of(level, simulation.sensors().get(at.sensor()));
    }

    private Verdict verdictAt(Observation at) {
        return simulation
                .explain(at.sensor(), at.state(), view -> List.of(new VisionScanner().explain(view, at.entity())))
                .get(0);
    }

    private String describeSighting(Observation at) {
        Verdict verdict = verdictAt(at);
        return nameOf(at).label() + " sees " + level.name(target) + " on tick "
                + at.state().tick() + ": "
                + (verdict.seen() ? new VerdictExplanation(verdict).why() : "its last look still stands") + ".";
    }

    private String describeAbsence() {
        String who = check.getIfSet(Check.OBSERVER)
                .map(id -> level.nameOf(id) + " does not see ")
                .orElse("Nobody sees ");
        String sentence = who + level.name(target) + during();
        if (targetingSensors.isEmpty()) {
            return sentence + ": no sensor that counts looks for it.";
        }
        if (observation == null) {
            return sentence + ".";
        }
        Verdict verdict = verdictAt(observation);
        String why = verdict.seen() ? "it is in view, but between two looks" : new VerdictExplanation(verdict).why();
        return sentence
                + (from == to && check.has(Check.OBSERVER)
                        ? ": "
                        : ". " + nameOf(observation).label() + " comes nearest on tick "
                                + observation.state().tick() + ": ")
                + why + ".";
    }
}
