package dev.sightline.io.scene;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Schema;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Derives docs/scene.schema.json from the field descriptions. Run it to write that file again. */
final class JsonSchema {
    static final Path PUBLISHED = Path.of("docs/scene.schema.json");

    private final Map<String, Map<String, Object>> definitions = new LinkedHashMap<>();

    private JsonSchema() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(PUBLISHED, text());
    }

    static String text() {
        JsonSchema generator = new JsonSchema();
        Map<String, Object> root = object(
                "$schema",
                "https://json-schema.org/draft/2020-12/schema",
                "title",
                "Sightline scene, version " + SceneReader.VERSION,
                "description",
                "A scene as Sightline saves it. The reader also checks names and rules that span fields, and tolerates more.");
        root.putAll(generator.describe(
                Scene.SCHEMA,
                object(
                        "$schema",
                        object("type", "string"),
                        "format",
                        object("const", SceneReader.FORMAT),
                        "version",
                        object("type", "integer", "minimum", 1, "maximum", SceneReader.VERSION))));
        root.put("required", List.of("format", "version"));
        root.put("$defs", generator.definitions);
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(root) + "\n";
    }

    private static Map<String, Object> object(Object... pairs) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            map.put((String) pairs[i], pairs[i + 1]);
        }
        return map;
    }

    private <P extends Part<P>> Map<String, Object> describe(Schema<P> schema, Map<String, Object> properties) {
        List<String> required = new ArrayList<>();
        List<Object> rules = new ArrayList<>();
        for (Field<P, ?> field : schema.fields()) {
            Map<String, Object> property = object("description", field.tooltip());
            property.putAll(of(field.type()));
            field.defaultValue()
                    .ifPresent(value -> property.put("default", JsonParser.parseString(SceneWriter.inline(value))));
            properties.put(field.key(), property);
            addRequirement(schema, field, required, rules);
        }
        Map<String, Object> described = object(
                "type",
                "object",
                "properties",
                properties,
                "patternProperties",
                object("^[xX]-", true),
                "additionalProperties",
                false);
        described.putAll(required.isEmpty() ? Map.of() : object("required", required));
        described.putAll(rules.isEmpty() ? Map.of() : object("allOf", rules));
        return described;
    }

    /** Finds out when a field is required by trying each keyword and each text of its part in turn. */
    private static <P extends Part<P>> void addRequirement(
            Schema<P> schema, Field<P, ?> field, List<String> required, List<Object> rules) {
        Map<String, Object> needed = object("required", List.of(field.key()));
        for (Field<P, ?> other : schema.fields()) {
            if (other.type() instanceof ValueType.Choice<?> choice) {
                List<String> when = choice.all().stream()
                        .filter(option -> field.isRequiredIn(with(schema.blank(), other, option)))
                        .map(ValueType.Choice::keyword)
                        .toList();
                if (!when.isEmpty() && when.size() < choice.all().size()) {
                    rules.add(object(
                            "if",
                            object(
                                    "properties",
                                    object(other.key(), object("enum", when)),
                                    "required",
                                    List.of(other.key())),
                            "then",
                            needed));
                    return;
                }
            }
        }
        for (Field<P, ?> other : schema.fields()) {
            Object sampleValue = other.type() instanceof ValueType.Vector3 ? Vec3.ZERO : "any";
            if (other.type() instanceof ValueType.Text || other.type() instanceof ValueType.Vector3) {
                List<Object> alternatives = alternatives(schema, field, other, sampleValue);
                if (!alternatives.isEmpty()) {
                    rules.add(object(
                            "anyOf",
                            Stream.concat(Stream.of(needed), alternatives.stream())
                                    .toList()));
                    return;
                }
            }
        }
        if (field.isRequiredIn(schema.blank())) {
            required.add(field.key());
        }
    }

    /**
     * The schema conditions under which a value in {@code other} makes {@code field} optional: always, or only for some
     * keywords.
     */
    private static <P extends Part<P>> List<Object> alternatives(
            Schema<P> schema, Field<P, ?> field, Field<P, ?> other, Object sampleValue) {
        P given = with(schema.blank(), other, sampleValue);
        if (!field.isRequiredIn(schema.blank())) {
            return List.of();
        }
        if (!field.isRequiredIn(given)) {
            return List.of(object("required", List.of(other.key())));
        }
        List<Object> alternatives = new ArrayList<>();
        for (Field<P, ?> kind : schema.fields()) {
            if (kind.type() instanceof ValueType.Choice<?> choice) {
                choice.all().stream()
                        .filter(option -> !field.isRequiredIn(with(given, kind, option)))
                        .forEach(option -> alternatives.add(object(
                                "required",
                                List.of(other.key()),
                                "properties",
                                object(kind.key(), object("const", ValueType.Choice.keyword(option))))));
            }
        }
        return alternatives;
    }

    @SuppressWarnings("unchecked")
    private static <P extends Part<P>> P with(P part, Field<P, ?> field, Object value) {
        return part.with((Field<P, Object>) field, value);
    }

    private Map<String, Object> of(ValueType<?> type) {
        if (type instanceof ValueType.Real real) {
            return number("number", real.range());
        } else if (type instanceof ValueType.Int whole) {
            return number("integer", whole.range());
        } else if (type instanceof ValueType.Vector3 triple) {
            return object("type", "array", "items", number("number", triple.range()), "minItems", 3, "maxItems", 3);
        } else if (type instanceof ValueType.Choice<?> choice) {
            return object(
                    "enum", choice.all().stream().map(ValueType.Choice::keyword).toList());
        } else if (type instanceof ValueType.ListOf<?> many) {
            Map<String, Object> list = object("type", "array", "items", of(many.element()));
            list.putAll(many.minSize() == 0 ? Map.of() : object("minItems", many.minSize()));
            list.putAll(many.maxSize() == Integer.MAX_VALUE ? Map.of() : object("maxItems", many.maxSize()));
            return list;
        } else if (type instanceof ValueType.Nested<?> nested) {
            String name = nested.schema().noun().replace(' ', '-');
            if (!definitions.containsKey(name)) {
                // Entered before it is filled, because a behaviour holds behaviours.
                definitions.put(name, object());
                definitions.get(name).putAll(describe(nested.schema(), object()));
            }
            return object("$ref", "#/$defs/" + name);
        }
        return object("type", type instanceof ValueType.Flag ? "boolean" : "string");
    }

    private static Map<String, Object> number(String type, Range range) {
        return object(
                "type",
                type,
                range.minAllowed() ? "minimum" : "exclusiveMinimum",
                JsonParser.parseString(Numbers.exact(range.min())),
                range.maxAllowed() ? "maximum" : "exclusiveMaximum",
                JsonParser.parseString(Numbers.exact(range.max())));
    }
}
