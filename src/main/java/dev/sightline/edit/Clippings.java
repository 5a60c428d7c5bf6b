package dev.sightline.edit;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Parts;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType.Meaning;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Copy and paste. The clipboard content is a small scene of its own, so it brings its layers and presets into any
 * other scene.
 */
public final class Clippings {
    private static final Set<Meaning> LAYER_USES = Set.of(Meaning.LAYER, Meaning.MASK_ENTRY);

    private Clippings() {}

    /** Copies the entities and their descendants, keeping their world-space poses. */
    public static Scene copy(Scene scene, Collection<String> ids) {
        List<Entity> entities =
                EntityEdits.familiesOf(new Transforms(scene, ids).reparent(scene, Optional.empty()), ids);
        Set<String> within = entities.stream().map(Entity::id).collect(Collectors.toSet());
        Scene clipping = Scene.SCHEMA.blank().with(Scene.LAYERS, scene.layers()).with(Scene.ENTITIES, entities);
        List<Sensor> presets = scene.get(Scene.PRESETS).stream()
                .filter(preset -> !Presets.usersOf(clipping, preset.id()).isEmpty())
                .toList();
        return Parts.dropText(
                clipping.with(Scene.PRESETS, presets), Set.of(Meaning.ENTITY), id -> !within.contains(id));
    }

    /**
     * Pastes the entities, and adds the layers and presets that the scene lacks. Where the scene has one of the same
     * name, the scene's own is used.
     */
    public static Scene paste(Scene scene, Scene clipping) {
        Scene arriving = clipping.withEach(
                entity -> clipping.layerOf(entity).equals(scene.layers().get(0))
                        ? entity
                        : entity.with(Entity.LAYER, clipping.layerOf(entity)));
        Set<String> used = new HashSet<>();
        Scene respelt = Parts.mapText(arriving, LAYER_USES, layer -> {
            used.add(layer);
            return LayerEdits.spelling(scene, layer).orElse(layer);
        });
        Scene ready = scene;
        for (String layer : clipping.layers()) {
            if (used.contains(layer) && LayerEdits.spelling(scene, layer).isEmpty()) {
                ready = LayerEdits.add(ready, layer);
            }
        }
        for (Sensor preset : respelt.get(Scene.PRESETS)) {
            if (Presets.named(scene, preset.id()).isEmpty()) {
                ready = ready.with(
                        Scene.PRESETS, Place.shared(ready.get(Scene.PRESETS)).plus(preset));
            }
        }
        Scene home = ready;
        // A sensor whose overrides conflict with this scene's preset of that name is detached, and keeps its values.
        Scene linked = respelt.withSensors(sensor -> Optional.of(Presets.link(home, sensor))
                .filter(joined -> joined.conflict().isEmpty())
                .orElseGet(() -> Presets.detached(sensor)));
        return EntityEdits.addCopies(home, linked.entities());
    }
}
