/** Reads the geometry of glTF 2 and GLB files. */
@NullMarked
package dev.sightline.io.gltf;

import org.jspecify.annotations.NullMarked;
