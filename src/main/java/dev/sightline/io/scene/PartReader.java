package dev.sightline.io.scene;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Extra;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Schema;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.ValueType.Meaning;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reads any part from JSON, driven by its schema. It records references to layers, entities and presets, which can only
 * be checked once the whole file is read.
 */
final class PartReader {
    /** The first reference to a layer's name, an entity's id or a preset's id, with its key and line. */
    record Mention(Meaning meaning, String name, String key, int line) {}

    private final JsonCursor cursor;
    private final JsonReader json;
    private final Map<List<Object>, Mention> mentions = new LinkedHashMap<>();
    private final List<Integer> entityLines = new ArrayList<>();
    private final Map<Integer, Integer> parentLines = new HashMap<>();
    private int latestIdLine;
    private long valuesRead;

    PartReader(JsonCursor cursor) {
        this.cursor = cursor;
        json = cursor.json;
    }

    Collection<Mention> mentions() {
        return mentions.values();
    }

    /** The line of each entity's id. */
    List<Integer> entityLines() {
        return entityLines;
    }

    int parentLine(int entity) {
        return parentLines.getOrDefault(entity, entityLines.get(entity));
    }

    /** Reads an object, skipping the keys in {@code handledElsewhere}. */
    <P extends Part<P>> P read(Schema<P> schema, String name, Set<String> handledElsewhere)
            throws IOException, FileRefusal {
        cursor.expect(JsonToken.BEGIN_OBJECT, name, "an object in { }");
        json.beginObject();
        int firstLine = cursor.line();
        P part = schema.blank();
        Map<String, Integer> lines = new HashMap<>();
        Set<String> seen = new HashSet<>();
        List<Extra> extras = new ArrayList<>();
        while (json.hasNext()) {
            String key = cursor.nextKey(
                    seen,
                    typed -> schema.find(typed).isPresent() || handledElsewhere.contains(lower(typed))
                            ? lower(typed)
                            : typed);
            Optional<Field<P, ?>> field = schema.find(key);
            if (field.isEmpty() && !handledElsewhere.contains(lower(key))) {
                countValue();
                extras.add(new Extra(key, cursor.nextRaw()));
            } else if (field.isEmpty() || json.peek() == JsonToken.NULL) {
                json.skipValue();
            } else {
                lines.put(field.get().key(), cursor.line());
                part = readInto(part, field.get());
            }
        }
        json.endObject();
        part = extras.isEmpty() ? part : part.withExtras(extras);
        requireWhole(part, firstLine, lines);
        latestIdLine = lines.getOrDefault("id", firstLine);
        if (part instanceof Entity) {
            Optional.ofNullable(lines.get(Entity.PARENT.key()))
                    .ifPresent(line -> parentLines.put(entityLines.size(), line));
            entityLines.add(latestIdLine);
        }
        return part;
    }

    private static String lower(String key) {
        return key.toLowerCase(Locale.ROOT);
    }

    private <P extends Part<P>> void requireWhole(P part, int firstLine, Map<String, Integer> lines)
            throws FileRefusal {
        for (Field<P, ?> field : part.schema().fields()) {
            if (!part.has(field) && field.isRequiredIn(part)) {
                String slip = Phrases.nearest(
                                field.key(),
                                part.extras().stream().map(Extra::key).toList())
                        .map(key -> " Is " + Phrases.quote(key) + " meant to be it?")
                        .orElse("");
                throw FileRefusal.at(
                        cursor.file(),
                        firstLine,
                        "this " + part.schema().noun() + " has no \"" + field.key() + "\", which is required." + slip);
            }
        }
        Optional<Part.Conflict> conflict = part.conflict();
        if (conflict.isPresent()) {
            throw FileRefusal.at(
                    cursor.file(),
                    lines.getOrDefault(conflict.get().field().key(), firstLine),
                    conflict.get().message() + ".");
        }
    }

    private <P extends Part<P>, T> P readInto(P part, Field<P, T> field) throws IOException, FileRefusal {
        return part.with(field, read(field.type(), field.key()));
    }

    @SuppressWarnings("unchecked") // readUnchecked returns the T of whichever ValueType<T> it matched.
    private <T> T read(ValueType<T> type, String key) throws IOException, FileRefusal {
        countValue();
        T value = (T) readUnchecked(type, key);
        Optional<String> fault = type.fault(value);
        if (fault.isPresent()) {
            throw cursor.refuseValue(
                    key,
                    value instanceof List<?> list ? "a list of " + list.size() : SceneWriter.inline(value),
                    fault.get());
        }
        return value;
    }

    private void countValue() throws FileRefusal {
        if (++valuesRead % 50_000 == 0) {
            Limits.requireHeap(cursor.file(), 0);
        }
    }

    private Object readUnchecked(ValueType<?> type, String key) throws IOException, FileRefusal {
        if (type instanceof ValueType.Flag) {
            return cursor.nextFlag(key);
        } else if (type instanceof ValueType.Real) {
            return cursor.nextNumber(key) + 0.0;
        } else if (type instanceof ValueType.Whole) {
            return cursor.nextWhole(key);
        } else if (type instanceof ValueType.Triple) {
            return readTriple(key);
        } else if (type instanceof ValueType.Words words) {
            return readWords(words.meaning(), key);
        } else if (type instanceof ValueType.Choice<?> choice) {
            return readChoice(choice, key);
        } else if (type instanceof ValueType.Many<?> many) {
            return readList(many, key);
        }
        return read(((ValueType.Nested<?>) type).schema(), key, Set.of());
    }

    private Vec3 readTriple(String key) throws IOException, FileRefusal {
        cursor.expect(JsonToken.BEGIN_ARRAY, key, "a list of three numbers, [x, y, z]");
        json.beginArray();
        double[] numbers = new double[3];
        int count = 0;
        while (json.hasNext()) {
            numbers[count++ % 3] = cursor.nextNumber(key);
        }
        json.endArray();
        if (count != 3) {
            throw cursor.refuseValue(key, "a list of " + count, "must be three numbers, [x, y, z]");
        }
        return new Vec3(numbers[0], numbers[1], numbers[2]);
    }

    private String readWords(Meaning meaning, String key) throws IOException, FileRefusal {
        String text = cursor.nextText(key, "a text");
        return switch (meaning) {
            case PLAIN, LOOSE_ENTITY -> text;
            case PATH -> text.replace('\\', '/');
            case LAYER, MASK_ENTRY, ENTITY, PRESET ->
                mentions.computeIfAbsent(
                                List.of(meaning, text), first -> new Mention(meaning, text, key, cursor.line()))
                        .name();
        };
    }

    private Enum<?> readChoice(ValueType.Choice<?> choice, String key) throws IOException, FileRefusal {
        String word = cursor.nextText(key, "a keyword");
        for (Enum<?> option : choice.all()) {
            if (option.name().replace("_", "").equalsIgnoreCase(word.strip())) {
                return option;
            }
        }
        throw cursor.refuseValue(
                key,
                Phrases.quote(word),
                "must be one of "
                        + choice.all().stream().map(ValueType.Choice::keyword).collect(Collectors.joining(", ")));
    }

    private <E> List<E> readList(ValueType.Many<E> type, String key) throws IOException, FileRefusal {
        cursor.expect(JsonToken.BEGIN_ARRAY, key, "a list in [ ]");
        json.beginArray();
        List<E> items = new ArrayList<>();
        Set<Object> ids = new HashSet<>();
        while (json.hasNext()) {
            if (items.size() == type.most()) {
                throw cursor.refuse(
                        Phrases.quote(key) + " has more than the limit of " + Phrases.count(type.most(), "item") + ".");
            }
            E item = read(type.element(), key);
            if (item instanceof Part<?> part) {
                requireNewId(part, ids);
            }
            items.add(item);
        }
        json.endArray();
        return List.copyOf(items);
    }

    private <P extends Part<P>> void requireNewId(Part<P> part, Set<Object> ids) throws FileRefusal {
        Optional<String> id =
                part.schema().find("id").map(field -> part.get(field).toString());
        if (id.isPresent() && !ids.add(id.get())) {
            throw FileRefusal.at(
                    cursor.file(),
                    latestIdLine,
                    "\"id\" is " + Phrases.quote(id.get()) + ", a duplicate: another "
                            + part.schema().noun() + " has that id already.");
        }
    }
}
