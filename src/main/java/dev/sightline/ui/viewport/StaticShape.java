package dev.sightline.ui.viewport;

import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.shading.MeshFloors;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a static body, and the kinds of surface that decide its colours.
 *
 * @param top the surface of its level faces, which is {@link Surface#FLOOR} for a platform
 * @param floors for a mesh, which of its level faces have that surface; all of them if it is null
 */
record StaticShape(
        Shape shape, Surface surface, Surface top, @Nullable MeshFloors floors, boolean trigger) {
    StaticShape(Shape shape, Surface surface, boolean trigger) {
        this(shape, surface, surface, null, trigger);
    }

    /** The surface of a face, given its unit normal and, for a mesh, the index of one of its triangles. */
    Surface surfaceOf(Vec3 normal, int triangle) {
        return (floors == null ? MeshFloors.isGentle(normal) : floors.contains(triangle)) ? top : surface;
    }

    /** Whether it is drawn solid, and so casts shade. */
    boolean isOpaque() {
        return !trigger && surface != Surface.GLASS;
    }
}
