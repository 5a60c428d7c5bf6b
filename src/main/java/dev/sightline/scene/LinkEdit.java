package dev.sightline.scene;

import dev.sightline.scene.ValueType.TextKind;

/** One property that the designer changed in a running game, with its first and last value in the game's own units. */
public final class LinkEdit extends Part<LinkEdit> {
    public static final Schema<LinkEdit> SCHEMA = new Schema<>("edit", LinkEdit::new);
    public static final Field<LinkEdit, String> ENTITY = SCHEMA.text("entity", "Entity", TextKind.LOOSE_ENTITY)
            .required()
            .tooltip("The entity that the sensor is on.");
    public static final Field<LinkEdit, String> PROPERTY =
            SCHEMA.text("property", "Property", TextKind.PLAIN).required().tooltip("The property's name in the game.");
    public static final Field<LinkEdit, String> FROM =
            SCHEMA.text("from", "From", TextKind.PLAIN).required().tooltip("Its value before the first edit.");
    public static final Field<LinkEdit, String> TO =
            SCHEMA.text("to", "To", TextKind.PLAIN).required().tooltip("Its value after the last edit.");

    private LinkEdit(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<LinkEdit> schema() {
        return SCHEMA;
    }
}
