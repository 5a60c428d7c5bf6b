package dev.sightline.scene;

import java.util.List;

/**
 * One entity's values at the latest import. They are the baseline for telling the designer's edits from changes to
 * the level.
 */
public final class SourceObject extends Part<SourceObject> {
    public static final Schema<SourceObject> SCHEMA = new Schema<>("imported object", SourceObject::new);

    public static final Field<SourceObject, String> ID = SCHEMA.text("id", "Id", ValueType.TextKind.PLAIN)
            .required()
            .tooltip("The entity that it became, which the designer may have deleted since.");
    public static final Field<SourceObject, String> KEY = SCHEMA.text("key", "Key", ValueType.TextKind.PLAIN)
            .required()
            .tooltip("What the level knows it by: Unity's file ids, or a node's name.");
    public static final Field<SourceObject, List<String>> VALUES = SCHEMA.field("values", "Values", Source.TEXTS)
            .orElse(List.of())
            .tooltip("Each value that was not at its default, as path=value.");

    private SourceObject(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<SourceObject> schema() {
        return SCHEMA;
    }
}
