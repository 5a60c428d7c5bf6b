/**
 * Finds the earliest route on which no sensor would see an agent, and no listener would hear it. Start at {@link
 * SneakResult#search}, which takes a {@link SneakQuery}. {@link SafeIntervalSearch} does safe interval path planning
 * over a {@link SneakGraph}, {@link RouteVerifier} replays the route in the real simulation, and {@link
 * FailureDiagnosis} explains why no route was found.
 */
@NullMarked
package dev.sightline.analysis.sneak;

import org.jspecify.annotations.NullMarked;
