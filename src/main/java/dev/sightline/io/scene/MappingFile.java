package dev.sightline.io.scene;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.io.TextFile;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads and writes a mapping file, which holds the designer's choices for an import. It is the same JSON that a scene
 * keeps as its source's mapping.
 */
public final class MappingFile {
    private MappingFile() {}

    /** Rejects unknown keys, because a misspelt key would silently lose a sensor's value. */
    public static ImportMapping read(Path file) throws FileException {
        JsonCursor cursor = new JsonCursor(file, TextFile.open(file));
        ImportMapping mapping;
        try (cursor) {
            mapping = new PartReader(cursor, SceneReader.VERSION).read(ImportMapping.SCHEMA, "the mapping", Set.of());
            if (!cursor.isAtEnd()) {
                throw cursor.error("broken JSON: there is more text after the mapping's closing bracket.");
            }
        } catch (IOException failure) {
            throw cursor.syntaxError(failure);
        }
        List<String> errors = new ArrayList<>();
        PartWalker.forEach(
                mapping,
                part -> part.unknownFields().stream()
                        .filter(unknownField -> !unknownField.isUserDefined())
                        .forEach(unknownField -> errors.add("a " + part.schema().noun() + " has no key "
                                + Phrases.quote(unknownField.key()) + ". The nearest is "
                                + Phrases.quote(Phrases.nearest(
                                                unknownField.key(),
                                                part.schema().fields().stream()
                                                        .map(Field::key)
                                                        .toList())
                                        .orElseThrow())
                                + ".")));
        if (!errors.isEmpty()) {
            throw FileException.of(file, errors.get(0));
        }
        return mapping;
    }

    public static void write(ImportMapping mapping, OutputFile file) throws FileException {
        StringBuilder scene = new StringBuilder();
        file.writeText(out -> {
            SceneWriter.write(
                    Scene.SCHEMA
                            .blank()
                            .with(Scene.SOURCE, ImportSource.SCHEMA.blank().with(ImportSource.MAPPING, mapping)),
                    scene);
            out.write(new GsonBuilder()
                            .setPrettyPrinting()
                            .disableHtmlEscaping()
                            .create()
                            .toJson(JsonParser.parseString(scene.toString())
                                    .getAsJsonObject()
                                    .getAsJsonObject(Scene.SOURCE.key())
                                    .get(ImportSource.MAPPING.key()))
                    + "\n");
        });
    }
}
