package dev.sightline.io.scene;

import com.google.gson.stream.JsonToken;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.PartReader.NameReference;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Part;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Schema;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Parses a scene file, and checks that every layer, entity and preset that it refers to exists. It makes two passes:
 * one for the format and version, and one for the content.
 */
public final class SceneReader {
    public static final String FORMAT = "sightline-scene";
    /** The newest version that can be read. A scene is saved with the oldest version that can hold it. */
    public static final int VERSION = 2;

    /** Opens the text from its start, each time it is asked. */
    @FunctionalInterface
    public interface ReaderFactory {
        Reader open() throws FileException;
    }

    /** A scene, whether its text had comments, and the line of each entity. */
    public record Result(Scene scene, boolean hadComments, List<Integer> entityLines) {}

    private SceneReader() {}

    /** Reads a scene; {@code file} is what messages call it. */
    public static Result read(Object file, ReaderFactory source) throws FileException {
        // The header is read first, wherever it is in the file, so that a newer file is rejected for its version and
        // not for some new value in it.
        long version = parse(file, source, SceneReader::readHeader);
        return parse(file, source, cursor -> readBody(cursor, version));
    }

    /** Reads one part from its JSON, without checking the names in it. */
    public static <P extends Part<P>> P readPart(Object name, Schema<P> schema, String json) throws FileException {
        return parse(
                name,
                () -> new StringReader(json),
                cursor -> new PartReader(cursor, VERSION).read(schema, schema.noun(), Set.of()));
    }

    private interface Pass<T> {
        T run(JsonCursor cursor) throws IOException, FileException;
    }

    private static <T> T parse(Object file, ReaderFactory source, Pass<T> pass) throws FileException {
        JsonCursor cursor = new JsonCursor(file, source.open());
        try (cursor) {
            return pass.run(cursor);
        } catch (IOException failure) {
            throw cursor.syntaxError(failure);
        }
    }

    private static long readHeader(JsonCursor cursor) throws IOException, FileException {
        if (cursor.json.peek() != JsonToken.BEGIN_OBJECT) {
            throw cursor.error("this is not a Sightline scene, which is one JSON object in { }.");
        }
        cursor.json.beginObject();
        boolean hasFormat = false;
        long version = 0;
        while ((!hasFormat || version == 0) && cursor.json.hasNext()) {
            String key = cursor.nextKey(new HashSet<>(), UnaryOperator.identity());
            if (key.equalsIgnoreCase("format")) {
                String format = cursor.nextText(key, Phrases.quote(FORMAT));
                if (!format.strip().equalsIgnoreCase(FORMAT)) {
                    throw cursor.valueError(
                            key, Phrases.quote(format), "a Sightline scene has " + Phrases.quote(FORMAT));
                }
                hasFormat = true;
            } else if (key.equalsIgnoreCase("version")) {
                version = cursor.nextLong(key);
                if (version < 1 || version > VERSION) {
                    throw cursor.valueError(
                            key,
                            String.valueOf(version),
                            version < 1
                                    ? "must be at least 1"
                                    : "this Sightline reads up to version " + VERSION
                                            + ". Open it with a newer release");
                }
            } else {
                cursor.json.skipValue();
            }
        }
        if (!hasFormat || version == 0) {
            throw FileException.at(
                    cursor.file(),
                    1,
                    hasFormat
                            ? "\"version\" is missing. Add \"version\": " + VERSION + "."
                            : "this is not a Sightline scene: \"format\": \"" + FORMAT + "\" is missing.");
        }
        return version;
    }

    private static Result readBody(JsonCursor cursor, long version) throws IOException, FileException {
        PartReader reader = new PartReader(cursor, version);
        Scene scene = reader.read(Scene.SCHEMA, "the scene", Set.of("format", "version"));
        if (!cursor.isAtEnd()) {
            throw cursor.error("broken JSON: there is more text after the scene's closing bracket.");
        }
        scene = Presets.link(resolveNames(scene, reader.references(), cursor.file()));
        Optional<Presets.OverrideConflict> conflict = Presets.firstConflict(scene);
        if (conflict.isPresent()) {
            throw FileException.at(
                    cursor.file(),
                    reader.entityLines()
                            .get(scene.indexOf(conflict.get().entity().id())),
                    "with the values of its \"preset\", " + conflict.get().message() + ".");
        }
        try {
            new Hierarchy(scene.entities());
        } catch (Hierarchy.InvalidException broken) {
            throw FileException.at(cursor.file(), reader.parentLine(broken.entity()), broken.getMessage() + ".");
        }
        return new Result(scene, cursor.sawComment(), reader.entityLines());
    }

    /** Rejects unknown layers, entities and presets, and gives each layer name the spelling in the scene's list. */
    private static Scene resolveNames(Scene scene, Collection<NameReference> references, Object file)
            throws FileException {
        Set<String> ids = scene.entities().stream().map(Entity::id).collect(Collectors.toSet());
        Map<String, String> layerSpellings = new HashMap<>();
        for (NameReference reference : references) {
            String name = reference.name();
            String prefix = Phrases.quote(reference.key()) + " names " + Phrases.quote(name);
            if (reference.meaning() == TextKind.PRESET) {
                if (Presets.named(scene, name).isEmpty()) {
                    throw FileException.at(
                            file,
                            reference.line(),
                            prefix + ", but none of the \"presets\" has that id."
                                    + suggestion(
                                            name,
                                            scene.get(Scene.PRESETS).stream()
                                                    .map(Sensor::id)
                                                    .toList()));
                }
            } else if (reference.meaning() == TextKind.TREE) {
                List<String> trees =
                        scene.get(Scene.TREES).stream().map(SharedTree::id).toList();
                if (!trees.contains(name)) {
                    throw FileException.at(
                            file,
                            reference.line(),
                            prefix + ", but none of the \"trees\" has that id." + suggestion(name, trees));
                }
            } else if (reference.meaning() == TextKind.ENTITY) {
                if (!ids.contains(name)) {
                    throw FileException.at(
                            file,
                            reference.line(),
                            prefix + ", but no entity has that id."
                                    + suggestion(
                                            name,
                                            scene.entities().stream()
                                                    .map(Entity::id)
                                                    .toList()));
                }
            } else if (!scene.layers().contains(name)
                    && !(reference.meaning() == TextKind.MASK_ENTRY && name.equals(Scene.EVERY_LAYER))) {
                List<String> matches = scene.layers().stream()
                        .filter(name.strip()::equalsIgnoreCase)
                        .toList();
                if (matches.size() != 1) {
                    throw FileException.at(
                            file,
                            reference.line(),
                            prefix + ", an unknown layer. The scene's \"layers\" are "
                                    + String.join(", ", scene.layers()) + "." + suggestion(name, scene.layers()));
                }
                layerSpellings.put(name, matches.get(0));
            }
        }
        return layerSpellings.isEmpty()
                ? scene
                : PartWalker.mapText(
                        scene,
                        EnumSet.of(TextKind.LAYER, TextKind.MASK_ENTRY),
                        name -> layerSpellings.getOrDefault(name, name));
    }

    private static String suggestion(String typed, List<String> known) {
        return Phrases.nearest(typed, known)
                .map(nearest -> " The nearest is " + Phrases.quote(nearest) + ".")
                .orElse("");
    }
}
