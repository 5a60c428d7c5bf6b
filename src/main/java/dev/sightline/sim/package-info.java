/**
 * The fixed-timestep simulation. On each tick agents move, sight and hearing yield {@link Stimulus stimuli}, awareness
 * meters fill or drain, behaviour trees run, and alarms are delivered. It is deterministic: it reads no clock, does not
 * depend on hash order, breaks ties stably and uses strict trigonometry. Start at {@link Simulation}, which turns one
 * immutable {@link SimulationState} into the next. A {@link MeterForecast} says why a meter moves, and when it will
 * pass a threshold.
 */
@NullMarked
package dev.sightline.sim;

import org.jspecify.annotations.NullMarked;
