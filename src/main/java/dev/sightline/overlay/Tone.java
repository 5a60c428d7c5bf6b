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
    /** From seldom seen to nearly always. */
    HEAT_1,
    HEAT_2,
    HEAT_3,
    HEAT_4,
    HEAT_5,
    AXIS_X,
    AXIS_Y,
    AXIS_Z
}
