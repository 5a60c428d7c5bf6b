package dev.sightline.ui.behaviour;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.function.UnaryOperator;

/** The words by which the panel names and explains nodes. */
final class NodeWording {
    private NodeWording() {}

    /** What a node's chip says: its name, and what it does with its main value. */
    static String label(BehaviourNode node, Scene scene) {
        String text = describe(node, scene);
        return node.getIfSet(BehaviourNode.NAME)
                .map(name -> node.get(BehaviourNode.TYPE).isComposite() ? name : name + ": " + text)
                .orElse(text);
    }

    private static String describe(BehaviourNode node, Scene scene) {
        UnaryOperator<String> nameOf = id -> scene.entity(id).map(Entity::name).orElse(id + " (missing)");
        return switch (node.get(BehaviourNode.TYPE)) {
            case AWARENESS ->
                "Awareness ≥ "
                        + node.getIfSet(BehaviourNode.AT_LEAST)
                                .map(Numbers::percent)
                                .orElse(ValueType.Choice.keyword(node.get(BehaviourNode.LEVEL)));
            case SET_COLOUR -> "Show " + ValueType.Choice.keyword(node.get(BehaviourNode.LEVEL));
            case WAIT, WANDER, COOLDOWN ->
                node.typeLabel() + " " + Numbers.brief(node.get(BehaviourNode.SECONDS)) + " s";
            case GO_TO, LOOK_AT ->
                node.typeLabel() + " "
                        + node.getIfSet(BehaviourNode.ENTITY).map(nameOf).orElse("target");
            case IN_REACH ->
                node.getIfSet(BehaviourNode.ENTITY)
                        .map(id -> nameOf.apply(id) + " in reach")
                        .orElse(node.typeLabel());
            case IN_ZONE ->
                Phrases.words(node.get(BehaviourNode.WHO)) + " in "
                        + node.getIfSet(BehaviourNode.ZONE).map(nameOf).orElse("(no zone)");
            case RAISE_ALARM -> node.typeLabel() + " " + Numbers.metres(node.get(BehaviourNode.RADIUS));
            case SUBTREE -> sharedLabel(node.get(BehaviourNode.TREE), scene);
            default -> node.typeLabel();
        };
    }

    /** A shared tree's name, and how many run it. */
    static String sharedLabel(String name, Scene scene) {
        int users = SharedTrees.usersOf(scene, name).size();
        return name + " · " + (users == 0 ? "unused" : Phrases.count(users, "guard"));
    }

    /** The node's type, and what that does. */
    static String explanation(BehaviourNode node) {
        return (node.is(BehaviourNode.Type.SUBTREE) ? "Shared tree" : node.typeLabel()) + ". "
                + sentence(node.get(BehaviourNode.TYPE));
    }

    static String sentence(BehaviourNode.Type type) {
        return switch (type) {
            case SELECTOR -> "Runs the first of its nodes that does not fail.";
            case SEQUENCE -> "Runs its nodes in turn, and stops if one fails.";
            case INVERTER -> "Succeeds when its node fails, and fails when it succeeds.";
            case COOLDOWN -> "Keeps its node from running again for a while.";
            case SUBTREE -> "An edit to it reaches all who run it.";
            case SEES -> "Succeeds while a target is in sight.";
            case HEARS -> "Succeeds for a while after a noise is heard.";
            case AWARENESS -> "Succeeds while the fullest meter is at a level or above.";
            case IN_REACH -> "Succeeds while the target or an entity is within reach.";
            case IN_ZONE -> "Succeeds while the target or the guard is in a collider.";
            case FOLLOW_ROUTE -> "Walks its route, or stands at its post. It never ends.";
            case LOOK_AT -> "Turns toward the target or an entity.";
            case GO_TO_LAST_KNOWN -> "Walks to where the target was last seen or heard.";
            case CHASE -> "Keeps after the target until it is forgotten.";
            case GO_TO -> "Walks to an entity.";
            case GO_BACK -> "Returns to where it left its route or post.";
            case WANDER -> "Searches at random places nearby.";
            case WAIT -> "Stands still.";
            case FORGET -> "Forgets where every target was.";
            case SET_COLOUR -> "Colours the figure as calm, suspicious or alert.";
            case RAISE_ALARM -> "Alerts the guards nearby, and tells them where the target is.";
        };
    }
}
