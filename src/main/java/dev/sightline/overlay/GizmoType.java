package dev.sightline.overlay;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/** A kind of gizmo that can be shown or hidden. The constants' names are keys in the preferences file. */
public enum GizmoType {
    FIGURES("Figures", "Guards, players and cameras are drawn as such. Switch this off to see their colliders.", true),
    METERS("Meters", "The awareness meter and the state over each guard’s head.", true),
    VOLUME("Volume", "The frustum, sector or cone, or a rule’s range, angle and triggers.", true),
    GROUND_AREA(
            "Ground area", "Where a target would be seen: solid if even crouching, hatched if only standing.", true),
    OVERLAP_BOX("Overlap box", "The broad phase: the smallest box that holds the volume.", true),
    CONSTRUCTION("Construction lines", "The distance, angle and half width that size the overlap box.", false),
    SIGHT_RAYS(
            "Sight rays", "Clear rays reach the target; blocked ones are solid up to the hit and faint beyond.", true),
    HITS("Hit points", "Where a ray lands, with the surface's normal.", true),
    LABELS("Labels", "Names, distances and margins.", true),
    TARGET_BOUNDS("Target bounds", "A target's world-aligned box and the points sampled on it.", true),
    LAST_KNOWN("Last known position", "Where a guard last saw or heard a target that is out of its sight.", true),
    NOISE("Noise", "How far a noise carries past walls, who hears it, and thrown stones.", true),
    ALARMS("Alarms", "How far an alarm carries, and who called whom.", true),
    LIGHT("Light", "Lamps, and the light that a target would stand in.", true),
    HIDING_PLACES("Hiding places", "The volumes that conceal whoever is inside.", true),
    DOORS("Doors", "Open doors, and how near an agent must come to open one.", true),
    ROUTES("Routes", "The waypoints that agents walk.", true),
    LINKS("Links", "Jumps, drops and ladders, with an arrowhead where an agent can arrive.", true),
    PATH_OBSTACLES("Path obstacles", "The shapes that paths go round, and that block no sight.", true),
    NAVMESH("Navmesh", "The polygons of the selected navmesh.", true),
    GRID("Grid", "Covered cells, and cells too tight for the chosen agent.", true),
    REGIONS("Regions", "The parts of the grid that the chosen agent cannot get to.", true),
    SEARCH("Search", "The Path panel's open, closed and goal cells, and its path.", true),
    FOOTPRINT("Footprint", "The cells that the selected obstacle takes, and whom it cuts off.", true),
    COVERAGE("Coverage", "The heat map of how much of the time each cell is seen.", true),
    ANALYSIS("Sneak and audit", "An unseen route with its waits, and where the game's check is wrong.", true),
    SELECTION("Selection", "The outline and the handles of what is selected.", true);

    private final String label;
    private final String tooltip;
    private final boolean shownByDefault;

    GizmoType(String label, String tooltip, boolean shownByDefault) {
        this.label = label;
        this.tooltip = tooltip;
        this.shownByDefault = shownByDefault;
    }

    public String label() {
        return label;
    }

    public String tooltip() {
        return tooltip;
    }

    /** Whether it is hidden when the floor beneath it is cut away. */
    public boolean liesOnFloors() {
        return this == GROUND_AREA || this == NAVMESH || this == NOISE || this == LIGHT || this == HIDING_PLACES;
    }

    public static Set<GizmoType> defaults() {
        return Arrays.stream(values()).filter(gizmo -> gizmo.shownByDefault).collect(Collectors.toUnmodifiableSet());
    }
}
