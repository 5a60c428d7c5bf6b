package dev.sightline.io.scene;

import com.google.gson.stream.JsonToken;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.scene.PartReader.Mention;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Parts;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType.Meaning;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.io.Reader;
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
    public static final int VERSION = 1;

    /** Opens the text from its start, each time it is asked. */
    @FunctionalInterface
    public interface Source {
        Reader open() throws FileRefusal;
    }

    /** A scene, whether its text had comments, and the line of each entity. */
    public record Result(Scene scene, boolean hadComments, List<Integer> entityLines) {}

    private SceneReader() {}

    /** Reads a scene; {@code file} is what messages call it. */
    public static Result read(Object file, Source source) throws FileRefusal {
        // The header is read first, wherever it is in the file, so that a newer file is rejected for its version and
        // not for some new value in it.
        parse(file, source, SceneReader::readHeader);
        return parse(file, source, SceneReader::readBody);
    }

    private interface Pass<T> {
        T run(JsonCursor cursor) throws IOException, FileRefusal;
    }

    private static <T> T parse(Object file, Source source, Pass<T> pass) throws FileRefusal {
        JsonCursor cursor = new JsonCursor(file, source.open());
        try (cursor) {
            return pass.run(cursor);
        } catch (IOException failure) {
            throw cursor.refuseSyntax(failure);
        }
    }

    private static long readHeader(JsonCursor cursor) throws IOException, FileRefusal {
        if (cursor.json.peek() != JsonToken.BEGIN_OBJECT) {
            throw cursor.refuse("this is not a Sightline scene, which is one JSON object in { }.");
        }
        cursor.json.beginObject();
        boolean hasFormat = false;
        long version = 0;
        while ((!hasFormat || version == 0) && cursor.json.hasNext()) {
            String key = cursor.nextKey(new HashSet<>(), UnaryOperator.identity());
            if (key.equalsIgnoreCase("format")) {
                String format = cursor.nextText(key, Phrases.quote(FORMAT));
                if (!format.strip().equalsIgnoreCase(FORMAT)) {
                    throw cursor.refuseValue(
                            key, Phrases.quote(format), "a Sightline scene has " + Phrases.quote(FORMAT));
                }
                hasFormat = true;
            } else if (key.equalsIgnoreCase("version")) {
                version = cursor.nextWhole(key);
                if (version < 1 || version > VERSION) {
                    throw cursor.refuseValue(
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
            throw FileRefusal.at(
                    cursor.file(),
                    1,
                    hasFormat
                            ? "\"version\" is missing. Add \"version\": " + VERSION + "."
                            : "this is not a Sightline scene: \"format\": \"" + FORMAT + "\" is missing.");
        }
        return version;
    }

    private static Result readBody(JsonCursor cursor) throws IOException, FileRefusal {
        PartReader reader = new PartReader(cursor);
        Scene scene = reader.read(Scene.SCHEMA, "the scene", Set.of("format", "version"));
        if (!cursor.isAtEnd()) {
            throw cursor.refuse("broken JSON: there is more text after the scene's closing bracket.");
        }
        scene = Presets.link(resolveNames(scene, reader.mentions(), cursor.file()));
        Optional<Presets.Clash> clash = Presets.firstClash(scene);
        if (clash.isPresent()) {
            throw FileRefusal.at(
                    cursor.file(),
                    reader.entityLines().get(scene.indexOf(clash.get().entity().id())),
                    "with the values of its \"preset\", " + clash.get().message() + ".");
        }
        try {
            new Hierarchy(scene.entities());
        } catch (Hierarchy.Broken broken) {
            throw FileRefusal.at(cursor.file(), reader.parentLine(broken.entity()), broken.getMessage() + ".");
        }
        return new Result(scene, cursor.sawComment(), reader.entityLines());
    }

    /** Rejects unknown layers, entities and presets, and gives each layer name the spelling in the scene's list. */
    private static Scene resolveNames(Scene scene, Collection<Mention> mentions, Object file) throws FileRefusal {
        Set<String> ids = scene.entities().stream().map(Entity::id).collect(Collectors.toSet());
        Map<String, String> respelt = new HashMap<>();
        for (Mention mention : mentions) {
            String name = mention.name();
            String uses = Phrases.quote(mention.key()) + " names " + Phrases.quote(name);
            if (mention.meaning() == Meaning.PRESET) {
                if (Presets.named(scene, name).isEmpty()) {
                    throw FileRefusal.at(
                            file,
                            mention.line(),
                            uses + ", but none of the \"presets\" has that id."
                                    + suggestion(
                                            name,
                                            scene.get(Scene.PRESETS).stream()
                                                    .map(Sensor::id)
                                                    .toList()));
                }
            } else if (mention.meaning() == Meaning.ENTITY) {
                if (!ids.contains(name)) {
                    throw FileRefusal.at(
                            file,
                            mention.line(),
                            uses + ", but no entity has that id."
                                    + suggestion(
                                            name,
                                            scene.entities().stream()
                                                    .map(Entity::id)
                                                    .toList()));
                }
            } else if (!scene.layers().contains(name)
                    && !(mention.meaning() == Meaning.MASK_ENTRY && name.equals(Scene.EVERY_LAYER))) {
                List<String> matches = scene.layers().stream()
                        .filter(name.strip()::equalsIgnoreCase)
                        .toList();
                if (matches.size() != 1) {
                    throw FileRefusal.at(
                            file,
                            mention.line(),
                            uses + ", an unknown layer. The scene's \"layers\" are " + String.join(", ", scene.layers())
                                    + "." + suggestion(name, scene.layers()));
                }
                respelt.put(name, matches.get(0));
            }
        }
        return respelt.isEmpty()
                ? scene
                : Parts.mapText(
                        scene, EnumSet.of(Meaning.LAYER, Meaning.MASK_ENTRY), name -> respelt.getOrDefault(name, name));
    }

    private static String suggestion(String typed, List<String> known) {
        return Phrases.nearest(typed, known)
                .map(nearest -> " The nearest is " + Phrases.quote(nearest) + ".")
                .orElse("");
    }
}
