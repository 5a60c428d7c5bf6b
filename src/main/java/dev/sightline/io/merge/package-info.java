/** Tells the designer's edits from the game's, by the values that each entity had at the latest import. */
@NullMarked
package dev.sightline.io.merge;

import org.jspecify.annotations.NullMarked;
