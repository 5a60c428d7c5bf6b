/** All that the menus, the toolbars and the keyboard can do. */
@NullMarked
package dev.sightline.ui.actions;

import org.jspecify.annotations.NullMarked;
