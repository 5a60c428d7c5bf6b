/**
 * Compares two versions of a scene. Start at {@link Comparer}, which gives a {@link Comparison}. {@link SceneDiff}
 * lists the changed values, and {@link CheckChange} decides whether a check has been broken.
 */
@NullMarked
package dev.sightline.analysis.compare;

import org.jspecify.annotations.NullMarked;
