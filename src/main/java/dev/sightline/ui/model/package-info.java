/** The editor's state, without controls. Everything here belongs to the window's thread unless it says otherwise. */
@NullMarked
package dev.sightline.ui.model;

import org.jspecify.annotations.NullMarked;
