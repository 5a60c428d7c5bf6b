package dev.sightline.overlay;

/**
 * One colour of one gizmo, which the designer can override individually. It defaults to the theme's colour for its
 * role. The constants' names are keys in the preferences file.
 */
public enum GizmoColour {
    ATTACHMENT(GizmoType.FIGURES, ColourRole.NEUTRAL, "A wide collider that one carries"),
    VOLUME_CALM(GizmoType.VOLUME, ColourRole.CALM, "Calm"),
    VOLUME_SUSPICIOUS(GizmoType.VOLUME, ColourRole.SUSPICIOUS, "Suspicious"),
    VOLUME_SEES(GizmoType.VOLUME, ColourRole.SEES, "Alert"),
    VOLUME_DISABLED(GizmoType.VOLUME, ColourRole.NEUTRAL, "Disabled"),
    AREA_CALM(GizmoType.GROUND_AREA, ColourRole.CALM, "Calm"),
    AREA_SUSPICIOUS(GizmoType.GROUND_AREA, ColourRole.SUSPICIOUS, "Suspicious"),
    AREA_SEES(GizmoType.GROUND_AREA, ColourRole.SEES, "Alert"),
    OVERLAP_BOX(GizmoType.OVERLAP_BOX, ColourRole.NEUTRAL, "Box"),
    CONSTRUCTION(GizmoType.CONSTRUCTION, ColourRole.SELECTED, "Lines"),
    RAY_CLEAR(GizmoType.SIGHT_RAYS, ColourRole.SEES, "Sees"),
    RAY_PENDING(GizmoType.SIGHT_RAYS, ColourRole.SELECTED, "In view, not yet seen"),
    RAY_BLOCKED(GizmoType.SIGHT_RAYS, ColourRole.BLOCKED, "Blocked"),
    RAY_MISSED(GizmoType.SIGHT_RAYS, ColourRole.NEUTRAL, "Missed or out of view"),
    LIGHT_RAY(GizmoType.SIGHT_RAYS, ColourRole.SUSPICIOUS, "From a lamp to a target"),
    AIM_POINT(GizmoType.SIGHT_RAYS, ColourRole.SELECTED, "A rule’s aim point"),
    HIT_CLEAR(GizmoType.HITS, ColourRole.SEES, "On a seen target"),
    HIT_PENDING(GizmoType.HITS, ColourRole.SELECTED, "On a target not yet seen"),
    HIT_BLOCKED(GizmoType.HITS, ColourRole.BLOCKED, "On a blocker"),
    LABEL(GizmoType.LABELS, ColourRole.SELECTED, "Text"),
    BOUNDS_SEEN(GizmoType.TARGET_BOUNDS, ColourRole.SEES, "Seen"),
    BOUNDS_INSIDE(GizmoType.TARGET_BOUNDS, ColourRole.BLOCKED, "Hidden in the volume"),
    BOUNDS_INTERSECTING(GizmoType.TARGET_BOUNDS, ColourRole.BLOCKED, "Hidden on its edge"),
    BOUNDS_OUTSIDE(GizmoType.TARGET_BOUNDS, ColourRole.NEUTRAL, "Outside, or not yet seen"),
    LAST_KNOWN(GizmoType.LAST_KNOWN, ColourRole.SUSPICIOUS, "Last known position"),
    NOISE_AREA(GizmoType.NOISE, ColourRole.LINK, "Within earshot"),
    NOISE_HEARD(GizmoType.NOISE, ColourRole.SUSPICIOUS, "Heard"),
    NOISE_UNHEARD(GizmoType.NOISE, ColourRole.NEUTRAL, "Not heard"),
    STONE(GizmoType.NOISE, ColourRole.SELECTED, "A thrown stone"),
    ALARM(GizmoType.ALARMS, ColourRole.SEES, "Alarm"),
    LAMP(GizmoType.LIGHT, ColourRole.SUSPICIOUS, "Lamp"),
    LIGHT_POOL(GizmoType.LIGHT, ColourRole.LIGHT, "Light on the floor"),
    HIDING_PLACE(GizmoType.HIDING_PLACES, ColourRole.TARGET, "Hiding place"),
    DOOR(GizmoType.DOORS, ColourRole.LINK, "Door"),
    ROUTE(GizmoType.ROUTES, ColourRole.NEUTRAL, "Route"),
    ROUTE_AHEAD(GizmoType.ROUTES, ColourRole.SELECTED, "The path being walked"),
    ROUTE_FAILED(GizmoType.ROUTES, ColourRole.SEES, "Where it gets stuck"),
    LINK_JUMP(GizmoType.LINKS, ColourRole.LINK, "Jump"),
    LINK_DROP(GizmoType.LINKS, ColourRole.LINK, "Drop"),
    LINK_LADDER(GizmoType.LINKS, ColourRole.LINK, "Ladder"),
    PATH_OBSTACLE(GizmoType.PATH_OBSTACLES, ColourRole.BLOCKED, "Path obstacle"),
    NAVMESH(GizmoType.NAVMESH, ColourRole.CUT_OFF, "Navmesh"),
    CELL_FREE(GizmoType.GRID, ColourRole.NEUTRAL, "Free"),
    CELL_COVERED(GizmoType.GRID, ColourRole.BLOCKED, "Covered"),
    CELL_TIGHT(GizmoType.GRID, ColourRole.SUSPICIOUS, "Too tight for the agent"),
    REGION(GizmoType.REGIONS, ColourRole.CUT_OFF, "Cut off from the agent"),
    SEARCH_OPEN(GizmoType.SEARCH, ColourRole.CALM, "Open"),
    SEARCH_CLOSED(GizmoType.SEARCH, ColourRole.CALM, "Closed"),
    SEARCH_GOAL(GizmoType.SEARCH, ColourRole.TARGET, "Goal"),
    PATH_RAW(GizmoType.SEARCH, ColourRole.NEUTRAL, "The path from cell to cell"),
    PATH(GizmoType.SEARCH, ColourRole.SELECTED, "The straightened path"),
    PATH_FAILED(GizmoType.SEARCH, ColourRole.SEES, "Why it fails"),
    FOOTPRINT(GizmoType.FOOTPRINT, ColourRole.SELECTED, "Cells that it takes"),
    FOOTPRINT_CLASH(GizmoType.FOOTPRINT, ColourRole.SEES, "Cells taken already"),
    BLIND_SPOT(GizmoType.COVERAGE, ColourRole.TARGET, "Never seen"),
    HEAT_1(GizmoType.COVERAGE, ColourRole.HEAT_1, "Heat 1, the safest"),
    HEAT_2(GizmoType.COVERAGE, ColourRole.HEAT_2, "Heat 2"),
    HEAT_3(GizmoType.COVERAGE, ColourRole.HEAT_3, "Heat 3"),
    HEAT_4(GizmoType.COVERAGE, ColourRole.HEAT_4, "Heat 4"),
    HEAT_5(GizmoType.COVERAGE, ColourRole.HEAT_5, "Heat 5, the most dangerous"),
    SEEN_ONLY(GizmoType.COVERAGE, ColourRole.CALM, "Seen, but never alert"),
    SEEN_WITHOUT_METER(GizmoType.COVERAGE, ColourRole.BLOCKED, "Seen by a guard without awareness"),
    SEEN_MORE(GizmoType.COVERAGE, ColourRole.SEES, "More dangerous than before"),
    SEEN_LESS(GizmoType.COVERAGE, ColourRole.CALM, "Safer than before"),
    SNEAK(GizmoType.ANALYSIS, ColourRole.TARGET, "Unseen route"),
    SNEAK_WAIT(GizmoType.ANALYSIS, ColourRole.SUSPICIOUS, "A wait"),
    SNEAK_TIGHTEST(GizmoType.ANALYSIS, ColourRole.SEES, "The tightest moment"),
    SNEAK_CLOSED(GizmoType.ANALYSIS, ColourRole.SEES, "Where the way is closed"),
    AUDIT_AGREES(GizmoType.ANALYSIS, ColourRole.CALM, "Both see"),
    AUDIT_MISSED(GizmoType.ANALYSIS, ColourRole.SEES, "Misses a visible target"),
    AUDIT_FALSE(GizmoType.ANALYSIS, ColourRole.CUT_OFF, "Sees a hidden target"),
    AUDIT_SLIP(GizmoType.ANALYSIS, ColourRole.SUSPICIOUS, "Can be crossed between looks"),
    PROBED(GizmoType.ANALYSIS, ColourRole.SELECTED, "The chosen cell, or the ghost"),
    HANDLE_X(GizmoType.SELECTION, ColourRole.AXIS_X, "X handle"),
    HANDLE_Y(GizmoType.SELECTION, ColourRole.AXIS_Y, "Y handle"),
    HANDLE_Z(GizmoType.SELECTION, ColourRole.AXIS_Z, "Z handle"),
    HANDLE_SENSOR(GizmoType.SELECTION, ColourRole.SUSPICIOUS, "Sensor handle"),
    HANDLE_COLLIDER(GizmoType.SELECTION, ColourRole.TARGET, "Collider handle"),
    LAMP_REACH(GizmoType.SELECTION, ColourRole.SUSPICIOUS, "A lamp’s range"),
    SELECTION(GizmoType.SELECTION, ColourRole.SELECTED, "Selected"),
    BLOCKER(GizmoType.SELECTION, ColourRole.BLOCKED, "Blocker");

    private final GizmoType gizmoType;
    private final ColourRole role;
    private final String label;

    GizmoColour(GizmoType gizmoType, ColourRole role, String label) {
        this.gizmoType = gizmoType;
        this.role = role;
        this.label = label;
    }

    public GizmoType gizmoType() {
        return gizmoType;
    }

    public ColourRole role() {
        return role;
    }

    public String label() {
        return label;
    }

    public LineStyle lineStyle() {
        return new LineStyle(this, 1.5, 1, false, LineStyle.DepthMode.HIDDEN_BEHIND);
    }
}
