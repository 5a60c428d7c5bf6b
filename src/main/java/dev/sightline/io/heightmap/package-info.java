/**
 * Reads and writes the file in which an imported terrain is kept beside its scene. Start at {@link HeightmapFile}.
 */
@NullMarked
package dev.sightline.io.heightmap;

import org.jspecify.annotations.NullMarked;
