/**
 * Shows background work in the window, as properties that controls can bind to. Start at {@link FileTasks} for reading
 * and writing files, or at {@link LiveTask} for work that follows the scene, such as an analysis or a preview.
 */
@NullMarked
package dev.sightline.ui.tasks;

import org.jspecify.annotations.NullMarked;
