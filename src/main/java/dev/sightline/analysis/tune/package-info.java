/**
 * Searches the values of one sensor field. Start at {@link TuningResult}, which finds the ranges in which the scene's checks
 * pass. {@link VerdictFlipSearch} finds the smallest change that reverses a single verdict. Both use the coarse-to-fine
 * search of {@link ValueGrid}.
 */
@NullMarked
package dev.sightline.analysis.tune;

import org.jspecify.annotations.NullMarked;
