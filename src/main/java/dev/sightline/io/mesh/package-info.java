/** What the readers of levels share: nodes with meshes, and ways to make and turn them. */
@NullMarked
package dev.sightline.io.mesh;

import org.jspecify.annotations.NullMarked;
