/**
 * Decodes Unity's baked navmeshes, text or binary, into their settings and polygons. Start at {@link NavMeshData}.
 */
@NullMarked
package dev.sightline.io.unity.navmesh;

import org.jspecify.annotations.NullMarked;
