package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.BehaviourNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one entity is aware of and has decided, on one tick.
 *
 * @param meters the meters of the targets that are seen or remembered, in file order
 * @param nodes the state of each node of its behaviour tree, in the order of {@link BehaviourNode#flattened()}
 * @param activity the name of what it is doing; empty without a tree
 * @param alertLevel the alert level that its tree set on this tick, if any
 * @param returnPoint where it was when it last left its route or its post
 */
public record BrainState(
        List<AwarenessMeter> meters,
        List<NodeState> nodes,
        Intent intent,
        String activity,
        Optional<BehaviourNode.AlertLevel> alertLevel,
        Optional<Vec3> returnPoint) {
    static final BrainState INITIAL =
            new BrainState(List.of(), List.of(), Intent.ROUTE, "", Optional.empty(), Optional.empty());

    public enum Status {
        IDLE,
        RUNNING,
        SUCCEEDED,
        FAILED
    }

    /** A tree node's status and, while it is running, the tick and the position at which it started. */
    public record NodeState(Status status, int startTick, Vec3 startPosition) {
        static final NodeState IDLE = new NodeState(Status.IDLE, 0, Vec3.ZERO);
    }

    BrainState withMeters(List<AwarenessMeter> newMeters) {
        return new BrainState(newMeters, nodes, intent, activity, alertLevel, returnPoint);
    }

    /** The meter of the target that it is most aware of. Ties go to the one seen last, then the first in the file. */
    public Optional<AwarenessMeter> highestMeter() {
        return meters.stream()
                .max(Comparator.comparingDouble(AwarenessMeter::value).thenComparingInt(AwarenessMeter::lastSeenTick));
    }

    /** Whether it is looking at something, or going after a target that it sees. */
    boolean isFocused() {
        return intent.point().isPresent()
                && (intent.kind() == Intent.Kind.STAND
                        || meters.stream()
                                .anyMatch(meter ->
                                        meter.inSight() && meter.lastKnown().isPresent()));
    }

    public double awareness() {
        double highest = 0;
        for (AwarenessMeter meter : meters) {
            highest = Math.max(highest, meter.value());
        }
        return highest;
    }
}
