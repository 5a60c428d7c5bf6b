/**
 * Finds where on the floor a sensor would see a target, which the viewport draws as the sensor's ground area. Start at
 * {@link GroundArea}. It samples an {@link ExposureField} on a {@link PolarLattice} round the eye, and
 * {@link MarchingSquares} traces the borders. {@link GroundAreaCache} keeps each area until something that shapes it
 * changes.
 */
@NullMarked
package dev.sightline.analysis.groundarea;

import org.jspecify.annotations.NullMarked;
