/** Maps the light that a target would stand in on every floor, for drawing. */
@NullMarked
package dev.sightline.analysis.lightmap;

import org.jspecify.annotations.NullMarked;
