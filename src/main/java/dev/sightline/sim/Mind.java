package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Behaviour;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one entity is aware of and has decided, on one tick.
 *
 * @param meters the meters of the targets that are seen or remembered, in file order
 * @param nodes the state of each node of its behaviour tree, in the order of {@link Behaviour#flattened()}
 * @param activity the name of what it is doing; empty without a tree
 * @param colour the alert level that its tree set on this tick, if any
 * @param post where it was when it last left its route or its post
 */
public record Mind(
        List<Meter> meters,
        List<NodeState> nodes,
        Intent intent,
        String activity,
        Optional<Behaviour.Colour> colour,
        Optional<Vec3> post) {
    static final Mind BLANK = new Mind(List.of(), List.of(), Intent.ROUTE, "", Optional.empty(), Optional.empty());

    public enum Status {
        IDLE,
        RUNNING,
        SUCCEEDED,
        FAILED
    }

    /** A tree node's status and, while it is running, the tick and the position at which it started. */
    public record NodeState(Status status, int since, Vec3 anchor) {
        static final NodeState IDLE = new NodeState(Status.IDLE, 0, Vec3.ZERO);
    }

    Mind aware(List<Meter> now) {
        return new Mind(now, nodes, intent, activity, colour, post);
    }

    /** The meter of the target that it is most aware of. Ties go to the one seen last, then the first in the file. */
    public Optional<Meter> focus() {
        return meters.stream().max(Comparator.comparingDouble(Meter::value).thenComparingInt(Meter::lastSeenOn));
    }

    /** Whether it is looking at something, or going after a target that it sees. */
    boolean isAttending() {
        return intent.point().isPresent()
                && (intent.kind() == Intent.Kind.STAND
                        || meters.stream()
                                .anyMatch(meter ->
                                        meter.inSight() && meter.lastKnown().isPresent()));
    }

    public double awareness() {
        double most = 0;
        for (Meter meter : meters) {
            most = Math.max(most, meter.value());
        }
        return most;
    }
}
