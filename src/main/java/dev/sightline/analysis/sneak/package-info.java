/**
 * Finds the earliest route on which no sensor would see an agent. Start at {@link Sneak#search}, which takes a
 * {@link Mission}. {@link Wavefront} does safe interval path planning over a {@link Ways},
 * {@link Rehearsal} replays the route in the real simulation, and {@link DeadEnd} explains why no route
 * was found.
 */
@NullMarked
package dev.sightline.analysis.sneak;

import org.jspecify.annotations.NullMarked;
