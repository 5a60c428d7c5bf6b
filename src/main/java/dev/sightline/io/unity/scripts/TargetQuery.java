package dev.sightline.io.unity.scripts;

import java.util.Optional;

/**
 * How a script names what it looks for.
 *
 * @param value the tag, the object's name, the class's name or the field's name; empty for a mask
 * @param scriptGuid the class's guid, for a component
 */
public record TargetQuery(Kind kind, String value, Optional<String> scriptGuid) {
    public enum Kind {
        REFERENCE,
        TAG,
        NAME,
        COMPONENT,
        MASK
    }
}
