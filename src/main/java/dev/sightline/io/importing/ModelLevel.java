package dev.sightline.io.importing;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.mesh.CollisionShapes;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportLayerRule;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Converts a model file to a scene. Each node or object becomes an entity, with a collider if it has faces or
 * a collision shape.
 */
record ModelLevel(Path path, Model model, CollisionShapes physics) implements ImportableLevel {
    private static final String DEFAULT_LAYER = "Wall";
    private static final Basis Z_UP = Basis.ofEuler(new Vec3(-90, 0, 0));

    /** Reads the model's collision shapes, and lets go of the file's data that they were read from. */
    ModelLevel(Path path, Model model) throws FileException {
        this(
                path,
                new Model(model.nodes(), model.skipped()),
                model.collisionShapes().read());
        if (physics.shapes().isEmpty()
                && IntStream.range(0, model.nodes().size())
                        .noneMatch(node -> model.nodes().get(node).mesh().isPresent()
                                && !physics.replacedMeshes().contains(node))) {
            throw physics.remarks().stream()
                    .findFirst()
                    .map(remark -> FileException.of(
                            path,
                            "it has no faces or collision shapes that could block sight. "
                                    + remark.item().item() + ": "
                                    + remark.item().reason()))
                    .orElseGet(() -> Model.noFaces(path));
        }
    }

    @Override
    public void addTo(SceneBuilder builder, ImportMapping mapping) throws FileException {
        List<String> layers = new ArrayList<>(SceneBuilder.DEFAULT_LAYERS);
        List<String> keys = nodeKeys();
        List<Entity> entities = new ArrayList<>();
        ModelColliders colliders = new ModelColliders(path, model.nodes(), physics, builder);
        for (Model.Node node : model.nodes()) {
            String name = node.name().isEmpty() ? SceneFile.stemOf(path) : node.name();
            Entity entity = builder.newEntity(keys.get(entities.size()), name);
            Optional<Entity> parent = node.parent() < 0 ? Optional.empty() : Optional.of(entities.get(node.parent()));
            entity = parent.isPresent()
                    ? SceneBuilder.withTransform(
                            entity.with(Entity.PARENT, parent.get().id()),
                            node.position(),
                            node.rotation(),
                            node.scale())
                    : withRootTransform(entity, node, mapping);
            entity = entity.with(
                    Entity.LAYER,
                    mapping.get(ImportMapping.LAYERS).stream()
                            .filter(rule -> rule.matches(name))
                            .findFirst()
                            .map(rule -> findOrAddLayer(layers, rule.get(ImportLayerRule.LAYER)))
                            .or(() -> parent.map(parentEntity -> parentEntity.get(Entity.LAYER)))
                            .orElse(DEFAULT_LAYER));
            colliders.put(entities.size(), entity, keys.get(entities.size()));
            entities.add(entity);
        }
        if (layers.size() > Scene.MAX_LAYERS) {
            throw FileException.of(
                    path, "the layer rules make more than the limit of " + Scene.MAX_LAYERS + " layers.");
        }
        builder.settings = builder.settings.with(Scene.LAYERS, List.copyOf(layers));
        builder.skipped.addAll(model.skipped());
        colliders.addNotes(entities, keys, mapping.get(ImportMapping.LAYERS));
        mapping.get(ImportMapping.LAYERS).stream()
                .filter(rule -> entities.stream().map(Entity::name).noneMatch(rule::matches))
                .forEach(rule -> builder.note(ImportNote.of(
                        ImportNote.Kind.LEFT_OUT,
                        "No object's name matches the layer rule " + Phrases.quote(rule.get(ImportLayerRule.NAME))
                                + ".")));
    }

    /**
     * A key for each node, for reimport. These files have no ids, so the key is the node's name. Where several nodes
     * have the same name, the parent's name and then a counter tell them apart.
     */
    private List<String> nodeKeys() {
        Map<String, Long> nameCounts =
                model.nodes().stream().collect(Collectors.groupingBy(Model.Node::name, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        List<String> keys = new ArrayList<>();
        for (Model.Node node : model.nodes()) {
            boolean shared = nameCounts.getOrDefault(node.name(), 0L) > 1 && node.parent() >= 0;
            String key = shared ? model.nodes().get(node.parent()).name() + "/" + node.name() : node.name();
            int count = seen.merge(key, 1, Integer::sum);
            keys.add(count == 1 ? key : key + "\t" + count);
        }
        return keys;
    }

    private static Entity withRootTransform(Entity entity, Model.Node node, ImportMapping mapping) {
        double scale = mapping.get(ImportMapping.SCALE);
        if (mapping.get(ImportMapping.UP) == ImportMapping.UpAxis.Y) {
            return SceneBuilder.withTransform(
                    entity,
                    node.position().times(scale),
                    node.rotation(),
                    node.scale().times(scale));
        }
        return SceneBuilder.withTransform(
                entity,
                Z_UP.toWorld(node.position()).times(scale),
                Quaternions.eulerAngles(Z_UP.times(Basis.ofEuler(node.rotation()))),
                node.scale().times(scale));
    }

    private static String findOrAddLayer(List<String> layers, String wanted) {
        Optional<String> known =
                layers.stream().filter(wanted::equalsIgnoreCase).findFirst();
        if (known.isEmpty()) {
            layers.add(wanted);
        }
        return known.orElse(wanted);
    }
}
