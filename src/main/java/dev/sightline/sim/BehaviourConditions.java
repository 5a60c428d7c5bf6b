package dev.sightline.sim;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.sim.AwarenessMeter.Contact;
import dev.sightline.world.World;
import java.util.Optional;

/**
 * The condition nodes of one tick of a behaviour tree. {@code wasTrue} says that a node held on the tick before, in a
 * branch that is running, and gives it its hysteresis.
 */
record BehaviourConditions(BrainState before, BehaviourActions actions, BehaviourContext context) {
    boolean sees(boolean wasTrue) {
        return actions.meters.stream()
                .anyMatch(meter ->
                        meter.inSight() || (wasTrue && isWithin(meter.lastSeenTick(), BehaviourTreeTick.HOLD_SECONDS)));
    }

    boolean hears(BehaviourNode node) {
        return actions.meters.stream()
                .anyMatch(meter -> isWithin(meter.lastHeardTick(), node.get(BehaviourNode.SECONDS)));
    }

    private boolean isWithin(int tick, double seconds) {
        return tick != AwarenessMeter.NEVER && context.tickContext().secondsSince(tick) <= seconds;
    }

    /** A named entity is reached as a destination is, and a target is caught. */
    boolean isInReach(BehaviourNode node, boolean wasTrue) {
        double extraReach = wasTrue ? BehaviourTreeTick.REACH_MARGIN : 0;
        return actions.targetEntity(node)
                .filter(entity -> node.has(BehaviourNode.ENTITY)
                        ? context.hasReached(entity, extraReach)
                        : context.canCatch(entity, extraReach))
                .isPresent();
    }

    boolean isInZone(BehaviourNode node) {
        World world = context.world();
        int zone = node.getIfSet(BehaviourNode.ZONE).map(world.level()::indexOf).orElse(-1);
        Optional<Vec3> point = node.get(BehaviourNode.WHO) == BehaviourNode.Subject.SELF
                ? Optional.of(world.middleOf(context.entity()))
                : before.highestMeter()
                        .filter(meter -> meter.inSight() || meter.remembers())
                        .map(this::believedMiddleOf);
        return zone >= 0
                && point.filter(middle -> world.subtreeBodies(zone).stream()
                                .anyMatch(body -> body.shape().encloses(middle.x(), middle.y(), middle.z(), new Ray())))
                        .isPresent();
    }

    /** A guard knows only where it last sensed its target, and never where that has gone since. */
    private Vec3 believedMiddleOf(AwarenessMeter meter) {
        Contact contact = meter.contact();
        return contact.position()
                .plus(
                        0,
                        context.world()
                                        .level()
                                        .localBounds(meter.target())
                                        .size()
                                        .y()
                                / 2,
                        0);
    }
}
