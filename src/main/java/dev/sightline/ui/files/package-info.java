/**
 * Opens, saves and watches scene files without blocking the window. Start at {@link FileCommands}, which is behind the
 * File menu. {@link SaveWorkflow} asks before it overwrites anything, {@link FileWatch} notices changes on disk, and
 * {@link Autosave} keeps unsaved work for recovery.
 */
@NullMarked
package dev.sightline.ui.files;

import org.jspecify.annotations.NullMarked;
