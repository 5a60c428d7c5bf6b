package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds the nodes of behaviour trees that cannot work, without playing the scene. A fault inside a shared tree is
 * reported once, for all the entities that run it. What an entity lacks for its nodes is reported for that entity.
 */
final class TreeProblems {
    private final Level level;
    private final List<Problem> found = new ArrayList<>();

    /** A tree as a message names it, and the entities that run it. */
    private record Subject(String name, List<String> entities) {}

    private TreeProblems(Level level) {
        this.level = level;
    }

    static List<Problem> find(Level level) {
        Scene scene = level.scene();
        TreeProblems problems = new TreeProblems(level);
        for (SharedTree tree : scene.get(Scene.TREES)) {
            List<String> users = SharedTrees.usersOf(scene, tree.id()).stream()
                    .map(Entity::id)
                    .toList();
            problems.checkNodes(
                    new Subject("The shared tree " + Phrases.quote(tree.id()), users), tree.get(SharedTree.ROOT));
        }
        Set<Integer> sighted = ResolvedSensor.allIn(level).stream()
                .map(sensor -> sensor.brainEntityIn(level))
                .collect(Collectors.toSet());
        for (int i = 0; i < level.size(); i++) {
            Entity entity = level.entity(i);
            if (entity.has(Entity.BEHAVIOUR)) {
                Subject subject = new Subject("The behaviour of " + entity.name(), List.of(entity.id()));
                problems.checkNodes(subject, entity.get(Entity.BEHAVIOUR));
                problems.checkNeeds(subject, entity, sighted.contains(i) || !level.isActive(i));
            }
        }
        return problems.found.stream().distinct().toList();
    }

    private void report(Subject subject, Code code, String fault) {
        found.add(new Problem(code, subject.entities(), subject.name() + " " + fault, Optional.empty()));
    }

    private void report(Subject subject, String fault) {
        report(subject, Code.BROKEN_BEHAVIOUR, fault);
    }

    private void checkNodes(Subject subject, BehaviourNode root) {
        root.flattened().forEach(node -> {
            checkChildren(subject, node);
            checkEntities(subject, node);
            // An awareness node keeps its level, to go back to when its threshold is cleared.
            BehaviourNode.SCHEMA.fields().stream()
                    .filter(field -> node.has(field) && !field.appliesTo(node))
                    .filter(field -> !(field.equals(BehaviourNode.LEVEL) && node.is(BehaviourNode.Type.AWARENESS)))
                    .forEach(field -> report(
                            subject,
                            "sets \"%s\" on the node %s, where it has no effect."
                                    .formatted(field.key(), nameOf(node))));
        });
    }

    private void checkChildren(Subject subject, BehaviourNode node) {
        List<BehaviourNode> children = node.children();
        if (BehaviourNode.CHILDREN.appliesTo(node) && children.isEmpty()) {
            report(subject, "has nothing inside the node " + nameOf(node) + ". Add a node to it, or remove it.");
        }
        for (int i = 0; i < children.size() - 1; i++) {
            BehaviourNode child = SharedTrees.expanded(level.scene(), children.get(i));
            if (node.is(BehaviourNode.Type.SELECTOR) ? !canFail(child) : !canSucceed(child)) {
                report(
                        subject,
                        "never reaches the node %s, because %s comes before it and never %s."
                                .formatted(
                                        nameOf(children.get(i + 1)),
                                        nameOf(children.get(i)),
                                        node.is(BehaviourNode.Type.SELECTOR) ? "fails" : "finishes"));
                return;
            }
        }
    }

    /** An empty node, which is reported for itself, counts as able to end either way. */
    private static boolean canFail(BehaviourNode node) {
        List<BehaviourNode> children = node.children();
        return switch (node.get(BehaviourNode.TYPE)) {
            case FOLLOW_ROUTE, WAIT, WANDER, FORGET, SET_COLOUR -> false;
            case SEQUENCE -> children.isEmpty() || children.stream().anyMatch(TreeProblems::canFail);
            case SELECTOR -> children.stream().allMatch(TreeProblems::canFail);
            case INVERTER -> children.stream().allMatch(TreeProblems::canSucceed);
            default -> true;
        };
    }

    private static boolean canSucceed(BehaviourNode node) {
        List<BehaviourNode> children = node.children();
        return switch (node.get(BehaviourNode.TYPE)) {
            case FOLLOW_ROUTE, CHASE -> false;
            case SEQUENCE, COOLDOWN -> children.stream().allMatch(TreeProblems::canSucceed);
            case SELECTOR -> children.isEmpty() || children.stream().anyMatch(TreeProblems::canSucceed);
            case INVERTER -> children.stream().allMatch(TreeProblems::canFail);
            default -> true;
        };
    }

    private void checkEntities(Subject subject, BehaviourNode node) {
        node.getIfSet(BehaviourNode.ENTITY)
                .or(() -> node.getIfSet(BehaviourNode.ZONE))
                .filter(id -> level.indexOf(id) < 0)
                .ifPresent(id -> report(
                        subject,
                        Code.UNKNOWN_TARGET,
                        "names " + Phrases.quote(id) + ", but no entity has that id, so that node fails."));
        if (node.is(BehaviourNode.Type.IN_ZONE) && !node.has(BehaviourNode.ZONE)) {
            report(subject, "has no zone in the node " + nameOf(node) + ", so that node fails. Choose one.");
        }
        node.getIfSet(BehaviourNode.ZONE)
                .map(level::indexOf)
                .filter(zone -> zone >= 0
                        && level.hierarchy()
                                .subtree(zone)
                                .noneMatch(part -> level.entity(part).has(Entity.COLLIDER)))
                .ifPresent(zone -> report(
                        subject, "takes " + level.name(zone) + " as a zone, but it has no collider to be inside."));
    }

    private void checkNeeds(Subject subject, Entity entity, boolean hasSensor) {
        BehaviourNode tree = SharedTrees.behaviourOf(level.scene(), entity).orElseThrow();
        if (!entity.has(Entity.HEARING)) {
            reportNeed(subject, tree, node -> node.is(BehaviourNode.Type.HEARS), "hearing");
        }
        if (!hasSensor) {
            reportNeed(subject, tree, node -> node.is(BehaviourNode.Type.SEES), "a sensor");
        }
        if (!entity.has(Entity.AGENT)) {
            // A chase without an agent still watches the target.
            reportNeed(
                    subject,
                    tree,
                    node -> BehaviourNode.PACE.appliesTo(node) && !node.is(BehaviourNode.Type.CHASE),
                    "an agent");
        }
    }

    private void reportNeed(Subject subject, BehaviourNode tree, Predicate<BehaviourNode> needs, String component) {
        tree.flattened()
                .filter(needs)
                .findFirst()
                .ifPresent(node -> report(
                        subject,
                        "has the node %s, which cannot work without %s. Add that with Add component in the inspector."
                                .formatted(Phrases.quote(node.typeLabel()), component)));
    }

    private static String nameOf(BehaviourNode node) {
        return Phrases.quote(node.getIfSet(BehaviourNode.NAME)
                .or(() -> node.getIfSet(BehaviourNode.TREE))
                .orElse(node.typeLabel()));
    }
}
