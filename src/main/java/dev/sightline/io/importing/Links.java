package dev.sightline.io.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.scripts.Slot;
import dev.sightline.io.unity.GameObject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which values of a scene came from which fields in Unity, and so can go back. Paths are those of {@link Leaves}. */
public final class Links {
    /** How Unity keeps a value. {@code HEIGHT} and {@code YAW} are one number that stands for the Y of a vector. */
    public enum Form {
        NUMBER,
        FLAG,
        MASK,
        VECTOR,
        QUATERNION,
        HEIGHT,
        YAW
    }

    /** A number in the scene is {@code factor} times Unity's. */
    public record Link(Slot slot, Form form, double factor) {}

    final Map<List<String>, Link> fields = new HashMap<>();
    final Map<List<String>, GameObject> patrolPoints = new HashMap<>();
    final Map<String, GameObject> objects = new HashMap<>();
    final Map<GameObject, String> ids = new HashMap<>();
    final Set<GameObject> movable = new HashSet<>();

    public Optional<Link> field(String id, String path) {
        return Optional.ofNullable(fields.get(List.of(id, path)));
    }

    /** The object whose place a waypoint's position is. */
    public Optional<GameObject> patrolPoint(String id, String path) {
        return Optional.ofNullable(patrolPoints.get(List.of(id, path)));
    }

    /** The object of a guard or a patrol point, whose transform can go back. */
    public Optional<GameObject> movable(String id) {
        return Optional.ofNullable(objects.get(id)).filter(movable::contains);
    }

    public String idOf(GameObject object) {
        return requireNonNull(ids.get(object));
    }
}
