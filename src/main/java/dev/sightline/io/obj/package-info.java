/**
 * Reads and writes Wavefront OBJ meshes. The format is right-handed, so X is negated on both reading and
 * writing. Start at {@link dev.sightline.io.obj.ObjFile}.
 */
@NullMarked
package dev.sightline.io.obj;

import org.jspecify.annotations.NullMarked;
