/** The timeline: tracks, the event list, breakpoints, and the comparison with the run before an edit. */
@NullMarked
package dev.sightline.ui.timeline;

import org.jspecify.annotations.NullMarked;
