/**
 * Defines the commands behind the menus, the toolbars and the keyboard shortcuts. Each is declared once as an
 * {@link dev.sightline.ui.controls.Action}, with its label, icon, shortcut and disabling condition. Start at
 * {@link dev.sightline.ui.actions.Actions}, which groups them by menu.
 */
@NullMarked
package dev.sightline.ui.actions;

import org.jspecify.annotations.NullMarked;
