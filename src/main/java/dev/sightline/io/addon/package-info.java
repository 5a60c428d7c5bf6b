/**
 * Installs the add-on of the live link into a Godot or a Unity project. {@link dev.sightline.io.addon.Installation} first
 * compares the files that ship with Sightline with those in the project, so that the designer sees every change before it
 * is made.
 */
@NullMarked
package dev.sightline.io.addon;

import org.jspecify.annotations.NullMarked;
