package dev.sightline.io.level;

import dev.sightline.io.FileException;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.scene.ImportMapping;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.List;

/**
 * A level file that has been read into memory. Reading is slow, but building a scene from it with a given mapping is
 * quick and touches no file.
 */
public interface ImportableLevel {
    Path path();

    /** The files that were read for the level. */
    default List<Path> files() {
        return List.of(path());
    }

    /** The level to build with a mapping. It is this one, unless the mapping adds something that must be read. */
    default ImportableLevel preparedFor(ImportMapping mapping, Progress progress) throws FileException {
        return this;
    }

    /** Adds the level's entities to a builder. */
    void addTo(SceneBuilder builder, ImportMapping mapping) throws FileException;

    /** Whether the mapping affects how this level is imported. */
    default boolean usesMapping() {
        return true;
    }

    default List<ScriptClass> scripts() {
        return List.of();
    }
}
