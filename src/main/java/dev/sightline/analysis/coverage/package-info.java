/**
 * Measures how much of the time a target would be seen on each floor of a grid. Start at {@link Coverage}, which
 * computes the heat map for a {@link CoverageQuery}. {@link CellHistory} shows which sensors see a single floor, and
 * when.
 */
@NullMarked
package dev.sightline.analysis.coverage;

import org.jspecify.annotations.NullMarked;
