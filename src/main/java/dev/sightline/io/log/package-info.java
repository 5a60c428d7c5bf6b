/**
 * Reads a CSV log of positions and verdicts written by a game, so that it can be played back and compared
 * with Sightline's verdicts. Start at {@link dev.sightline.io.log.GameLogFile}.
 */
@NullMarked
package dev.sightline.io.log;

import org.jspecify.annotations.NullMarked;
