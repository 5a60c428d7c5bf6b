/**
 * Levels of detail for drawing very large meshes. Nothing here affects picking or a verdict, which use the real mesh.
 * Start at {@link LodTree}.
 */
@NullMarked
package dev.sightline.ui.lod;

import org.jspecify.annotations.NullMarked;
