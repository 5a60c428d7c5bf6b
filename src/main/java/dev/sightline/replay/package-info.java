/**
 * The history of a simulation: seeking to any tick, forward or back, without playing from the start. Start at
 * {@link Run}, which keeps the checkpoints and events. A {@link Frame} is one tick with its verdicts
 * explained, and a {@link SightingStatus} is what one of its sensors knows of one target. A {@link Track} is one row of
 * the timeline, and {@link Divergence} finds where two runs diverge.
 */
@NullMarked
package dev.sightline.replay;

import org.jspecify.annotations.NullMarked;
