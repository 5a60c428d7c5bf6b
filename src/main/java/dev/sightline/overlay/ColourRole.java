package dev.sightline.overlay;

/** What a colour means. Each role has the same meaning everywhere, and the theme gives it its actual colour. */
public enum ColourRole {
    CALM,
    SUSPICIOUS,
    SEES,
    BLOCKED,
    SELECTED,
    TARGET,
    NEUTRAL,
    CUT_OFF,
    LINK,
    LIGHT,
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
