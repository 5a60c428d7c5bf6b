package dev.sightline.sim;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.TimeBinarySearch;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The constant data of an entity with awareness or a behaviour: its awareness settings, its behaviour tree
 * flattened in pre-order, and the sensors that feed it. What changes from tick to tick is in {@link BrainState}.
 *
 * @param cooldowns the indices of the tree's cooldown nodes
 * @param eye the index of the sensor that it turns toward a target, or -1
 * @param leash the longest leash of its chases, if they all have one. It also limits its investigations.
 */
record Brain(
        int entity,
        String id,
        Awareness awareness,
        List<BehaviourNode> tree,
        List<Integer> subtreeSizes,
        List<Integer> cooldowns,
        List<Integer> sensorIndices,
        int eye,
        EyeControl eyes,
        Optional<Double> leash) {

    static Brain of(Level level, int index, List<Integer> sensorIndices, List<ResolvedSensor> allSensors) {
        Entity entity = level.entity(index);
        List<BehaviourNode> tree = SharedTrees.behaviourOf(level.scene(), entity).stream()
                .flatMap(BehaviourNode::flattened)
                .toList();
        return new Brain(
                index,
                entity.id(),
                entity.awareness(),
                tree,
                tree.stream().map(node -> (int) node.flattened().count()).toList(),
                IntStream.range(0, tree.size())
                        .filter(i -> tree.get(i).is(BehaviourNode.Type.COOLDOWN))
                        .boxed()
                        .toList(),
                sensorIndices,
                mainEye(level, index, sensorIndices, allSensors),
                new EyeControl(
                        sensorIndices.stream().map(allSensors::get).toList(),
                        entity.getIfSet(Entity.AGENT)
                                .map(agent -> agent.get(Agent.TURN_SPEED))
                                .orElse(0.0),
                        level.scene().get(Scene.TICK_RATE)),
                tree.stream()
                        .filter(node -> node.is(BehaviourNode.Type.CHASE))
                        .map(node -> node.getIfSet(BehaviourNode.LEASH).orElse(Double.POSITIVE_INFINITY))
                        .max(Comparator.naturalOrder())
                        .filter(Double::isFinite));
    }

    /** The point that it looks at, which is on the floor, raised to the middle of the body that it means. */
    Optional<Vec3> eyeFocus(BrainState state, Level level) {
        Intent intent = state.intent();
        return intent.focus().map(feet -> {
            int target = Optional.of(intent.node())
                    .filter(node -> node >= 0)
                    .flatMap(node -> tree.get(node).getIfSet(BehaviourNode.ENTITY))
                    .map(level::indexOf)
                    .orElseGet(() ->
                            state.highestMeter().map(AwarenessMeter::target).orElse(-1));
            return target < 0
                    ? feet
                    : feet.plus(0, level.localBounds(target).size().y() / 2, 0);
        });
    }

    /** Of the sensors that turn with the entity, the one that sees furthest, and then the one that faces most nearly ahead. */
    private static int mainEye(Level level, int entity, List<Integer> sensorIndices, List<ResolvedSensor> allSensors) {
        Vec3 ahead = level.pose(entity).rotation().forward();
        return sensorIndices.stream()
                .filter(i -> allSensors.get(i).isEnabled()
                        && level.hierarchy().isInSubtree(allSensors.get(i).observer(), entity))
                .max(Comparator.<Integer>comparingDouble(
                                i -> allSensors.get(i).volume().distance())
                        .thenComparingDouble(i -> level.pose(allSensors.get(i).observer())
                                .rotation()
                                .times(Basis.ofEuler(allSensors.get(i).sensor().get(Sensor.EYE_ROTATION)))
                                .forward()
                                .dot(ahead)))
                .orElse(-1);
    }

    /** Fills and drains the awareness meters from the latest stimuli of its sensors, and from what it has heard. */
    BrainState updateAwareness(
            BrainState state, List<List<SightStimulus>> seen, List<NoiseStimulus> heard, TickContext tickContext) {
        List<Stimulus> stimuli = new ArrayList<>();
        for (int sensorIndex : sensorIndices) {
            seen.get(sensorIndex).forEach(stimuli::add);
        }
        heard.forEach(stimuli::add);
        if (stimuli.isEmpty() && state.meters().isEmpty()) {
            return state;
        }
        List<AwarenessMeter> meters = new ArrayList<>(state.meters());
        for (Stimulus stimulus : stimuli) {
            int index = TimeBinarySearch.countUpTo(meters, AwarenessMeter::target, stimulus.target());
            if (index == 0 || meters.get(index - 1).target() != stimulus.target()) {
                meters.add(index, AwarenessMeter.empty(stimulus.target()));
            }
        }
        // The sort is stable, so a target's stimuli stay in the order of the sensors, and sight comes before hearing.
        stimuli.sort(Comparator.comparingInt(Stimulus::target));
        List<AwarenessMeter> advanced = new ArrayList<>(meters.size());
        int next = 0;
        for (AwarenessMeter before : meters) {
            int first = next;
            while (next < stimuli.size() && stimuli.get(next).target() == before.target()) {
                next++;
            }
            // No time has passed on tick 0.
            AwarenessMeter after = before.advanced(
                    Math.min(1, tickContext.tick()),
                    stimuli.subList(first, next),
                    awareness,
                    tickContext.tick(),
                    tickContext.tickRate());
            reportLevelChange(before, after, tickContext);
            if (!after.isEmpty()) {
                advanced.add(after);
            }
        }
        return state.withMeters(List.copyOf(advanced));
    }

    void reportLevelChange(AwarenessMeter before, AwarenessMeter after, TickContext tickContext) {
        if (after.alertLevel(awareness) != before.alertLevel(awareness)) {
            tickContext
                    .events()
                    .accept(new SimulationEvent.AwarenessChanged(
                            tickContext.tick(),
                            id,
                            tickContext.level().id(after.target()),
                            before.alertLevel(awareness),
                            after.alertLevel(awareness)));
        }
    }
}
