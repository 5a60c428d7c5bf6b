/**
 * Turns simulation and analysis results into world-space lines, fills, markers and labels, without depending
 * on JavaFX. Start at {@link dev.sightline.overlay.OverlayBuilder}, which builds the
 * {@link dev.sightline.overlay.DrawList} that the viewport renders.
 */
@NullMarked
package dev.sightline.overlay;

import org.jspecify.annotations.NullMarked;
