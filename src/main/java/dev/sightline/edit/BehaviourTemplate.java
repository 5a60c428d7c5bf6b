package dev.sightline.edit;

import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;

/** Ready-made behaviour trees. */
public enum BehaviourTemplate {
    GUARD,
    CAMERA,
    WORKER;

    /**
     * Gives an entity this tree, and an agent if it has none: even a camera needs one to rotate. A guard gets hearing
     * too.
     */
    public Entity applyTo(Entity entity) {
        Agent stationary = Agent.SCHEMA.blank().with(Agent.SPEED, 0.0).with(Agent.TURN_SPEED, 60.0);
        Entity aware = entity.has(Entity.AWARENESS) || this == WORKER
                ? entity
                : entity.with(Entity.AWARENESS, Awareness.SCHEMA.blank());
        Entity hearing = this == GUARD && !aware.has(Entity.HEARING)
                ? aware.with(Entity.HEARING, Hearing.SCHEMA.blank())
                : aware;
        return hearing.with(Entity.BEHAVIOUR, tree())
                .with(
                        Entity.AGENT,
                        entity.getIfSet(Entity.AGENT).orElse(this == CAMERA ? stationary : Agent.SCHEMA.blank()));
    }

    public BehaviourNode tree() {
        return switch (this) {
            case GUARD ->
                BehaviourNode.of(
                        BehaviourNode.Type.SELECTOR,
                        sequence(
                                "Catch",
                                awarenessAtLeast(AlertLevel.ALERT),
                                BehaviourNode.of(BehaviourNode.Type.SEES),
                                BehaviourNode.of(BehaviourNode.Type.IN_REACH),
                                BehaviourNode.of(BehaviourNode.Type.LOOK_AT).with(BehaviourNode.SECONDS, 20.0)),
                        sequence(
                                "Chase",
                                awarenessAtLeast(AlertLevel.ALERT),
                                BehaviourNode.of(BehaviourNode.Type.CHASE).with(BehaviourNode.PACE, 2.0)),
                        sequence(
                                "Notice",
                                BehaviourNode.of(BehaviourNode.Type.SEES),
                                awarenessAtLeast(AlertLevel.SUSPICIOUS),
                                BehaviourNode.of(BehaviourNode.Type.LOOK_AT).with(BehaviourNode.SECONDS, 20.0)),
                        // A fresh noise interrupts a search, and the cooldown keeps steady footsteps from pinning the
                        // guard down.
                        BehaviourNode.of(
                                        BehaviourNode.Type.COOLDOWN,
                                        sequence(
                                                "Listen",
                                                BehaviourNode.of(BehaviourNode.Type.HEARS)
                                                        .with(BehaviourNode.SECONDS, 3.0),
                                                BehaviourNode.of(BehaviourNode.Type.LOOK_AT)
                                                        .with(BehaviourNode.SECONDS, 0.8)))
                                .with(BehaviourNode.SECONDS, 3.0),
                        sequence(
                                "Investigate",
                                setAlertLevel(AlertLevel.SUSPICIOUS),
                                BehaviourNode.of(BehaviourNode.Type.GO_TO_LAST_KNOWN)
                                        .with(BehaviourNode.PACE, 1.3),
                                named(
                                        "Search",
                                        BehaviourNode.of(BehaviourNode.Type.WANDER)
                                                .with(BehaviourNode.SECONDS, 5.0)),
                                BehaviourNode.of(BehaviourNode.Type.FORGET)),
                        named("Return", BehaviourNode.of(BehaviourNode.Type.GO_BACK)),
                        named("Patrol", BehaviourNode.of(BehaviourNode.Type.FOLLOW_ROUTE)));
            case CAMERA ->
                BehaviourNode.of(
                        BehaviourNode.Type.SELECTOR,
                        sequence(
                                "Alarm",
                                awarenessAtLeast(AlertLevel.ALERT),
                                setAlertLevel(AlertLevel.ALERT),
                                BehaviourNode.of(BehaviourNode.Type.RAISE_ALARM),
                                BehaviourNode.of(BehaviourNode.Type.LOOK_AT).with(BehaviourNode.SECONDS, 20.0)),
                        sequence(
                                "Track",
                                awarenessAtLeast(AlertLevel.SUSPICIOUS),
                                setAlertLevel(AlertLevel.SUSPICIOUS),
                                BehaviourNode.of(BehaviourNode.Type.LOOK_AT).with(BehaviourNode.SECONDS, 20.0)),
                        named("Sweep", BehaviourNode.of(BehaviourNode.Type.FOLLOW_ROUTE)));
            case WORKER ->
                BehaviourNode.of(
                        BehaviourNode.Type.SELECTOR,
                        BehaviourNode.of(
                                BehaviourNode.Type.SEQUENCE,
                                named("Go to work", BehaviourNode.of(BehaviourNode.Type.GO_TO)),
                                named(
                                        "Work",
                                        BehaviourNode.of(BehaviourNode.Type.WAIT)
                                                .with(BehaviourNode.SECONDS, 3.0)),
                                named(
                                        "Carry back",
                                        BehaviourNode.of(BehaviourNode.Type.GO_BACK)
                                                .with(BehaviourNode.PACE, 0.8)),
                                named(
                                        "Unload",
                                        BehaviourNode.of(BehaviourNode.Type.WAIT)
                                                .with(BehaviourNode.SECONDS, 1.0))),
                        named("Idle", BehaviourNode.of(BehaviourNode.Type.WAIT)));
        };
    }

    /** Whether a tree has the same node types as this template, in preorder. Other values are ignored. */
    public boolean matchesStructure(BehaviourNode other) {
        return tree().flattened()
                .map(node -> node.get(BehaviourNode.TYPE))
                .toList()
                .equals(other.flattened()
                        .map(node -> node.get(BehaviourNode.TYPE))
                        .toList());
    }

    private static BehaviourNode named(String name, BehaviourNode node) {
        return node.with(BehaviourNode.NAME, name);
    }

    private static BehaviourNode sequence(String name, BehaviourNode... children) {
        return named(name, BehaviourNode.of(BehaviourNode.Type.SEQUENCE, children));
    }

    private static BehaviourNode awarenessAtLeast(AlertLevel level) {
        return BehaviourNode.of(BehaviourNode.Type.AWARENESS).with(BehaviourNode.LEVEL, level);
    }

    private static BehaviourNode setAlertLevel(AlertLevel level) {
        return BehaviourNode.of(BehaviourNode.Type.SET_COLOUR).with(BehaviourNode.LEVEL, level);
    }
}
