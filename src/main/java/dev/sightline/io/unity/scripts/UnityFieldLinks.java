package dev.sightline.io.unity.scripts;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.unity.GameObject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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

    private final Map<List<String>, ValueSource> fields = new HashMap<>();
    public final Map<List<String>, GameObject> patrolPoints = new HashMap<>();
    public final Map<String, GameObject> objects = new HashMap<>();
    public final Map<GameObject, String> ids = new HashMap<>();
    public final Set<GameObject> movable = new HashSet<>();

    /** Says where the value at a path of an entity, such as {@code sensors/eyes/distance}, lives in the game. */
    public void put(String id, String path, ValueSource source) {
        fields.put(List.of(id, path), source);
    }

    public Optional<ValueSource> field(String id, String path) {
        return Optional.ofNullable(fields.get(List.of(id, path)));
    }

    /** The GameObject that gives a waypoint its position. */
    public Optional<GameObject> patrolPoint(String id, String path) {
        return Optional.ofNullable(patrolPoints.get(List.of(id, path)));
    }

    /** The entity's GameObject if it is a guard or a patrol point, the only transforms that can be written back. */
    public Optional<GameObject> movable(String id) {
        return Optional.ofNullable(objects.get(id)).filter(movable::contains);
    }

    public String idOf(GameObject object) {
        return requireNonNull(ids.get(object));
    }
}
