package dev.sightline.edit;

import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Behaviour;
import dev.sightline.scene.Behaviour.AlertLevel;
import dev.sightline.scene.Entity;

/** Ready-made behaviour trees. */
public enum BehaviourTemplate {
    GUARD,
    CAMERA,
    WORKER;

    /** Gives an entity this tree, and an agent if it has none: even a camera needs one to rotate. */
    public Entity applyTo(Entity entity) {
        Agent stationary = Agent.SCHEMA.blank().with(Agent.SPEED, 0.0).with(Agent.TURN_SPEED, 60.0);
        Entity aware = entity.has(Entity.AWARENESS) || this == WORKER
                ? entity
                : entity.with(Entity.AWARENESS, Awareness.SCHEMA.blank());
        return aware.with(Entity.BEHAVIOUR, tree())
                .with(
                        Entity.AGENT,
                        entity.getIfSet(Entity.AGENT).orElse(this == CAMERA ? stationary : Agent.SCHEMA.blank()));
    }

    public Behaviour tree() {
        return switch (this) {
            case GUARD ->
                Behaviour.of(
                        Behaviour.Type.SELECTOR,
                        sequence(
                                "Catch",
                                awarenessAtLeast(AlertLevel.ALERT),
                                Behaviour.of(Behaviour.Type.SEES),
                                Behaviour.of(Behaviour.Type.IN_REACH),
                                Behaviour.of(Behaviour.Type.LOOK_AT).with(Behaviour.SECONDS, 20.0)),
                        sequence(
                                "Chase",
                                awarenessAtLeast(AlertLevel.ALERT),
                                Behaviour.of(Behaviour.Type.CHASE).with(Behaviour.PACE, 2.0)),
                        sequence(
                                "Notice",
                                Behaviour.of(Behaviour.Type.SEES),
                                awarenessAtLeast(AlertLevel.SUSPICIOUS),
                                Behaviour.of(Behaviour.Type.LOOK_AT).with(Behaviour.SECONDS, 20.0)),
                        sequence(
                                "Investigate",
                                setAlertLevel(AlertLevel.SUSPICIOUS),
                                Behaviour.of(Behaviour.Type.GO_TO_LAST_KNOWN).with(Behaviour.PACE, 1.3),
                                named(
                                        "Search",
                                        Behaviour.of(Behaviour.Type.WANDER).with(Behaviour.SECONDS, 5.0)),
                                Behaviour.of(Behaviour.Type.FORGET)),
                        named("Return", Behaviour.of(Behaviour.Type.GO_BACK)),
                        named("Patrol", Behaviour.of(Behaviour.Type.FOLLOW_ROUTE)));
            case CAMERA ->
                Behaviour.of(
                        Behaviour.Type.SELECTOR,
                        sequence(
                                "Alarm",
                                awarenessAtLeast(AlertLevel.ALERT),
                                setAlertLevel(AlertLevel.ALERT),
                                Behaviour.of(Behaviour.Type.LOOK_AT).with(Behaviour.SECONDS, 20.0)),
                        sequence(
                                "Track",
                                awarenessAtLeast(AlertLevel.SUSPICIOUS),
                                setAlertLevel(AlertLevel.SUSPICIOUS),
                                Behaviour.of(Behaviour.Type.LOOK_AT).with(Behaviour.SECONDS, 20.0)),
                        named("Sweep", Behaviour.of(Behaviour.Type.FOLLOW_ROUTE)));
            case WORKER ->
                Behaviour.of(
                        Behaviour.Type.SELECTOR,
                        Behaviour.of(
                                Behaviour.Type.SEQUENCE,
                                named("Go to work", Behaviour.of(Behaviour.Type.GO_TO)),
                                named("Work", Behaviour.of(Behaviour.Type.WAIT).with(Behaviour.SECONDS, 3.0)),
                                named(
                                        "Carry back",
                                        Behaviour.of(Behaviour.Type.GO_BACK).with(Behaviour.PACE, 0.8)),
                                named(
                                        "Unload",
                                        Behaviour.of(Behaviour.Type.WAIT).with(Behaviour.SECONDS, 1.0))),
                        named("Idle", Behaviour.of(Behaviour.Type.WAIT)));
        };
    }

    /** Whether a tree has the same node types as this template, in preorder. Other values are ignored. */
    public boolean matchesStructure(Behaviour other) {
        return tree().flattened()
                .map(node -> node.get(Behaviour.TYPE))
                .toList()
                .equals(other.flattened().map(node -> node.get(Behaviour.TYPE)).toList());
    }

    private static Behaviour named(String name, Behaviour node) {
        return node.with(Behaviour.NAME, name);
    }

    private static Behaviour sequence(String name, Behaviour... children) {
        return named(name, Behaviour.of(Behaviour.Type.SEQUENCE, children));
    }

    private static Behaviour awarenessAtLeast(AlertLevel level) {
        return Behaviour.of(Behaviour.Type.AWARENESS).with(Behaviour.LEVEL, level);
    }

    private static Behaviour setAlertLevel(AlertLevel level) {
        return Behaviour.of(Behaviour.Type.SET_COLOUR).with(Behaviour.LEVEL, level);
    }
}
