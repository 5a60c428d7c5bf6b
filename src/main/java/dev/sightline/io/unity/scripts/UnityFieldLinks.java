package dev.sightline.io.unity.scripts;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Records which Unity field each imported value came from, so that edits can be written back. Values are
 * identified by an entity id and a path as in {@code PropertyPaths}.
 */
public final class UnityFieldLinks {
    /** How Unity stores a value. {@code HEIGHT} and {@code YAW} are single numbers that give the Y of a vector. */
    public enum Encoding {
        NUMBER,
        FLAG,
        MASK,
        /** The layers that the scene's mask lacks, for a script that uses {@code ~mask}. */
        INVERTED_MASK,
        VECTOR,
        QUATERNION,
        HEIGHT,
        YAW
    }

    private final Map<List<String>, ValueSource> fields = new LinkedHashMap<>();
    public final Map<List<String>, GameObject> patrolPoints = new HashMap<>();
    public final Map<String, GameObject> objects = new HashMap<>();
    public final Map<GameObject, String> ids = new HashMap<>();
    public final Set<GameObject> movable = new HashSet<>();

    /** Says where the value at a path of an entity, such as {@code sensors/eyes/distance}, lives in the game. */
    public void put(String id, String path, ValueSource source) {
        fields.put(List.of(id, path), source);
    }

    /** Links the size and place of a collider that a sensor uses as a trigger volume. */
    public void putTriggerVolume(String id, UnityObject collider) {
        putColliderField(id, Collider.RADIUS, new PropertyLocation(collider, "m_Radius"), Encoding.NUMBER);
        putColliderField(id, Collider.HEIGHT, new PropertyLocation(collider, "m_Height"), Encoding.NUMBER);
        putColliderField(id, Collider.AXIS, new PropertyLocation(collider, "m_Direction"), Encoding.NUMBER);
        putColliderField(id, Collider.SIZE, new PropertyLocation(collider, "m_Size"), Encoding.VECTOR);
        putColliderField(id, Collider.CENTER, new PropertyLocation(collider, "m_Center"), Encoding.VECTOR);
        Optional.ofNullable(objects.get(id)).ifPresent(movable::add);
    }

    /** Unity writes every field of its own components, so one that is absent is not of this kind of collider. */
    private void putColliderField(String id, Field<Collider, ?> field, PropertyLocation location, Encoding encoding) {
        if (location.exists() || location.child(".x").exists()) {
            put(id, Entity.COLLIDER.key() + "/" + field.key(), ValueSource.Stored.scaled(location, encoding, 1));
        }
    }

    /** Each source by its entity id and path. */
    public Map<List<String>, ValueSource> fields() {
        return Collections.unmodifiableMap(fields);
    }

    public Optional<ValueSource> field(String id, String path) {
        return Optional.ofNullable(fields.get(List.of(id, path)));
    }

    /** The GameObject that gives a waypoint its position. */
    public Optional<GameObject> patrolPoint(String id, String path) {
        return Optional.ofNullable(patrolPoints.get(List.of(id, path)));
    }

    /** The entity's GameObject if it is a guard, a patrol point or a trigger volume, the only transforms that can be written back. */
    public Optional<GameObject> movable(String id) {
        return Optional.ofNullable(objects.get(id)).filter(movable::contains);
    }

    /** Drops the links into a prefab that the import placed. The Unity scene has no such instance to write to. */
    public void forgetPlaced() {
        fields.values()
                .removeIf(source -> source instanceof ValueSource.Stored stored
                        && stored.location().object().isPlaced());
        patrolPoints.values().removeIf(point -> point.transform().isPlaced());
        objects.values().removeIf(object -> object.transform().isPlaced());
    }

    /** Drops the links of a patrol that has lost a point, after which its points' numbers are not the game's. */
    public void forgetWaypoints(String id) {
        Predicate<List<String>> ofWaypoint =
                key -> key.get(0).equals(id) && key.get(1).startsWith("agent/route/waypoints/");
        fields.keySet().removeIf(ofWaypoint);
        patrolPoints.keySet().removeIf(ofWaypoint);
    }

    public String idOf(GameObject object) {
        return requireNonNull(ids.get(object));
    }
}
