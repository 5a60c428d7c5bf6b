/**
 * The tools shared by the analyses that test a target at many positions and ticks. Start at {@link Spotter},
 * which tests whether a sensor would see a {@link Figure} at a position. {@link Patrols} supplies the
 * sensors tick by tick, and {@link Budget} rejects work that would take too long.
 */
@NullMarked
package dev.sightline.analysis.bulk;

import org.jspecify.annotations.NullMarked;
