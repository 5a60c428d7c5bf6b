/**
 * Writes the data by which the Unity package finds a game's watchers as it plays. {@link
 * dev.sightline.io.unity.link.WatcherSurvey} reads a project's scenes and prefabs, and each rule that the import finds
 * there becomes JSON that names no object of a scene: fields are addresses for reflection, and objects are paths from the
 * script. So the data fits a guard that the game spawns as well as one that was placed. The classes in {@code
 * src/engines/unity/Runtime/Core/Watchers} read it.
 */
@NullMarked
package dev.sightline.io.unity.link;

import org.jspecify.annotations.NullMarked;
