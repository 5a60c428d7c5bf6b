/**
 * Measures how much of the time a target would be seen on each floor of a grid, for how long it would be safe there,
 * and how soon it would alert a guard. Start at {@link Coverage}, which computes the heat maps for a
 * {@link CoverageQuery}. {@link CellHistory} explains a single floor, and {@link AlertSearch} finds its time to alert.
 */
@NullMarked
package dev.sightline.analysis.coverage;

import org.jspecify.annotations.NullMarked;
