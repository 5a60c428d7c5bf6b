/** Turns levels from other programs into scenes. */
@NullMarked
package dev.sightline.io.importing;

import org.jspecify.annotations.NullMarked;
