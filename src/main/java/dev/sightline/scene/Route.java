package dev.sightline.scene;

import java.util.List;

/** The waypoints that an agent walks, and what it does after the last. */
public final class Route extends Part<Route> {
    public enum Mode {
        LOOP,
        PING_PONG,
        ONCE
    }

    public static final Schema<Route> SCHEMA = new Schema<>("route", Route::new);
    public static final Field<Route, Mode> MODE = SCHEMA.choice("mode", "Route", Mode.class)
            .orElse(Mode.LOOP)
            .tooltip("After the last waypoint: back to the first, back the way it came, or stop.");
    public static final Field<Route, Boolean> STRAIGHT = SCHEMA.flag("straight", "Straight")
            .orElse(false)
            .tooltip("Walk in straight lines even if the scene has a grid.");
    public static final Field<Route, List<Waypoint>> WAYPOINTS =
            SCHEMA.parts("waypoints", "Waypoints", Waypoint.SCHEMA).tooltip("Visited in order.");

    private Route(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<Route> schema() {
        return SCHEMA;
    }

    public List<Waypoint> waypoints() {
        return get(WAYPOINTS);
    }
}
