/**
 * Reads the node hierarchy, the meshes and the collision shapes of glTF 2 and GLB files, and ignores materials and
 * animation. Start at {@link dev.sightline.io.gltf.GltfFile}.
 */
@NullMarked
package dev.sightline.io.gltf;

import org.jspecify.annotations.NullMarked;
