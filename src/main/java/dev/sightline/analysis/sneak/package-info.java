/**
 * Finds a route on which no sensor would see an agent, no listener would hear it, and no body is in its way. Start at
 * {@link SneakResult#search}, which takes a {@link SneakQuery}. Both searches do safe interval path planning over a {@link
 * SneakGraph}, against the {@link Hazard}s of each tick. {@link SafeIntervalSearch} finds the earliest route, and {@link
 * FailureDiagnosis} explains why there is none. {@link MarginPlanner} finds a route with a margin or with glimpses. {@link
 * WaitMerger} makes a route's waits few and long, and {@link RouteVerifier} replays it in the real simulation.
 */
@NullMarked
package dev.sightline.analysis.sneak;

import org.jspecify.annotations.NullMarked;
