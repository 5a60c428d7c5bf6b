package dev.sightline.scene;

import java.util.List;

/** The component that lets an entity hear noises. */
public final class Hearing extends Part<Hearing> {
    public static final Schema<Hearing> SCHEMA = new Schema<>("hearing", Hearing::new);

    public static final Field<Hearing, Double> SENSITIVITY = SCHEMA.real(
                    "sensitivity", "Sensitivity", Range.from(0, 1e6, "×").slider(3))
            .orElse(1.0)
            .tooltip("Times the radius of every noise.");
    public static final Field<Hearing, Double> MUFFLE = SCHEMA.real(
                    "muffle", "Muffle", Range.from(0, 1, "×").slider(1))
            .orElse(0.5)
            .tooltip("The fraction of a noise's radius that is left after each wall. At 0, walls stop all sound.");
    public static final Field<Hearing, List<String>> BLOCK_MASK = SCHEMA.mask("blockMask", "Muffled by")
            .orElse(List.of(Scene.EVERY_LAYER))
            .tooltip("The layers that count as walls.");

    private Hearing(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<Hearing> schema() {
        return SCHEMA;
    }
}
