/**
 * The frame of the window: menus, bars, shortcuts and the system's dialogs. Start at {@link Menus} and
 * {@link Toolbar}, which show the editor's actions, or at {@link Panels} for the tabs beneath the viewport.
 * {@link Shortcuts} sends keys to the same actions.
 */
@NullMarked
package dev.sightline.ui.shell;

import org.jspecify.annotations.NullMarked;
