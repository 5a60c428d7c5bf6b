package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Where a scene was imported from, so that it can be imported again and its edits written back. */
public final class ImportSource extends Part<ImportSource> {
    static final ValueType<List<String>> TEXTS = ValueType.ListOf.of(new ValueType.Text(ValueType.TextKind.PLAIN));

    public static final Schema<ImportSource> SCHEMA = new Schema<>("source", ImportSource::new);

    public static final Field<ImportSource, String> FILE = SCHEMA.text("file", "File", ValueType.TextKind.PATH)
            .required()
            .tooltip("The level, relative to the scene file.");
    public static final Field<ImportSource, String> PROJECT = SCHEMA.text("project", "Project", ValueType.TextKind.PATH)
            .tooltip("The Unity project's folder, for a level that lies outside it.");
    public static final Field<ImportSource, ImportMapping> MAPPING =
            SCHEMA.part("mapping", "Mapping", ImportMapping.SCHEMA).tooltip("How the level was read.");
    public static final Field<ImportSource, Vec3> ORIGIN = SCHEMA.vector3(
                    "origin", "Origin", Range.from(-1e12, 1e12, "m"))
            .since(2)
            .tooltip("For a level that was recentred, the game's point that is the scene's origin.");
    public static final Field<ImportSource, List<String>> LAYERS = SCHEMA.field(
                    "layers",
                    "Unity's layers",
                    new ValueType.ListOf<>(new ValueType.Text(ValueType.TextKind.PLAIN), 0, Scene.MAX_LAYERS))
            .orElse(List.of())
            .tooltip("The layers' names by their numbers in Unity. An unused number has an empty name.");
    public static final Field<ImportSource, List<String>> DIGESTS = SCHEMA.field("digests", "Digests", TEXTS)
            .orElse(List.of())
            .tooltip("A digest of each Unity file as it was read, to tell whether it has changed since.");
    public static final Field<ImportSource, List<String>> GRID = SCHEMA.field("grid", "Imported grid", TEXTS)
            .orElse(List.of())
            .tooltip("The values of the grid that the import fitted.");
    public static final Field<ImportSource, List<ImportNote>> NOTES = SCHEMA.parts("notes", "Notes", ImportNote.SCHEMA)
            .since(2)
            .tooltip("What the import left out, guessed or did not understand.");
    public static final Field<ImportSource, List<EntityBaseline>> OBJECTS = SCHEMA.parts(
                    "objects", "Imported objects", EntityBaseline.SCHEMA)
            .tooltip("Each entity as the level had it. What differs from this is the designer's edit.");

    private ImportSource(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<ImportSource> schema() {
        return SCHEMA;
    }

    /** What to add to a position of the scene to get the game's own. */
    public static Vec3 originOf(Scene scene) {
        return scene.getIfSet(Scene.SOURCE)
                .flatMap(source -> source.getIfSet(ORIGIN))
                .orElse(Vec3.ZERO);
    }

    public ImportMapping mapping() {
        return getIfSet(MAPPING).orElse(ImportMapping.SCHEMA.blank());
    }

    /** Whether the level's file name ends in one of these extensions, which must be given in lower case. */
    public boolean hasExtension(String... extensions) {
        return Arrays.stream(extensions).anyMatch(get(FILE).toLowerCase(Locale.ROOT)::endsWith);
    }

    public boolean isUnity() {
        return hasExtension(".unity", ".prefab");
    }
}
