package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.TimeBinarySearch;
import dev.sightline.vision.EyeTurn;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one entity is aware of and has decided, on one tick.
 *
 * @param meters the meters of the targets that are seen or remembered, in file order
 * @param nodes the state of each node of its behaviour tree, in the order of {@link BehaviourNode#flattened()}
 * @param activity the name of what it is doing; empty without a tree
 * @param alertLevel the alert level that its tree set on this tick, if any
 * @param returnPoint where it was when it last left its route or its post
 * @param givenUpAt where the target was when the leash ended the pursuit, until the pursuit may start again
 * @param eyeTurns how each of its sensors is turned; empty while they all keep to their schedules
 */
public record BrainState(
        List<AwarenessMeter> meters,
        List<NodeState> nodes,
        Intent intent,
        String activity,
        Optional<BehaviourNode.AlertLevel> alertLevel,
        Optional<Vec3> returnPoint,
        Optional<Vec3> givenUpAt,
        List<EyeTurn> eyeTurns) {
    static final BrainState INITIAL = new BrainState(
            List.of(), List.of(), Intent.ROUTE, "", Optional.empty(), Optional.empty(), Optional.empty(), List.of());

    public enum Status {
        IDLE,
        RUNNING,
        SUCCEEDED,
        FAILED
    }

    /**
     * A tree node's status, and what it remembers from one tick to the next.
     *
     * @param startTick when it started to run or, if it failed while it ran, when it failed; otherwise -1. For a
     *     cooldown, it is the last tick on which its child ran.
     * @param position where a wander began, or the goal that a move has failed to get any nearer to
     */
    public record NodeState(Status status, int startTick, Optional<Vec3> position) {
        static final NodeState IDLE = of(Status.IDLE);

        static NodeState of(Status status) {
            return new NodeState(status, -1, Optional.empty());
        }

        boolean isRunning() {
            return status == Status.RUNNING;
        }

        boolean failedWhileRunning() {
            return status == Status.FAILED && startTick >= 0;
        }

        NodeState at(Optional<Vec3> other) {
            return new NodeState(status, startTick, other);
        }
    }

    BrainState withMeters(List<AwarenessMeter> newMeters) {
        return new BrainState(newMeters, nodes, intent, activity, alertLevel, returnPoint, givenUpAt, eyeTurns);
    }

    /** The meter for a target, which is empty if it has none. */
    public AwarenessMeter meterFor(int target) {
        int index = TimeBinarySearch.countUpTo(meters, AwarenessMeter::target, target) - 1;
        return index >= 0 && meters.get(index).target() == target ? meters.get(index) : AwarenessMeter.empty(target);
    }

    BrainState withMeter(AwarenessMeter meter) {
        return withMeters(Stream.concat(
                        meters.stream().filter(other -> other.target() != meter.target()), Stream.of(meter))
                .sorted(Comparator.comparingInt(AwarenessMeter::target))
                .toList());
    }

    BrainState withEyeTurns(List<EyeTurn> turns) {
        return turns.equals(eyeTurns)
                ? this
                : new BrainState(meters, nodes, intent, activity, alertLevel, returnPoint, givenUpAt, turns);
    }

    /** The meter of the target that it is most aware of. Ties go to the one sensed last, then the first in the file. */
    public Optional<AwarenessMeter> highestMeter() {
        return meters.stream()
                .max(Comparator.comparingDouble(AwarenessMeter::value)
                        .thenComparingInt(meter -> meter.contact().learntTick()));
    }

    /** Whether the fullest meter passes an awareness node's test. */
    boolean isAwareEnoughFor(BehaviourNode node, Awareness settings) {
        double threshold = node.getIfSet(BehaviourNode.AT_LEAST)
                .orElseGet(() -> switch (node.get(BehaviourNode.LEVEL)) {
                    case CALM -> 0.0;
                    case SUSPICIOUS -> settings.get(Awareness.SUSPICIOUS_AT);
                    case ALERT -> settings.get(Awareness.ALERT_AT);
                });
        return AwarenessMeter.reaches(awareness(), threshold);
    }

    /** Whether the node at this index tests sight or awareness, and succeeds only because of its hysteresis. */
    public boolean isHeld(int index, BehaviourNode node, Awareness settings) {
        return index < nodes.size()
                && nodes.get(index).status() == Status.SUCCEEDED
                && (node.is(BehaviourNode.Type.SEES)
                        ? meters.stream().noneMatch(AwarenessMeter::inSight)
                        : node.is(BehaviourNode.Type.AWARENESS) && !isAwareEnoughFor(node, settings));
    }

    public double awareness() {
        double highest = 0;
        for (AwarenessMeter meter : meters) {
            highest = Math.max(highest, meter.value());
        }
        return highest;
    }
}
