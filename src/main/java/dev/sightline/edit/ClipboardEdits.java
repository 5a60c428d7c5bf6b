package dev.sightline.edit;

import dev.sightline.scene.Entity;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType.TextKind;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Copy and paste. The clipboard content is a small scene of its own, so it brings its layers, presets and shared
 * trees into any other scene.
 */
public final class ClipboardEdits {
    private static final Set<TextKind> LAYER_REFERENCES = Set.of(TextKind.LAYER, TextKind.MASK_ENTRY);

    private ClipboardEdits() {}

    /** Copies the entities and their descendants, keeping their world-space poses. */
    public static Scene copy(Scene scene, Collection<String> ids) {
        List<Entity> entities =
                EntityEdits.subtreesOf(new TransformEdits(scene, ids).reparent(scene, Optional.empty()), ids);
        Set<String> copiedIds = entities.stream().map(Entity::id).collect(Collectors.toSet());
        Scene clipboard =
                Scene.SCHEMA.blank().with(Scene.LAYERS, scene.layers()).with(Scene.ENTITIES, entities);
        List<Sensor> presets = scene.get(Scene.PRESETS).stream()
                .filter(preset -> !Presets.usersOf(clipboard, preset.id()).isEmpty())
                .toList();
        List<SharedTree> trees = scene.get(Scene.TREES).stream()
                .filter(tree -> !SharedTrees.usersOf(clipboard, tree.id()).isEmpty())
                .toList();
        return PartWalker.removeText(
                (trees.isEmpty() ? clipboard : clipboard.with(Scene.TREES, trees)).with(Scene.PRESETS, presets),
                Set.of(TextKind.ENTITY),
                id -> !copiedIds.contains(id));
    }

    /**
     * Pastes the entities, and adds the layers and presets that the scene lacks. Where the scene has one of the same
     * name, the scene's own is used. A shared tree is matched by its nodes instead, so that a pasted guard behaves as it
     * did.
     */
    public static Scene paste(Scene scene, Scene clipboard) {
        Scene incoming = clipboard.mapEntities(
                entity -> clipboard.layerOf(entity).equals(scene.layers().get(0))
                        ? entity
                        : entity.with(Entity.LAYER, clipboard.layerOf(entity)));
        Set<String> used = new HashSet<>();
        Scene canonical = PartWalker.mapText(incoming, LAYER_REFERENCES, layer -> {
            used.add(layer);
            return LayerEdits.canonicalName(scene, layer).orElse(layer);
        });
        Scene extended = scene;
        for (String layer : clipboard.layers()) {
            if (used.contains(layer) && LayerEdits.canonicalName(scene, layer).isEmpty()) {
                extended = LayerEdits.add(extended, layer);
            }
        }
        for (Sensor preset : canonical.get(Scene.PRESETS)) {
            if (Presets.named(scene, preset.id()).isEmpty()) {
                extended = extended.with(
                        Scene.PRESETS,
                        PartRef.persistent(extended.get(Scene.PRESETS)).plus(preset));
            }
        }
        Scene destination = extended;
        // A sensor whose overrides conflict with this scene's preset of that name is detached, and keeps its values.
        Scene linked = canonical.mapSensors(sensor -> Optional.of(Presets.link(destination, sensor))
                .filter(relinked -> relinked.conflict().isEmpty())
                .orElseGet(() -> Presets.detached(sensor)));
        return addWithTrees(destination, linked);
    }

    /** A tree that is added names the copies of the entities that were pasted with it. */
    private static Scene addWithTrees(Scene scene, Scene clipboard) {
        Map<String, String> ids = EntityEdits.idsOfCopies(scene, clipboard.entities());
        Map<String, String> names = new HashMap<>();
        Scene extended = scene;
        for (SharedTree tree : clipboard.get(Scene.TREES)) {
            Optional<String> existing = scene.get(Scene.TREES).stream()
                    .filter(own -> own.get(SharedTree.ROOT).equals(tree.get(SharedTree.ROOT)))
                    .map(SharedTree::id)
                    .min(Comparator.comparing(id -> !id.equals(tree.id())));
            String name = existing.orElse(SharedTreeEdits.unusedName(extended, tree.id()));
            names.put(tree.id(), name);
            if (existing.isEmpty()) {
                extended = SharedTreeEdits.add(
                        extended,
                        PartWalker.mapText(tree, Set.of(TextKind.LOOSE_ENTITY), id -> ids.getOrDefault(id, id))
                                .with(SharedTree.ID, name));
            }
        }
        return EntityEdits.addCopies(
                extended,
                PartWalker.mapText(clipboard, Set.of(TextKind.TREE), name -> names.getOrDefault(name, name))
                        .entities());
    }
}
