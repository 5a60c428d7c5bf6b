package dev.sightline.io.link;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.sightline.geometry.Mesh;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.EarlierSettings;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcollections.TreePVector;

/** One level of a running game, as far as it has been recorded. Immutable. */
public final class Recording {
    /** A setting that the game lets Sightline change. For a mask, it has the game's bits. */
    record Binding(int watcher, GameProperty property, int mask) {}

    private final int number;
    private final Scene scene;
    private final Map<String, Mesh> meshes;
    private final long handledEdit;
    private final boolean hasColliders;
    private final LayerTable layers;
    private final Map<SettingKey, Binding> bindings;

    Recording(
            int number,
            Scene scene,
            Map<String, Mesh> meshes,
            long handledEdit,
            boolean hasColliders,
            LayerTable layers,
            Map<SettingKey, Binding> bindings) {
        this.number = number;
        this.scene = scene;
        this.meshes = meshes;
        this.handledEdit = handledEdit;
        this.hasColliders = hasColliders;
        this.layers = layers;
        this.bindings = bindings;
    }

    /** Tells this recording, however long it has grown, from the others of its server. */
    public int number() {
        return number;
    }

    public Scene scene() {
        return scene;
    }

    /** The meshes by their paths in the scene. They are {@link UnsavedMeshes}. */
    public Map<String, Mesh> meshes() {
        return meshes;
    }

    public int lastTick() {
        return scene.get(Scene.LINK).lastTick();
    }

    public double seconds() {
        return lastTick() / scene.get(Scene.TICK_RATE);
    }

    /** The number of the latest edit that the game has dealt with, whether it took the value or not. */
    public long handledEdit() {
        return handledEdit;
    }

    public boolean hasColliders() {
        return hasColliders;
    }

    /** False for a menu, which has no colliders, and for the first second, in which a game may still be loading. */
    public boolean isWorthKeeping() {
        return hasColliders && seconds() >= 1;
    }

    /** The game's property behind a setting, if the game lets it be changed. */
    public Optional<GameProperty> propertyOf(SettingKey key) {
        return Optional.ofNullable(bindings.get(key)).map(Binding::property);
    }

    /** The scene as a document whose other paths are relative to a folder. */
    public SceneFile toSceneFile(Path folder) {
        return new SceneFile(Level.of(scene, meshes), Optional.empty(), new MeshCache(folder, meshes, Map.of()), false);
    }

    /**
     * The scene with other values for some settings. One that the game takes changes only after the last tick, because the
     * game has not played with it yet. Any other changes on every tick.
     */
    public Scene sceneWith(Map<SettingKey, Object> values) {
        if (values.isEmpty()) {
            return scene;
        }
        Map<String, List<SettingKey>> byEntity =
                values.keySet().stream().collect(Collectors.groupingBy(SettingKey::entity));
        return scene.mapEntities(entity -> {
            Entity changed = entity;
            for (int i = 0; i < entity.sensors().size() && byEntity.containsKey(entity.id()); i++) {
                changed = withValues(changed, i, byEntity.getOrDefault(entity.id(), List.of()), values);
            }
            return changed;
        });
    }

    private Entity withValues(Entity entity, int place, List<SettingKey> keys, Map<SettingKey, Object> values) {
        Sensor played = entity.sensors().get(place);
        Sensor next = played;
        SensorLog log = entity.get(Entity.SENSOR_LOGS).get(place);
        for (SettingKey key : keys) {
            if (key.sensor().equals(played.id())) {
                Object value = Objects.requireNonNull(values.get(key));
                next = with(next, key.field(), value);
                if (!bindings.containsKey(key)) {
                    played = with(played, key.field(), value);
                    log = log.withoutEarlier(key.field());
                }
            }
        }
        Optional<EarlierSettings> change = EarlierSettings.between(played, next, lastTick() + 1);
        if (change.isPresent()) {
            log = log.with(
                    SensorLog.EARLIER,
                    Stream.concat(log.get(SensorLog.EARLIER).stream(), change.stream())
                            .toList());
        }
        return entity.with(Entity.SENSORS, TreePVector.from(entity.sensors()).with(place, next))
                .with(
                        Entity.SENSOR_LOGS,
                        TreePVector.from(entity.get(Entity.SENSOR_LOGS)).with(place, log));
    }

    @SuppressWarnings("unchecked") // The caller took the value from this field of another sensor.
    private static <T> Sensor with(Sensor sensor, Field<Sensor, T> field, Object value) {
        return sensor.with(field, (T) value);
    }

    /** The keys of a {@code set} message that say what to set, if the game lets that be changed. */
    Optional<JsonObject> assignment(SettingKey key, Object value) {
        return Optional.ofNullable(bindings.get(key)).map(binding -> {
            Object sent = value instanceof List<?> chosen
                    ? Integer.toUnsignedLong(
                            layers.maskFor(chosen.stream().map(String::valueOf).toList(), binding.mask()))
                    : value;
            JsonObject json = new JsonObject();
            json.addProperty("watcher", binding.watcher());
            json.addProperty("setting", key.field().key());
            json.add("value", new Gson().toJsonTree(sent));
            return json;
        });
    }
}
