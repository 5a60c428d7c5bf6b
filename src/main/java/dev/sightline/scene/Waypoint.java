package dev.sightline.scene;

import dev.sightline.geometry.Vec3;

/** One stop on a route. */
public final class Waypoint extends Part<Waypoint> {
    public static final Schema<Waypoint> SCHEMA = new Schema<>("waypoint", Waypoint::new);
    public static final Field<Waypoint, Vec3> POSITION = SCHEMA.vector3("position", "Position", Range.COORDINATE)
            .required()
            .when(w -> !w.has(Waypoint.ENTITY))
            .tooltip("Where to walk, in the world.");
    public static final Field<Waypoint, String> ENTITY = SCHEMA.text("entity", "Go to", ValueType.TextKind.LOOSE_ENTITY)
            .tooltip("An entity to walk to, instead of a position. The agent stops within its reach.");
    public static final Field<Waypoint, Double> WAIT =
            SCHEMA.real("wait", "Wait", Range.SECONDS).orElse(0.0).tooltip("Seconds to stand here.");
    public static final Field<Waypoint, Double> LOOK = SCHEMA.real("look", "Look", Range.ANGLE)
            .tooltip("The yaw to turn to while waiting. Left empty, it keeps its heading.");

    public static final Field<Waypoint, Boolean> CROUCH =
            SCHEMA.flag("crouch", "Crouch").orElse(false).tooltip("Crouch on the way here, and while waiting.");

    private Waypoint(FieldValues values) {
        super(values);
    }

    public static Waypoint at(Vec3 position) {
        return SCHEMA.blank().with(POSITION, position);
    }

    @Override
    public Schema<Waypoint> schema() {
        return SCHEMA;
    }
}
