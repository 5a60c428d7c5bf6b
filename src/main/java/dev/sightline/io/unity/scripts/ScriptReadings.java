package dev.sightline.io.unity.scripts;

import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What reading the C# of a scene's scripts gave.
 *
 * @param byComponent the reading of each MonoBehaviour. One without source, or whose source cannot be read, is absent.
 * @param failures each script that could not be read or whose effect is left out, with the cause
 * @param files the C# files that were read
 * @param fieldTypes for a MonoBehaviour or ScriptableObject, the name of each field's C# type by its serialised path
 * @param player the character that is played, if the scene has one
 */
public record ScriptReadings(
        Map<UnityObject, ScriptReading> byComponent,
        List<SkippedItem> failures,
        List<Path> files,
        Map<UnityObject, Map<String, String>> fieldTypes,
        Optional<GameObject> player) {
    public static final ScriptReadings NONE =
            new ScriptReadings(Map.of(), List.of(), List.of(), Map.of(), Optional.empty());

    /** The C# type of a field, such as {@code float}, or an empty string if it is not known. */
    public String typeOf(PropertyLocation field) {
        return fieldTypes.getOrDefault(field.object(), Map.of()).getOrDefault(field.path(), "");
    }
}
