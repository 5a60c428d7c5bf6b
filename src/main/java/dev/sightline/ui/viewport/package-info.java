/**
 * Renders the 3D view with JavaFX. Start at {@link SceneView}, which draws an engine snapshot as layers of
 * static geometry, actors, fills, lines and labels, seen through the {@link OrbitCamera}. {@link Viewport} adds the
 * editor's widgets and camera commands. JavaFX's Y axis points down, so Y is negated in this package, where
 * points are handed to JavaFX, and nowhere else.
 */
@NullMarked
package dev.sightline.ui.viewport;

import org.jspecify.annotations.NullMarked;
