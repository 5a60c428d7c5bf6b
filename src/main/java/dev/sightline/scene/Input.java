package dev.sightline.scene;

/** One recorded keyboard input for an agent. It applies from its tick until the next input. */
public final class Input extends Part<Input> {
    public static final Schema<Input> SCHEMA = new Schema<>("input", Input::new);
    public static final Field<Input, Long> TICK =
            SCHEMA.whole("tick", "Tick", Range.TICK).required().tip("The first tick that it applies on.");
    public static final Field<Input, Double> HEADING =
            SCHEMA.real("heading", "Heading", Range.ANGLE).tip("The yaw to walk along. Left empty, the agent stands.");
    public static final Field<Input, Boolean> CROUCH =
            SCHEMA.flag("crouch", "Crouch").orElse(false).tip("Whether the agent crouches.");

    private Input(Values values) {
        super(values);
    }

    @Override
    public Schema<Input> schema() {
        return SCHEMA;
    }
}
