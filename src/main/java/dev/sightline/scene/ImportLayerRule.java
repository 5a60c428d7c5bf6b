package dev.sightline.scene;

import dev.sightline.text.Wildcards;
import java.util.Optional;

/** Puts the objects of a model file on a layer by their names. */
public final class ImportLayerRule extends Part<ImportLayerRule> {
    public static final Schema<ImportLayerRule> SCHEMA = new Schema<>("layer rule", ImportLayerRule::new);

    public static final Field<ImportLayerRule, String> NAME = SCHEMA.text("name", "Name", ValueType.TextKind.PLAIN)
            .required()
            .tooltip("A whole name in any letter case, in which * stands for any text.");
    public static final Field<ImportLayerRule, String> LAYER = SCHEMA.text("layer", "Layer", ValueType.TextKind.PLAIN)
            .required()
            .tooltip("It is added to the scene's layers if it is new.");

    private ImportLayerRule(FieldValues values) {
        super(values);
    }

    public static ImportLayerRule of(String name, String layer) {
        return SCHEMA.blank().with(NAME, name).with(LAYER, layer);
    }

    @Override
    public Schema<ImportLayerRule> schema() {
        return SCHEMA;
    }

    public boolean matches(String name) {
        return Wildcards.matches(get(NAME), name);
    }

    @Override
    public Optional<ValidationError> conflict() {
        return get(LAYER).isBlank() || get(LAYER).equals(Scene.EVERY_LAYER)
                ? Optional.of(new ValidationError(LAYER, "\"layer\" must be a layer's name"))
                : Optional.empty();
    }
}
