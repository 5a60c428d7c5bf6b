package dev.sightline.scene;

/** One recorded keyboard input for an agent. It applies from its tick until the next input. */
public final class RecordedInput extends Part<RecordedInput> {
    public static final Schema<RecordedInput> SCHEMA = new Schema<>("input", RecordedInput::new);
    public static final Field<RecordedInput, Long> TICK =
            SCHEMA.integer("tick", "Tick", Range.TICK).required().tooltip("The first tick that it applies on.");
    public static final Field<RecordedInput, Double> HEADING = SCHEMA.real("heading", "Heading", Range.ANGLE)
            .tooltip("The yaw to walk along. Left empty, the agent stands.");
    public static final Field<RecordedInput, Boolean> CROUCH =
            SCHEMA.flag("crouch", "Crouch").orElse(false).tooltip("Whether the agent crouches.");
    public static final Field<RecordedInput, Boolean> RUN = SCHEMA.flag("run", "Run")
            .orElse(false)
            .since(2)
            .tooltip("Whether the agent runs. One that crouches does not.");
    public static final Field<RecordedInput, Double> THROW = SCHEMA.real("throw", "Throw", Range.ANGLE)
            .since(2)
            .tooltip("The yaw along which a stone is thrown, once, on this tick.");

    private RecordedInput(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<RecordedInput> schema() {
        return SCHEMA;
    }
}
