package dev.sightline.ui.tools;

import dev.sightline.ui.controls.KeyNames;
import dev.sightline.ui.model.Tool;

/** The status bar's descriptions of what the mouse does with each tool. */
final class StatusHints {
    static final String FLYING = "W A S D fly  ·  Q E down and up  ·  Shift hurries";
    static final String SNAPS = KeyNames.CURRENT.shortcut() + " snaps";
    private static final String CAMERA = "  ·  " + KeyNames.CURRENT.alt()
            + "+drag orbits  ·  Middle drag pans  ·  Right drag + WASD flies  ·  F frames";

    private StatusHints() {}

    static String forStart(int tick) {
        return "This is tick " + tick + ". The handles stand at its start, and change where it is on tick 0";
    }

    static String forTool(Tool tool, boolean hasOneSelected) {
        return switch (tool) {
            case SELECT -> "Click or drag a box to select" + CAMERA;
            case MOVE -> "Click selects, then drag it or a handle" + CAMERA;
            case ROTATE -> "Click selects, then drag a ring" + CAMERA;
            case SCALE -> "Click selects, then drag an axis or the centre" + CAMERA;
            case COLLIDER -> "Click a box, sphere or capsule, then drag a face" + CAMERA;
            case WALL -> "Drag on the ground to draw a wall  ·  " + SNAPS + "  ·  Esc when done";
            case WAYPOINTS ->
                hasOneSelected
                        ? "Click the ground to add a waypoint  ·  Click another guard to take its route  ·  Esc when done"
                        : "Click the guard or player who is to walk";
            case PATH_GOAL ->
                "Click an agent, then the ground or an object  ·  Shift+click makes an agent the goal  ·  W to move things";
            case RULER -> "Drag from one point to another to measure  ·  " + SNAPS + "  ·  Esc when done";
        };
    }
}
