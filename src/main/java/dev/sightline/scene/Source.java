package dev.sightline.scene;

/** Where a scene was imported from, so that it can be imported again and its edits written back. */
public final class Source extends Part<Source> {
    public static final Schema<Source> SCHEMA = new Schema<>("source", Source::new);
    public static final Field<Source, String> FILE = SCHEMA.text("file", "File", ValueType.Meaning.PATH)
            .required()
            .tip("The level, relative to the scene file.");

    private Source(Values values) {
        super(values);
    }

    @Override
    public Schema<Source> schema() {
        return SCHEMA;
    }
}
