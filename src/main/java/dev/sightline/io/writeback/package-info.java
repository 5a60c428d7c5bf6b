/** Puts the designer's edits into the Unity files that a scene came from, and changes no other line. */
@NullMarked
package dev.sightline.io.writeback;

import org.jspecify.annotations.NullMarked;
