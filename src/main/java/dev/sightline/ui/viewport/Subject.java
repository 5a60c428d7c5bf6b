package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;

/**
 * A guard, target or waypoint that a view should show, with the storey that it is on.
 *
 * @param feet the point of the floor under it
 * @param head the height of its top, or that of a person under it if it hangs high above the floor
 * @param top the height of its top or its eye, wherever that is
 * @param ceiling the height of whatever is straight above it, or infinity
 * @param isRoofed whether that is wide enough to hide it, which a beam or a lintel is not
 * @param hangs whether it is mounted or flies well above its floor
 * @param bounds its body and the ground that it watches
 */
record Subject(
        int entity, Vec3 feet, double head, double top, double ceiling, boolean isRoofed, boolean hangs, Aabb bounds) {
    static final double PERSON_HEIGHT = 1.8;

    /** Whether what is under it must be kept. Under a camera in the open air, that may be the roof over other guards. */
    boolean needsItsFloor() {
        return !hangs || isRoofed;
    }

    /** The point that must be in view for it to count as seen. */
    Vec3 chest() {
        return feet.withY(feet.y() + 0.75 * (head - feet.y()));
    }
}
