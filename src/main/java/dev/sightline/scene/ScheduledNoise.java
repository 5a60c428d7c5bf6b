package dev.sightline.scene;

/** A noise that an entity makes once, such as a dropped bottle. */
public final class ScheduledNoise extends Part<ScheduledNoise> {
    public static final Schema<ScheduledNoise> SCHEMA = new Schema<>("noise", ScheduledNoise::new);

    public static final Field<ScheduledNoise, Long> TICK =
            SCHEMA.integer("tick", "Tick", Range.TICK).required().tooltip("The tick on which it is made.");
    public static final Field<ScheduledNoise, Double> RADIUS = SCHEMA.real(
                    "radius", "Radius", Range.from(0, Range.WORLD_LIMIT, "m").slider(30))
            .required()
            .tooltip("How far it carries in the open.");

    private ScheduledNoise(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<ScheduledNoise> schema() {
        return SCHEMA;
    }

    public static ScheduledNoise of(long tick, double radius) {
        return SCHEMA.blank().with(TICK, tick).with(RADIUS, radius);
    }
}
