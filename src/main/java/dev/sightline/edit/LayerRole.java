package dev.sightline.edit;

import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.Optional;
import java.util.stream.Stream;

/** The purpose of a new entity, which decides its layer in whichever scene it is added to. */
enum LayerRole {
    OBSERVER("Enemy"),
    TARGET("Player"),
    COVER("Wall"),
    GROUND("Ground");

    private final String defaultLayer;

    LayerRole(String defaultLayer) {
        this.defaultLayer = defaultLayer;
    }

    /** The layer with the default name, or else one that the scene's sensors or grid already use for this role. */
    Optional<String> layerIn(Scene scene) {
        return LayerEdits.canonicalName(scene, defaultLayer)
                .or(() -> layersUsedIn(scene).filter(scene.layers()::contains).findFirst());
    }

    private Stream<String> layersUsedIn(Scene scene) {
        Stream<Entity> observers =
                scene.entities().stream().filter(entity -> !entity.sensors().isEmpty());
        return switch (this) {
            case OBSERVER ->
                observers
                        .flatMap(entity -> entity.getIfSet(Entity.LAYER).stream())
                        .filter(layer -> scene.layers().indexOf(layer) > 0);
            case TARGET -> observers.flatMap(entity -> entity.sensors().get(0).get(Sensor.TARGET_MASK).stream());
            case COVER -> observers.flatMap(entity -> entity.sensors().get(0).get(Sensor.BLOCK_MASK).stream());
            case GROUND ->
                scene.getIfSet(Scene.GRID).stream().flatMap(grid -> grid.get(GridSettings.GROUND_MASK).stream());
        };
    }

    /** Adds a layer for this role, unless the scene has one already or is at the limit of layers. */
    Scene ensureLayer(Scene scene) {
        return layerIn(scene).isPresent() || scene.layers().size() == Scene.MAX_LAYERS
                ? scene
                : LayerEdits.add(scene, defaultLayer);
    }
}
