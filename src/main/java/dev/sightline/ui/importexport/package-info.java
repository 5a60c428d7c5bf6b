/**
 * The commands and dialogs that import levels from game engines, merge a changed level into the open scene, write tuned
 * values back to Unity and export tuning sheets. The files themselves are read and written by the {@code io} packages.
 * Start at {@link dev.sightline.ui.importexport.ImportExportCommands}.
 */
@NullMarked
package dev.sightline.ui.importexport;

import org.jspecify.annotations.NullMarked;
