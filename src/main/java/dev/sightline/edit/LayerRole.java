package dev.sightline.edit;

import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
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
            case COVER -> bestCoverLayer(scene).stream();
            case GROUND ->
                scene.getIfSet(Scene.GRID).stream().flatMap(grid -> grid.get(GridSettings.GROUND_MASK).stream());
        };
    }

    /**
     * The layer that blocks the most sensors, and that none looks for. Ties go to a layer that covers the grid's cells,
     * and then to the one with the most solid colliders.
     */
    private static Optional<String> bestCoverLayer(Scene scene) {
        List<Sensor> sensors = sensorsIn(scene).toList();
        int sought = sensors.stream()
                .filter(sensor -> !sensor.has(Sensor.TARGETS))
                .mapToInt(sensor -> scene.maskBits(sensor.get(Sensor.TARGET_MASK)))
                .reduce(0, (a, b) -> a | b);
        int[] blockMasks = sensors.stream()
                .filter(Sensor.BLOCK_MASK::appliesTo)
                .mapToInt(sensor -> scene.maskBits(sensor.get(Sensor.BLOCK_MASK)))
                .toArray();
        List<String> obstacles = scene.getIfSet(Scene.GRID)
                .map(grid -> grid.get(GridSettings.OBSTACLE_MASK))
                .orElse(List.of());
        Map<String, Long> solids = scene.entities().stream()
                .filter(entity -> entity.getIfSet(Entity.COLLIDER)
                        .filter(collider -> !collider.get(Collider.TRIGGER))
                        .isPresent())
                .collect(Collectors.groupingBy(scene::layerOf, Collectors.counting()));
        record Candidate(String layer, long sensorsBlocked, boolean coversCells, long solids) {}
        return scene.layers().stream()
                .filter(layer -> (scene.layerBit(layer) & sought) == 0)
                .map(layer -> new Candidate(
                        layer,
                        Arrays.stream(blockMasks)
                                .filter(mask -> (mask & scene.layerBit(layer)) != 0)
                                .count(),
                        isOn(scene, layer, obstacles),
                        solids.getOrDefault(layer, 0L)))
                .filter(candidate -> candidate.sensorsBlocked() > 0 || candidate.coversCells())
                .max(Comparator.comparingLong(Candidate::sensorsBlocked)
                        .thenComparing(Candidate::coversCells)
                        .thenComparingLong(Candidate::solids))
                .map(Candidate::layer);
    }

    private static Stream<Sensor> sensorsIn(Scene scene) {
        return scene.entities().stream().flatMap(entity -> entity.sensors().stream());
    }

    private static boolean isOn(Scene scene, String layer, List<String> mask) {
        return (scene.maskBits(mask) & scene.layerBit(layer)) != 0;
    }

    /** Adds a layer for this role, unless the scene has one already or is at the limit of layers. */
    Scene ensureLayer(Scene scene) {
        return layerIn(scene).isPresent() || scene.layers().size() == Scene.MAX_LAYERS
                ? scene
                : LayerEdits.add(scene, defaultLayer);
    }
}
