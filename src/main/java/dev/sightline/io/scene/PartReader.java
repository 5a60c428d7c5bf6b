package dev.sightline.io.scene;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.PackedLog;
import dev.sightline.scene.Part;
import dev.sightline.scene.Schema;
import dev.sightline.scene.UnknownField;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.io.StringReader;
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
import java.util.stream.Stream;

/**
 * Reads any part from JSON, driven by its schema. It records references to layers, entities and presets, which can only
 * be checked once the whole file is read.
 */
final class PartReader {
    /** The first reference to a layer's name, an entity's id or a preset's id, with its key and line. */
    record NameReference(TextKind meaning, String name, String key, int line) {}

    private final JsonCursor cursor;
    private final JsonReader json;
    private final long version;
    private final Map<List<Object>, NameReference> references = new LinkedHashMap<>();
    private final List<Integer> entityLines = new ArrayList<>();
    private final Map<Integer, Integer> parentLines = new HashMap<>();
    private int latestIdLine;

    PartReader(JsonCursor cursor, long version) {
        this.version = version;
        this.cursor = cursor;
        json = cursor.json;
    }

    Collection<NameReference> references() {
        return references.values();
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
            throws IOException, FileException {
        cursor.expect(JsonToken.BEGIN_OBJECT, name, "an object in { }");
        json.beginObject();
        int firstLine = cursor.line();
        P part = schema.blank();
        Map<String, Integer> lines = new HashMap<>();
        Set<String> seen = new HashSet<>();
        List<UnknownField> unknownFields = new ArrayList<>();
        while (json.hasNext()) {
            String key = cursor.nextKey(
                    seen,
                    typed -> schema.find(typed).isPresent() || handledElsewhere.contains(lower(typed))
                            ? lower(typed)
                            : typed);
            Optional<Field<P, ?>> field = schema.find(key);
            if (field.isEmpty() && !handledElsewhere.contains(lower(key))) {
                unknownFields.add(new UnknownField(key, cursor.nextRaw()));
            } else if (field.isEmpty() || json.peek() == JsonToken.NULL) {
                json.skipValue();
            } else if (field.get().version() > version) {
                lines.put(field.get().key(), cursor.line());
                UnknownField newer = new UnknownField(key, cursor.nextRaw());
                Optional<P> adopted = adopt(part, field.get(), newer);
                if (adopted.isEmpty()) {
                    unknownFields.add(newer);
                }
                part = adopted.orElse(part);
            } else {
                lines.put(field.get().key(), cursor.line());
                part = readInto(part, field.get());
            }
        }
        json.endObject();
        part = unknownFields.isEmpty() ? part : part.withUnknownFields(unknownFields);
        requireValid(part, firstLine, lines);
        latestIdLine = lines.getOrDefault("id", firstLine);
        if (part instanceof Entity) {
            Optional.ofNullable(lines.get(Entity.PARENT.key()))
                    .ifPresent(line -> parentLines.put(entityLines.size(), line));
            entityLines.add(latestIdLine);
        }
        return part;
    }

    /**
     * Reads a key that is newer than its file. The release that saved the file kept any value under that key as an
     * unknown field, so a value that does not fit must not stop the file from opening.
     */
    private <P extends Part<P>> Optional<P> adopt(P part, Field<P, ?> field, UnknownField newer) throws IOException {
        try (JsonCursor value = new JsonCursor(cursor.file(), new StringReader(newer.json()))) {
            PartReader reader = new PartReader(value, SceneReader.VERSION);
            P adopted = reader.readInto(part, field);
            reader.references.forEach(references::putIfAbsent);
            return Optional.of(adopted);
        } catch (FileException doesNotFit) {
            return Optional.empty();
        }
    }

    private static String lower(String key) {
        return key.toLowerCase(Locale.ROOT);
    }

    private <P extends Part<P>> void requireValid(P part, int firstLine, Map<String, Integer> lines)
            throws FileException {
        for (Field<P, ?> field : part.schema().fields()) {
            if (!part.has(field) && field.isRequiredIn(part)) {
                String suggestion = Phrases.nearest(
                                field.key(),
                                part.unknownFields().stream()
                                        .map(UnknownField::key)
                                        .toList())
                        .map(key -> " Is " + Phrases.quote(key) + " meant to be it?")
                        .orElse("");
                throw FileException.at(
                        cursor.file(),
                        firstLine,
                        "this " + part.schema().noun() + " has no \"" + field.key() + "\", which is required."
                                + suggestion);
            }
        }
        Optional<Part.ValidationError> conflict = part.conflict();
        if (conflict.isPresent()) {
            throw FileException.at(
                    cursor.file(),
                    lines.getOrDefault(conflict.get().field().key(), firstLine),
                    conflict.get().message() + ".");
        }
    }

    private <P extends Part<P>, T> P readInto(P part, Field<P, T> field) throws IOException, FileException {
        return part.with(field, read(field.type(), field.key()));
    }

    @SuppressWarnings("unchecked") // readUnchecked returns the T of whichever ValueType<T> it matched.
    private <T> T read(ValueType<T> type, String key) throws IOException, FileException {
        T value = (T) readUnchecked(type, key);
        Optional<String> violation = type.validate(value);
        if (violation.isPresent()) {
            throw cursor.valueError(
                    key,
                    value instanceof List<?> list ? "a list of " + list.size() : SceneWriter.inline(value),
                    violation.get());
        }
        return value;
    }

    private Object readUnchecked(ValueType<?> type, String key) throws IOException, FileException {
        if (type instanceof ValueType.Flag) {
            return cursor.nextBoolean(key);
        } else if (type instanceof ValueType.Real) {
            return cursor.nextNumber(key) + 0.0;
        } else if (type instanceof ValueType.Int) {
            return cursor.nextLong(key);
        } else if (type instanceof ValueType.Vector3) {
            return readVector(key);
        } else if (type instanceof ValueType.Text words) {
            return readString(words.kind(), key);
        } else if (type instanceof ValueType.Choice<?> choice) {
            return readChoice(choice, key);
        } else if (type instanceof ValueType.ListOf<?> many) {
            return readList(many, key);
        }
        return read(((ValueType.Nested<?>) type).schema(), key, Set.of());
    }

    private Vec3 readVector(String key) throws IOException, FileException {
        cursor.expect(JsonToken.BEGIN_ARRAY, key, "a list of three numbers, [x, y, z]");
        json.beginArray();
        double[] numbers = new double[3];
        int count = 0;
        while (json.hasNext()) {
            numbers[count++ % 3] = cursor.nextNumber(key);
        }
        json.endArray();
        if (count != 3) {
            throw cursor.valueError(key, "a list of " + count, "must be three numbers, [x, y, z]");
        }
        return new Vec3(numbers[0], numbers[1], numbers[2]);
    }

    private String readString(TextKind meaning, String key) throws IOException, FileException {
        String text = cursor.nextText(key, "a text");
        return switch (meaning) {
            case PLAIN, LOOSE_ENTITY -> text;
            case PATH -> text.replace('\\', '/');
            case LAYER, MASK_ENTRY, ENTITY, PRESET, TREE ->
                references
                        .computeIfAbsent(
                                List.of(meaning, text), first -> new NameReference(meaning, text, key, cursor.line()))
                        .name();
        };
    }

    private Enum<?> readChoice(ValueType.Choice<?> choice, String key) throws IOException, FileException {
        String word = cursor.nextText(key, "a keyword");
        for (Enum<?> option : choice.all()) {
            if (option.name().replace("_", "").equalsIgnoreCase(word.strip())) {
                return option;
            }
        }
        throw cursor.valueError(
                key,
                Phrases.quote(word),
                "must be one of "
                        + choice.all().stream().map(ValueType.Choice::keyword).collect(Collectors.joining(", ")));
    }

    private <E> List<E> readList(ValueType.ListOf<E> type, String key) throws IOException, FileException {
        cursor.expect(JsonToken.BEGIN_ARRAY, key, "a list in [ ]");
        json.beginArray();
        List<E> items = new ArrayList<>();
        Set<Object> ids = new HashSet<>();
        PackedLog.Builder packed = new PackedLog.Builder();
        while (json.hasNext()) {
            if (items.size() == type.maxSize()) {
                throw cursor.error(Phrases.quote(key) + " has more than the limit of "
                        + Phrases.count(type.maxSize(), "item") + ".");
            }
            E item = read(type.element(), key);
            if (items.isEmpty() && item instanceof GameLogEntry entry && packed.tryAdd(entry)) {
                continue;
            }
            if (item instanceof Part<?> part) {
                requireUniqueId(part, ids);
            }
            items.add(item);
        }
        json.endArray();
        if (packed.size() == 0) {
            return List.copyOf(items);
        }
        @SuppressWarnings("unchecked") // The items that were packed are of the list's type.
        List<E> first = (List<E>) packed.build();
        return items.isEmpty()
                ? first
                : Stream.concat(first.stream(), items.stream()).toList();
    }

    private <P extends Part<P>> void requireUniqueId(Part<P> part, Set<Object> ids) throws FileException {
        Optional<String> id =
                part.schema().find("id").map(field -> part.get(field).toString());
        if (id.isPresent() && !ids.add(id.get())) {
            throw FileException.at(
                    cursor.file(),
                    latestIdLine,
                    "\"id\" is " + Phrases.quote(id.get()) + ", a duplicate: another "
                            + part.schema().noun() + " has that id already.");
        }
    }
}
