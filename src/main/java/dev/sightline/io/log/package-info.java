/** A game's own log of positions and verdicts, as a CSV file. */
@NullMarked
package dev.sightline.io.log;

import org.jspecify.annotations.NullMarked;
