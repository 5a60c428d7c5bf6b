package dev.sightline.ui.model;

/** What the left button does in the viewport. */
public enum Tool {
    SELECT,
    MOVE,
    PATH_GOAL
}
