package dev.sightline.analysis.compare;

import dev.sightline.text.Phrases;
import java.util.List;

/**
 * One difference between two scenes.
 *
 * @param id the id of the entity, guard type, tree or check, or empty for the scene's own settings
 * @param name that subject in words
 * @param path the keys that lead from the subject to the value, such as {@code sensors/eyes/distance}, or empty if the
 *     whole subject was added or removed
 * @param label that path in the inspector's words
 * @param before the old value with its unit, or what was removed
 * @param after the new value with its unit, or what was added
 * @param affects the names of the entities that a changed guard type or shared tree affects
 */
public record SceneChange(
        Kind kind,
        Subject subject,
        String id,
        String name,
        String path,
        String label,
        String before,
        String after,
        List<String> affects) {
    public enum Kind {
        CHANGED,
        ADDED,
        REMOVED
    }

    public enum Subject {
        SCENE,
        GUARD_TYPE,
        SHARED_TREE,
        ENTITY,
        CHECK
    }

    /** Such as "Gate guard › Sensor eyes › Distance". */
    public String where() {
        return label.isEmpty() ? name : name + " › " + label;
    }

    /** Such as "8 m → 12 m", or "added". */
    public String what() {
        String what = switch (kind) {
            case CHANGED -> before + " → " + after;
            case ADDED -> after.isEmpty() ? "added" : "added, " + after;
            case REMOVED -> before.isEmpty() ? "removed" : "removed, " + before;
        };
        boolean isShared = subject == Subject.GUARD_TYPE || subject == Subject.SHARED_TREE;
        return isShared && !path.isEmpty()
                ? what + ", which affects " + (affects.isEmpty() ? "nobody" : Phrases.list(affects))
                : what;
    }

    public String sentence() {
        return where() + ": " + what();
    }
}
