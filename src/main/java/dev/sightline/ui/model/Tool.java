package dev.sightline.ui.model;

/** What the left button does in the viewport. */
public enum Tool {
    SELECT,
    MOVE,
    ROTATE,
    SCALE,
    COLLIDER,
    WALL,
    WAYPOINTS,
    PATH_GOAL,
    RULER;

    /** Whether a click selects, and a drag over nothing draws a box. */
    public boolean selects() {
        return compareTo(COLLIDER) <= 0;
    }
}
