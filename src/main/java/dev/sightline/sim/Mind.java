package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Behaviour;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one entity is aware of and has decided, on one tick.
 *
 * @param meters only those of targets that are seen or remembered, in file order
 * @param nodes the state of each node of its tree, in the order of {@link Behaviour#flattened()}
 * @param activity the name of what it is doing; empty without a tree
 * @param post where it was when it last left its route or its place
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

    /** A node's status, and the tick on which and the place where its present run began. */
    public record NodeState(Status status, int since, Vec3 anchor) {
        static final NodeState IDLE = new NodeState(Status.IDLE, 0, Vec3.ZERO);
    }

    Mind aware(List<Meter> now) {
        return new Mind(now, nodes, intent, activity, colour, post);
    }

    /** The target that it is most aware of; of equals, the one seen last, and then the first in the file. */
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
