package dev.sightline.edit;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A ready-made entity, with layers and masks that work at once. */
public enum Prefab {
    GUARD("Guard", "Enemy"),
    PLAYER("Player", "Player"),
    WALL("Wall", "Wall"),
    BUILDING("Building", "Wall"),
    FLOOR("Floor", "Ground");

    private final String label;
    private final String layer;

    Prefab(String label, String layer) {
        this.label = label;
        this.layer = layer;
    }

    public String label() {
        return label;
    }

    /** What New starts from. */
    public static Scene emptyScene() {
        return Scene.SCHEMA.blank().with(Scene.LAYERS, List.of("Default", "Ground", "Wall", "Player", "Enemy"));
    }

    /** Adds one that stands at a point, and any layer that it needs. */
    public Scene addTo(Scene scene, String id, Vec3 feet) {
        Scene ready = withLayer(this == GUARD ? withLayer(scene, PLAYER.layer) : scene, layer);
        Entity entity = Entity.of(id)
                .with(Entity.LAYER, spelling(ready, layer).orElseThrow())
                .with(Entity.POSITION, feet)
                .with(Entity.COLLIDER, collider());
        if (this == GUARD) {
            entity = entity.with(Entity.SENSORS, List.of(eyes(ready)));
        }
        return EntityEdits.add(
                ready,
                List.of(this == GUARD || this == PLAYER ? entity.with(Entity.AGENT, Agent.SCHEMA.blank()) : entity));
    }

    public Collider collider() {
        return switch (this) {
            case GUARD, PLAYER ->
                Collider.of(Collider.Type.CAPSULE)
                        .with(Collider.RADIUS, 0.3)
                        .with(Collider.HEIGHT, 1.8)
                        .with(Collider.CENTER, new Vec3(0, 0.9, 0));
            case WALL -> box(new Vec3(4, 3, 0.4), 1.5);
            case BUILDING -> box(new Vec3(4, 3, 4), 1.5);
            case FLOOR -> box(new Vec3(20, 0.5, 20), -0.25);
        };
    }

    private static Collider box(Vec3 size, double centerHeight) {
        return Collider.of(Collider.Type.BOX)
                .with(Collider.SIZE, size)
                .with(Collider.CENTER, new Vec3(0, centerHeight, 0));
    }

    /** A sensor at head height that looks for players through everything but people. */
    public static Sensor eyes(Scene scene) {
        List<String> people = Stream.of(PLAYER, GUARD)
                .flatMap(prefab -> spelling(scene, prefab.layer).stream())
                .toList();
        return Sensor.of("eyes")
                .with(Sensor.EYE_OFFSET, new Vec3(0, 1.6, 0))
                .with(Sensor.TARGET_MASK, spelling(scene, PLAYER.layer).stream().toList())
                .with(
                        Sensor.BLOCK_MASK,
                        scene.layers().stream()
                                .filter(name -> !people.contains(name))
                                .toList());
    }

    private static Optional<String> spelling(Scene scene, String layer) {
        return scene.layers().stream().filter(layer::equalsIgnoreCase).findFirst();
    }

    private static Scene withLayer(Scene scene, String layer) {
        if (spelling(scene, layer).isPresent()) {
            return scene;
        }
        return Edits.set(
                scene, Place.SCENE, Scene.LAYERS, Place.shared(scene.layers()).plus(layer));
    }
}
