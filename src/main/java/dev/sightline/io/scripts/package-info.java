/** The scripts of a Unity scene: their fields, and which of those are likely to be about sight. */
@NullMarked
package dev.sightline.io.scripts;

import org.jspecify.annotations.NullMarked;
