/**
 * The timeline panel, which shows a simulation run as per-entity tracks and an event list, sets breakpoints
 * and the loop range, and compares the run with the one before the last edit. Start at {@link TimelinePanel}.
 * {@link TrackView} handles the mouse on the tracks, {@link TrackLayout} places them, and {@link TrackPainter} draws them.
 */
@NullMarked
package dev.sightline.ui.timeline;

import org.jspecify.annotations.NullMarked;
