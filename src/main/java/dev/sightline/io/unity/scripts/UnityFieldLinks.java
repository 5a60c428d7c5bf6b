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

    /** The source of one value. A number in the scene is {@code factor} times the number in Unity. */
    public record Link(PropertyLocation location, Encoding encoding, double factor) {}

    public final Map<List<String>, Link> fields = new HashMap<>();
    public final Map<List<String>, GameObject> patrolPoints = new HashMap<>();
    public final Map<String, GameObject> objects = new HashMap<>();
    public final Map<GameObject, String> ids = new HashMap<>();
    public final Set<GameObject> movable = new HashSet<>();

    public Optional<Link> field(String id, String path) {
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
