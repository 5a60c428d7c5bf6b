/**
 * Measures and shows performance: the time, rays and candidates of each sensor's scan, the load on each tick, and the
 * window's frame rate. Start at {@link dev.sightline.ui.profiler.ProfilerPanel}; {@code Profiler} takes the
 * measurements.
 */
@NullMarked
package dev.sightline.ui.profiler;

import org.jspecify.annotations.NullMarked;
