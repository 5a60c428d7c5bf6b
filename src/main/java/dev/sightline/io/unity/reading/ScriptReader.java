package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.ScriptReadings;
import dev.sightline.task.Progress;

/** Reads the C# of the scripts in a scene. */
public final class ScriptReader {
    private ScriptReader() {}

    public static ScriptReadings read(UnityScene scene, Progress progress) {
        return ScriptReadings.NONE;
    }
}
