package dev.sightline.edit;

import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.Optional;
import java.util.stream.Stream;

/** What a new entity is there for, which decides its layer in whatever scene it is put. */
enum Role {
    WATCHER("Enemy"),
    TARGET("Player"),
    COVER("Wall"),
    GROUND("Ground");

    private final String usualLayer;

    Role(String usualLayer) {
        this.usualLayer = usualLayer;
    }

    /** The layer of the usual name, or else the one that the scene's sensors or grid already use so. */
    Optional<String> layerIn(Scene scene) {
        return LayerEdits.spelling(scene, usualLayer)
                .or(() -> usedIn(scene).filter(scene.layers()::contains).findFirst());
    }

    private Stream<String> usedIn(Scene scene) {
        Stream<Entity> watchers =
                scene.entities().stream().filter(entity -> !entity.sensors().isEmpty());
        return switch (this) {
            case WATCHER ->
                watchers.flatMap(entity -> entity.written(Entity.LAYER).stream())
                        .filter(layer -> scene.layers().indexOf(layer) > 0);
            case TARGET -> watchers.flatMap(entity -> entity.sensors().get(0).get(Sensor.TARGET_MASK).stream());
            case COVER -> watchers.flatMap(entity -> entity.sensors().get(0).get(Sensor.BLOCK_MASK).stream());
            case GROUND ->
                scene.written(Scene.GRID).stream().flatMap(grid -> grid.get(GridSettings.GROUND_MASK).stream());
        };
    }

    /** The scene with a layer for this role, if it has none and there is room. */
    Scene provideFor(Scene scene) {
        return layerIn(scene).isPresent() || scene.layers().size() == Scene.MAX_LAYERS
                ? scene
                : LayerEdits.add(scene, usualLayer);
    }
}
