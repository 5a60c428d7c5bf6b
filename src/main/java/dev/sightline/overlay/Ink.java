package dev.sightline.overlay;

/**
 * One colour of one gizmo, which the designer can override individually. It defaults to the theme's colour for its
 * role. The constants' names are keys in the preferences file.
 */
public enum Ink {
    VOLUME_CALM(Gizmo.VOLUME, Tone.CALM, "Sees nothing"),
    VOLUME_SUSPICIOUS(Gizmo.VOLUME, Tone.SUSPICIOUS, "In view, not yet noticed"),
    VOLUME_SEES(Gizmo.VOLUME, Tone.SEES, "Sees a target"),
    VOLUME_DISABLED(Gizmo.VOLUME, Tone.NEUTRAL, "Disabled"),
    AREA_CALM(Gizmo.GROUND_AREA, Tone.CALM, "Sees nothing"),
    AREA_SUSPICIOUS(Gizmo.GROUND_AREA, Tone.SUSPICIOUS, "In view, not yet noticed"),
    AREA_SEES(Gizmo.GROUND_AREA, Tone.SEES, "Sees a target"),
    OVERLAP_BOX(Gizmo.OVERLAP_BOX, Tone.NEUTRAL, "Box"),
    CONSTRUCTION(Gizmo.CONSTRUCTION, Tone.SELECTED, "Lines"),
    RAY_CLEAR(Gizmo.SIGHT_RAYS, Tone.SEES, "Clear"),
    RAY_BLOCKED(Gizmo.SIGHT_RAYS, Tone.BLOCKED, "Blocked"),
    RAY_MISSED(Gizmo.SIGHT_RAYS, Tone.NEUTRAL, "Missed or out of view"),
    HIT_CLEAR(Gizmo.HITS, Tone.SEES, "On a target"),
    HIT_BLOCKED(Gizmo.HITS, Tone.BLOCKED, "On a blocker"),
    LABEL(Gizmo.LABELS, Tone.SELECTED, "Text"),
    BOUNDS_INSIDE(Gizmo.TARGET_BOUNDS, Tone.SEES, "Inside"),
    BOUNDS_INTERSECTING(Gizmo.TARGET_BOUNDS, Tone.SUSPICIOUS, "Intersecting"),
    BOUNDS_OUTSIDE(Gizmo.TARGET_BOUNDS, Tone.NEUTRAL, "Outside"),
    LAST_KNOWN(Gizmo.LAST_KNOWN, Tone.SUSPICIOUS, "Last known position"),
    ROUTE(Gizmo.ROUTES, Tone.NEUTRAL, "Route"),
    ROUTE_AHEAD(Gizmo.ROUTES, Tone.SELECTED, "The path being walked"),
    ROUTE_FAILED(Gizmo.ROUTES, Tone.SEES, "Where it gets stuck"),
    CELL_FREE(Gizmo.GRID, Tone.NEUTRAL, "Free"),
    CELL_COVERED(Gizmo.GRID, Tone.BLOCKED, "Covered"),
    CELL_TIGHT(Gizmo.GRID, Tone.SUSPICIOUS, "Too tight for the agent"),
    REGION(Gizmo.REGIONS, Tone.APART, "Cut off from the agent"),
    SEARCH_OPEN(Gizmo.SEARCH, Tone.CALM, "Open"),
    SEARCH_CLOSED(Gizmo.SEARCH, Tone.CALM, "Closed"),
    SEARCH_GOAL(Gizmo.SEARCH, Tone.TARGET, "Goal"),
    PATH_RAW(Gizmo.SEARCH, Tone.NEUTRAL, "The path from cell to cell"),
    PATH(Gizmo.SEARCH, Tone.SELECTED, "The straightened path"),
    PATH_FAILED(Gizmo.SEARCH, Tone.SEES, "Why it fails"),
    FOOTPRINT(Gizmo.FOOTPRINT, Tone.SELECTED, "Cells that it takes"),
    FOOTPRINT_CLASH(Gizmo.FOOTPRINT, Tone.SEES, "Cells taken already"),
    BLIND_SPOT(Gizmo.COVERAGE, Tone.TARGET, "Never seen"),
    HEAT_1(Gizmo.COVERAGE, Tone.HEAT_1, "Seen under 10% of the time"),
    HEAT_2(Gizmo.COVERAGE, Tone.HEAT_2, "10 to 25%"),
    HEAT_3(Gizmo.COVERAGE, Tone.HEAT_3, "25 to 50%"),
    HEAT_4(Gizmo.COVERAGE, Tone.HEAT_4, "50 to 75%"),
    HEAT_5(Gizmo.COVERAGE, Tone.HEAT_5, "75% or more"),
    SEEN_MORE(Gizmo.COVERAGE, Tone.SEES, "Seen more than before the edit"),
    SEEN_LESS(Gizmo.COVERAGE, Tone.CALM, "Seen less than before the edit"),
    SNEAK(Gizmo.ANALYSIS, Tone.TARGET, "Unseen route"),
    SNEAK_WAIT(Gizmo.ANALYSIS, Tone.SUSPICIOUS, "A wait"),
    SNEAK_CLOSED(Gizmo.ANALYSIS, Tone.SEES, "Where the way is closed"),
    AUDIT_AGREES(Gizmo.ANALYSIS, Tone.CALM, "Both see"),
    AUDIT_MISSED(Gizmo.ANALYSIS, Tone.SEES, "Misses a visible target"),
    AUDIT_FALSE(Gizmo.ANALYSIS, Tone.APART, "Sees a hidden target"),
    AUDIT_SLIP(Gizmo.ANALYSIS, Tone.SUSPICIOUS, "Can be crossed between looks"),
    PROBED(Gizmo.ANALYSIS, Tone.SELECTED, "The chosen cell, or the ghost"),
    HANDLE_X(Gizmo.SELECTION, Tone.AXIS_X, "X handle"),
    HANDLE_Y(Gizmo.SELECTION, Tone.AXIS_Y, "Y handle"),
    HANDLE_Z(Gizmo.SELECTION, Tone.AXIS_Z, "Z handle"),
    HANDLE_SENSOR(Gizmo.SELECTION, Tone.SUSPICIOUS, "Sensor handle"),
    HANDLE_COLLIDER(Gizmo.SELECTION, Tone.TARGET, "Collider handle"),
    SELECTION(Gizmo.SELECTION, Tone.SELECTED, "Selected"),
    BLOCKER(Gizmo.SELECTION, Tone.BLOCKED, "Blocker");

    private final Gizmo gizmo;
    private final Tone tone;
    private final String label;

    Ink(Gizmo gizmo, Tone tone, String label) {
        this.gizmo = gizmo;
        this.tone = tone;
        this.label = label;
    }

    public Gizmo gizmo() {
        return gizmo;
    }

    public Tone tone() {
        return tone;
    }

    public String label() {
        return label;
    }

    public Pen pen() {
        return new Pen(this, 1.5, 1, false, Pen.Depth.HIDDEN_BEHIND);
    }
}
