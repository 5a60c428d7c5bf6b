/**
 * Turns a level from another program into a scene. Start at {@link LevelFormats}, which picks the reader for a file,
 * and then {@link ImportResult}, which builds and saves the scene. {@link ModelLevel} handles OBJ and glTF, and
 * {@link MovingAiLevel} handles benchmark maps. Unity's importer is in {@code io.unity.importing}.
 */
@NullMarked
package dev.sightline.io.importing;

import org.jspecify.annotations.NullMarked;
