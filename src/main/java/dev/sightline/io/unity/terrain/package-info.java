/**
 * Decodes Unity's terrain assets, text or binary, into heights, holes and trees. Start at {@link TerrainData}.
 */
@NullMarked
package dev.sightline.io.unity.terrain;

import org.jspecify.annotations.NullMarked;
