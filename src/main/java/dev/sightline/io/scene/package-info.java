/**
 * Reads and writes Sightline's scene file, which is JSON. Reading tolerates the habits of hand editing, such
 * as comments and trailing commas, and writing always gives the same layout. Start at
 * {@link dev.sightline.io.scene.SceneFile}.
 */
@NullMarked
package dev.sightline.io.scene;

import org.jspecify.annotations.NullMarked;
