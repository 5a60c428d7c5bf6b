/**
 * Reads the Moving AI grid pathfinding benchmarks. Start at {@link dev.sightline.io.movingai.MapFile} for a
 * map, and at {@link dev.sightline.io.movingai.Scenario} for the path queries on it.
 */
@NullMarked
package dev.sightline.io.movingai;

import org.jspecify.annotations.NullMarked;
