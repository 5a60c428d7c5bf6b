/**
 * The colour of the level's static geometry: a tint by storey, and light that is baked into lightmaps by ray casts,
 * because JavaFX has neither shadows nor custom shaders. Nothing here affects picking or a verdict. Start at
 * {@link LightBaker} for the light, and at {@link SurfaceColours} for the tint.
 */
@NullMarked
package dev.sightline.ui.shading;

import org.jspecify.annotations.NullMarked;
