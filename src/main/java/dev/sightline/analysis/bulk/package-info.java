/**
 * The tools shared by the analyses that test a target at many positions and ticks. Start at {@link VisibilityQuery},
 * which tests whether a sensor would see a {@link TargetProxy} at a position. {@link PatrolPlayback} supplies the
 * sensors tick by tick, and {@link WorkLimit} rejects work that would take too long.
 */
@NullMarked
package dev.sightline.analysis.bulk;

import org.jspecify.annotations.NullMarked;
