package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.ScriptField.Kind;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a picker offers for each key of a script's mapping: the fields of the right type, of the script and of the
 * components near it, and objects and tags. A file stores a bool, an enum and an int alike, so the C# type tells them
 * apart, or without source the field's name and value.
 */
public final class KeyOptions {
    private static final int MAX_OBJECTS = 200;
    private static final Pattern NUMBER_TYPES =
            Pattern.compile("(System\\.)?(float|double|decimal|Single|Double|u?(int|long|short)|s?byte|U?Int\\d+)");
    private static final Pattern FLAG_WORDS = Pattern.compile(
            "^(is|has|can|use|uses|show|draw|should|enable|debug|allow|was|do)\\b|\\b(enabled|active|visible|seen|detected|in sight|in range|on)$");
    private static final Pattern CHOICE_WORDS = Pattern.compile("\\b(state|mode|type|kind|interaction|team|bones?)$");

    /** One line of a picker, with the value that the mapping stores for it. */
    public record Option(String value, String label) {}

    private enum Use {
        QUANTITY,
        FLAG,
        CHOICE
    }

    /** @param builtIn whether the field is of one of Unity's own components */
    private record TypedField(ScriptField field, String type, boolean builtIn) {
        Use use() {
            if (!type.isEmpty()) {
                return NUMBER_TYPES.matcher(type).matches()
                        ? Use.QUANTITY
                        : type.matches("bool|(System\\.)?Boolean") ? Use.FLAG : Use.CHOICE;
            }
            if (field.sample().matches("[01]")
                    && FLAG_WORDS.matcher(field.words()).find()) {
                return Use.FLAG;
            }
            return field.sample().matches("\\d+")
                            && CHOICE_WORDS.matcher(field.words()).find()
                    ? Use.CHOICE
                    : Use.QUANTITY;
        }
    }

    private final ScriptInstance instance;
    private final List<TypedField> fields;
    private final List<String> tags;
    private final List<String> children;

    /** This is slow for a script on an object with many descendants. */
    public KeyOptions(ScriptClass script) {
        instance = script.instances().get(0);
        fields = Stream.concat(script.fields().stream(), NearbyFields.of(instance).stream())
                .map(field -> new TypedField(
                        field,
                        instance.locate(field.path())
                                .map(script.readings()::typeOf)
                                .orElse(""),
                        instance.locate(field.path())
                                .filter(found -> found.object().classId() != ClassIds.SCRIPT)
                                .isPresent()))
                .toList();
        tags = script.tags();
        children = instance.descendants().keySet().stream().limit(MAX_OBJECTS).toList();
    }

    public List<Option> of(Field<ScriptMapping, ?> key) {
        Set<Kind> kinds = ScriptField.kindsFor(key);
        List<Option> options = new ArrayList<>();
        fields.stream()
                .filter(typed -> kinds.contains(typed.field().kind()) && suits(typed, key))
                .map(TypedField::field)
                .forEach(field -> options.add(new Option(
                        field.path(), field.path() + " = " + (field.sample().isEmpty() ? "not set" : field.sample()))));
        if (key.equals(ScriptMapping.TARGET_TAG)) {
            tags.forEach(tag -> options.add(new Option(tag, "Tag " + tag)));
        } else if (kinds.contains(Kind.MASK)) {
            options.add(new Option("Everything", "Everything"));
            instance.scene().layerNames().stream()
                    .filter(layer -> !layer.isBlank())
                    .forEach(layer -> options.add(new Option(layer, "Layer " + layer)));
        } else if (key.equals(ScriptMapping.TARGET)
                || key.key().equals(Sensor.AIM_ENTITIES.key())
                || key.key().equals(Sensor.EXCLUDED_COLLIDERS.key())) {
            instance.scene().tagged("Player").stream()
                    .flatMap(player -> key.equals(ScriptMapping.TARGET) ? Stream.of(player) : player.subtree().stream())
                    .limit(MAX_OBJECTS)
                    .map(KeyOptions::pathFromRoot)
                    .forEach(path -> options.add(new Option(path, "Object " + path)));
        } else if (kinds.contains(Kind.OBJECT)) {
            options.add(new Option(".", "The object itself"));
            children.forEach(child -> options.add(new Option(child, "Child " + child)));
        }
        return options;
    }

    private static boolean suits(TypedField typed, Field<ScriptMapping, ?> key) {
        ScriptField field = typed.field();
        if (field.is(Kind.TEXT)) {
            return typed.type().isEmpty()
                    || typed.type().toLowerCase(Locale.ROOT).contains("string");
        }
        if (!field.is(Kind.NUMBER)) {
            return true;
        }
        if (typed.builtIn()) {
            String words = field.words();
            return unitOf(key).equals(words.matches(".*(angle|fov)") ? "°" : words.endsWith("speed") ? "m/s" : "m");
        }
        if (key.equals(ScriptMapping.ENABLED)) {
            return typed.use() == Use.FLAG;
        }
        if (key.equals(ScriptMapping.TRIGGER_INTERACTION)) {
            return typed.use() == Use.CHOICE
                    && (typed.type() + field.words()).toLowerCase(Locale.ROOT).contains("trigger");
        }
        boolean holdsLayers = field.words().matches(".*\\b(mask|layers?)\\b.*");
        return typed.use() == Use.QUANTITY
                && holdsLayers == ScriptField.kindsFor(key).contains(Kind.MASK);
    }

    private static String unitOf(Field<ScriptMapping, ?> key) {
        ValueType<?> type =
                Sensor.SCHEMA.find(key.key()).<ValueType<?>>map(Field::type).orElse(key.type());
        if (type instanceof ValueType.Real real) {
            return real.range().unit();
        }
        return type instanceof ValueType.Vector3 vector
                ? vector.range().unit()
                : key.equals(ScriptMapping.SPEED) ? "m/s" : "";
    }

    private static String pathFromRoot(GameObject object) {
        return object.selfAndAncestors().map(step -> "/" + step.name()).reduce("", (inner, outer) -> outer + inner);
    }
}
