package dev.sightline.io.unity.scripts;

import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.UnityObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What reading the C# of a scene's scripts gave.
 *
 * @param byComponent the reading of each MonoBehaviour. One without source, or whose source cannot be read, is absent.
 * @param failures each script that could not be read, with the cause
 * @param files the C# files that were read
 */
public record ScriptReadings(
        Map<UnityObject, ScriptReading> byComponent, List<SkippedItem> failures, List<Path> files) {
    public static final ScriptReadings NONE = new ScriptReadings(Map.of(), List.of(), List.of());
}
