package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Vec3;

/**
 * Where a route has the agent on one tick.
 *
 * @param steps whether it has moved during that tick, which makes a footstep
 */
record RouteSample(int tick, Vec3 position, Stance stance, boolean steps) {}
