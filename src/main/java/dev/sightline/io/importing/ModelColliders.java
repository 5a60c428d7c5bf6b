package dev.sightline.io.importing;

import dev.sightline.io.FileException;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.mesh.CollisionShapes;
import dev.sightline.io.mesh.Model;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportLayerRule;
import dev.sightline.scene.ImportNote;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives the entities of a model their colliders, from its meshes and its collision shapes, and says which were used. */
final class ModelColliders {
    private final Path path;
    private final List<Model.Node> nodes;
    private final CollisionShapes physics;
    private final SceneBuilder builder;
    private final Map<Integer, List<CollisionShapes.Shape>> shapesByNode;

    ModelColliders(Path path, List<Model.Node> nodes, CollisionShapes physics, SceneBuilder builder) {
        this.path = path;
        this.nodes = nodes;
        this.physics = physics;
        this.builder = builder;
        shapesByNode = physics.shapes().stream().collect(Collectors.groupingBy(CollisionShapes.Shape::node));
    }

    private boolean keepsMesh(int node) {
        return nodes.get(node).mesh().isPresent() && !physics.replacedMeshes().contains(node);
    }

    /** Adds a node's entity with its collider. A node that is both solid and a trigger gets a child for the trigger. */
    void put(int node, Entity entity, String key) throws FileException {
        List<Collider> colliders = new ArrayList<>();
        if (keepsMesh(node)) {
            colliders.add(builder.colliderOf(nodes.get(node).mesh().orElseThrow()));
        }
        for (CollisionShapes.Shape shape : shapesByNode.getOrDefault(node, List.of())) {
            colliders.add(colliderOf(shape, entity));
        }
        builder.put(colliders.isEmpty() ? entity : entity.with(Entity.COLLIDER, colliders.get(0)));
        for (int i = 1; i < colliders.size(); i++) {
            String role = colliders.get(i).get(Collider.TRIGGER) ? "trigger" : "collider";
            builder.put(builder.newEntity(key + "\t" + role, entity.name() + " (" + role + ")")
                    .with(Entity.PARENT, entity.id())
                    .with(Entity.LAYER, entity.get(Entity.LAYER))
                    .with(Entity.COLLIDER, colliders.get(i)));
        }
    }

    private Collider colliderOf(CollisionShapes.Shape shape, Entity entity) throws FileException {
        Collider collider = shape.collider();
        if (Collider.SIZE.type().validate(collider.get(Collider.SIZE)).isPresent()
                || Stream.of(Collider.RADIUS, Collider.HEIGHT)
                        .anyMatch(field ->
                                field.type().validate(collider.get(field)).isPresent())) {
            throw FileException.overLimit(
                    path,
                    "the collision shape of " + Phrases.quote(entity.name())
                            + " is larger than the limit of 100 km allows. Make it smaller, and export it again.");
        }
        return shape.mesh()
                .map(mesh ->
                        collider.with(Collider.FILE, builder.colliderOf(mesh).get(Collider.FILE)))
                .orElse(collider);
    }

    /** The entities and their keys are in the order of the nodes. */
    void addNotes(List<Entity> entities, List<String> keys, List<ImportLayerRule> rules) {
        physics.remarks()
                .forEach(remark -> builder.skipped.add(
                        remark.node() < 0 ? remark.item() : remark.item().about(() -> keys.get(remark.node()))));
        List<Entity> replaced =
                physics.replacedMeshes().stream().sorted().map(entities::get).toList();
        if (!replaced.isEmpty()) {
            note(
                    ImportNote.Kind.INFORMATION,
                    replaced,
                    "The file has collision shapes for these meshes. As in the game, only the shapes block sight.");
        }
        List<Entity> kept = IntStream.range(0, nodes.size())
                .filter(this::keepsMesh)
                .mapToObj(entities::get)
                .toList();
        if (!kept.isEmpty() && !physics.shapes().isEmpty()) {
            note(
                    ImportNote.Kind.GUESSED,
                    kept,
                    "The file has collision shapes, but none for these meshes. They block sight here, because an export"
                            + " can lose a collider, as Godot's does for a CSG node. Make inactive any that the game's rays"
                            + " pass through.");
        }
        noteIdleRules(replaced.isEmpty() ? List.of() : rules, entities);
    }

    private void note(ImportNote.Kind kind, List<Entity> about, String reason) {
        String names = Phrases.list(
                about.stream().map(Entity::name).map(Phrases::quote).toList());
        builder.note(ImportNote.of(kind, (about.size() == 1 ? "The mesh of " : "The meshes of ") + names, reason)
                .about(about.stream().map(Entity::id).toList()));
    }

    /** A rule that names a mesh does not reach the shape beside it, which would block sight on another layer. */
    private void noteIdleRules(List<ImportLayerRule> rules, List<Entity> entities) {
        BitSet hasShapeInSubtree = new BitSet();
        for (int node = nodes.size() - 1; node >= 0; node--) {
            if (shapesByNode.containsKey(node) || hasShapeInSubtree.get(node)) {
                hasShapeInSubtree.set(node);
                hasShapeInSubtree.set(
                        nodes.get(node).parent() < 0 ? node : nodes.get(node).parent());
            }
        }
        for (ImportLayerRule rule : rules) {
            if (physics.replacedMeshes().stream()
                    .filter(node ->
                            !hasShapeInSubtree.get(node) && nodes.get(node).parent() >= 0)
                    .anyMatch(node -> rule.matches(entities.get(node).name())
                            && !layerOf(entities, node)
                                    .equals(layerOf(entities, nodes.get(node).parent())))) {
                builder.note(ImportNote.of(
                        ImportNote.Kind.LEFT_OUT,
                        "The layer rule " + Phrases.quote(rule.get(ImportLayerRule.NAME)),
                        "It matches a mesh that a collision shape stands for, and does not reach that shape. Name the"
                                + " mesh's body or its shape in the rule."));
            }
        }
    }

    private static String layerOf(List<Entity> entities, int node) {
        return entities.get(node).get(Entity.LAYER);
    }
}
