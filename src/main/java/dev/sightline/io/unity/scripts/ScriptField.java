package dev.sightline.io.unity.scripts;

import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/**
 * A field of a script that a mapping could use.
 *
 * @param sample its value on one of the objects, for a person to read; empty where it is not set
 */
public record ScriptField(String path, Kind kind, String sample) {
    public enum Kind {
        NUMBER,
        MASK,
        VECTOR,
        QUATERNION,
        OBJECT,
        OBJECTS,
        POINTS,
        TEXT
    }

    public boolean is(Kind... kinds) {
        return Arrays.asList(kinds).contains(kind);
    }

    /** The name without its path or decoration: {@code sight._viewRadius} gives {@code viewRadius}. */
    String simpleName() {
        return path.substring(path.lastIndexOf('.') + 1)
                .replaceFirst("^<(.*)>k__BackingField$", "$1")
                .replaceFirst("^_+", "");
    }

    /** The name as lower-case words: {@code m_ViewAngle} gives "view angle". */
    String words() {
        return simpleName()
                .replaceFirst("^m_", "")
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\bfo v\\b|\\bfield of view\\b", "fov");
    }

    /** The kinds of field that one entry of a mapping can name. */
    public static Set<Kind> kindsFor(Field<ScriptMapping, ?> entry) {
        return switch (entry.key()) {
            case "eye", "eyeEntity", "pivotEntity" -> EnumSet.of(Kind.OBJECT);
            case "target", "triggerVolumes", "aimEntities", "excludedColliders" ->
                EnumSet.of(Kind.OBJECT, Kind.OBJECTS);
            case "targetTag" -> EnumSet.of(Kind.TEXT);
            case "targetMask", "blockMask", "hearingBlockMask" -> EnumSet.of(Kind.MASK, Kind.NUMBER);
            case "patrol" -> EnumSet.of(Kind.OBJECTS, Kind.POINTS, Kind.OBJECT);
            case "eyeOffset", "aimOffset" -> EnumSet.of(Kind.VECTOR, Kind.NUMBER);
            case "eyeRotation" -> EnumSet.of(Kind.VECTOR, Kind.QUATERNION, Kind.NUMBER);
            default -> EnumSet.of(Kind.NUMBER);
        };
    }
}
