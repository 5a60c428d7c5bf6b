package dev.sightline.scene;

/** The component that makes an entity a lamp. */
public final class Light extends Part<Light> {
    public static final Schema<Light> SCHEMA = new Schema<>("light", Light::new);

    public static final Field<Light, Double> RANGE = SCHEMA.real("range", "Range", Range.LENGTH.slider(30))
            .required()
            .tooltip("The distance at which its light has faded to nothing.");
    public static final Field<Light, Double> INTENSITY = SCHEMA.real(
                    "intensity", "Intensity", Range.from(0, 1e6, "×").slider(4))
            .orElse(1.0)
            .tooltip("The light at the lamp itself, where 1 is full daylight.");
    public static final Field<Light, Double> ANGLE = SCHEMA.real(
                    "angle", "Angle", Range.from(0, 360, "°").slider(360))
            .orElse(360.0)
            .tooltip("The full angle of a spot along the entity's forward. At 360 it shines all round.");

    private Light(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<Light> schema() {
        return SCHEMA;
    }

    public static Light of(double range) {
        return SCHEMA.blank().with(RANGE, range);
    }
}
