/** Wavefront OBJ meshes. The format is right-handed, so X is negated on the way in and on the way out. */
@NullMarked
package dev.sightline.io.obj;

import org.jspecify.annotations.NullMarked;
