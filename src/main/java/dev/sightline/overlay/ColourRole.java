package dev.sightline.overlay;

/** What a colour means. Each role has the same meaning everywhere, and one colour for each theme. */
public enum ColourRole {
    CALM("#56b4e9", "#0072b2"),
    SUSPICIOUS("#f0e442", "#b08a00"),
    SEES("#ff6a3d", "#d54500"),
    BLOCKED("#d9a0d6", "#a04a96"),
    SELECTED("#ffffff", "#10141a"),
    TARGET("#2fd0a4", "#008a66"),
    NEUTRAL("#b4bdc9", "#5b6572"),
    CUT_OFF("#8478ff", "#5a48d8"),
    LINK("#b5e853", "#457a00"),
    LIGHT("#ffdf9e", "#fff4d2"),
    /** From seldom seen to nearly always. */
    HEAT_1("#fff0b3", "#f7d76e"),
    HEAT_2("#fec44f", "#f8ab3a"),
    HEAT_3("#fb8b32", "#f0701f"),
    HEAT_4("#e8442a", "#d12a1e"),
    HEAT_5("#b3124f", "#86073c"),
    AXIS_X("#e5604d", "#e5604d"),
    AXIS_Y("#6cb547", "#6cb547"),
    AXIS_Z("#4a8fe2", "#4a8fe2");

    private final String onDark;
    private final String onLight;

    ColourRole(String onDark, String onLight) {
        this.onDark = onDark;
        this.onLight = onLight;
    }

    /** Its colour in a theme, such as "#0072b2". */
    public String hex(boolean dark) {
        return dark ? onDark : onLight;
    }
}
