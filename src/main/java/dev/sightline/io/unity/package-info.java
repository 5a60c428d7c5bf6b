/** A Unity scene as the editor would open it: prefabs expanded, overrides applied, meshes found. */
@NullMarked
package dev.sightline.io.unity;

import org.jspecify.annotations.NullMarked;
