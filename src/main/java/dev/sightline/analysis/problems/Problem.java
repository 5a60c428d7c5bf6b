package dev.sightline.analysis.problems;

import dev.sightline.scene.Entity;
import dev.sightline.scene.ValueType;
import java.util.Optional;

/** Something that is probably not what the designer meant. The scene works in spite of it. */
public record Problem(Code code, Optional<String> entity, String message) {
    public enum Code {
        UNKNOWN_FIELD,
        MISSING_MESH,
        UNREADABLE_MESH,
        UNKNOWN_TARGET,
        EYE_INSIDE_COLLIDER,
        EMPTY_TARGET_MASK,
        SEEN_THROUGH_WALL,
        BUFFER_OVERFLOW,
        EMPTY_FOOTPRINT,
        START_BLOCKED,
        UNREACHABLE_WAYPOINT
    }

    static Problem about(Entity entity, Code code, String message) {
        return new Problem(code, Optional.of(entity.id()), message);
    }

    /** The code as JSON and messages spell it. */
    public String keyword() {
        return ValueType.Choice.keyword(code);
    }
}
