/**
 * The editor's state, without controls. Start at {@link Workspace}, which joins the {@link Document}, the
 * {@link Playback} and the selection to the engine, and holds the snapshot that every panel draws. Use all of it on
 * the JavaFX thread.
 */
@NullMarked
package dev.sightline.ui.model;

import org.jspecify.annotations.NullMarked;
