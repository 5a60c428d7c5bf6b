package dev.sightline.scene;

import java.util.List;

/**
 * One entity's values at the latest import. They are the baseline for telling the designer's edits from changes to
 * the level.
 */
public final class EntityBaseline extends Part<EntityBaseline> {
    public static final Schema<EntityBaseline> SCHEMA = new Schema<>("imported object", EntityBaseline::new);

    public static final Field<EntityBaseline, String> ID = SCHEMA.text("id", "Id", ValueType.TextKind.PLAIN)
            .required()
            .tooltip("The entity that it became, which the designer may have deleted since.");
    public static final Field<EntityBaseline, String> KEY = SCHEMA.text("key", "Key", ValueType.TextKind.PLAIN)
            .required()
            .tooltip("What the level knows it by: Unity's file ids, or a node's name.");
    public static final Field<EntityBaseline, List<String>> VALUES = SCHEMA.field(
                    "values", "Values", ImportSource.TEXTS)
            .orElse(List.of())
            .tooltip("Each value that was not at its default, as path=value.");

    private EntityBaseline(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<EntityBaseline> schema() {
        return SCHEMA;
    }
}
