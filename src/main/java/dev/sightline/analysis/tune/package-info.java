/** Finds the values of a sensor's field at which checks hold, or a verdict flips. */
@NullMarked
package dev.sightline.analysis.tune;

import org.jspecify.annotations.NullMarked;
