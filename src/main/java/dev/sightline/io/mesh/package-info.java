/**
 * The geometry code that the level importers share: building meshes, convex hulls and quaternion conversion.
 * Start at {@link dev.sightline.io.mesh.Model}, the nodes and meshes of a model file, and
 * {@link dev.sightline.io.mesh.IndexedMeshBuilder}, which builds a mesh.
 */
@NullMarked
package dev.sightline.io.mesh;

import org.jspecify.annotations.NullMarked;
