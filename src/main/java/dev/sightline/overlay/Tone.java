package dev.sightline.overlay;

/** The palette. Each colour means the same everywhere; a theme says what it looks like. */
public enum Tone {
    CALM,
    SUSPICIOUS,
    SEES,
    BLOCKED,
    SELECTED,
    TARGET,
    NEUTRAL,
    APART,
    AXIS_X,
    AXIS_Y,
    AXIS_Z
}
