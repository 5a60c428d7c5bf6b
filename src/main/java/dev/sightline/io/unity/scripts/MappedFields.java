package dev.sightline.io.unity.scripts;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.UnityFieldLinks.Encoding;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.text.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;

/** The values that a mapping's entry gives for one script instance: those of the fields that it names, and constants. */
public record MappedFields(ScriptClass script, ScriptInstance instance, ScriptMapping entry) {
    /** The source of a constant in the mapping, which has no place in the game. */
    public static final ValueSource TYPED = new ValueSource.InCode(new SourceLine("the mapping", 0, ""));

    private static final Pattern WHOLE_TYPES = Pattern.compile("u?(int|long|short)|s?byte|U?Int\\d+");

    /** A value with the place that it came from. */
    record Value<T>(T value, ValueSource source) {}

    Optional<PropertyLocation> locate(Field<ScriptMapping, String> key) {
        return entry.getIfSet(key).flatMap(instance::locate);
    }

    /** The number that a key gives, times a factor. */
    Optional<Value<Double>> number(Field<ScriptMapping, String> key, double factor) {
        Optional<PropertyLocation> field = locate(key);
        OptionalDouble number = field.map(location -> location.bits().number())
                .orElseGet(() -> Numbers.parse(entry.getIfSet(key).orElse("")));
        return number.isEmpty()
                ? Optional.empty()
                : Optional.of(new Value<>(
                        factor * number.getAsDouble(), source(field, Encoding.NUMBER, value -> value / factor)));
    }

    /** The vector that a key gives. One number gives its Y, and is stored in the given encoding. */
    Optional<Value<Vec3>> vector(Field<ScriptMapping, String> key, Encoding ofOneNumber) {
        Optional<PropertyLocation> field = locate(key);
        if (field.filter(found -> found.child(".x").exists()).isPresent()) {
            boolean quaternion = field.get().child(".w").exists();
            return Optional.of(new Value<>(
                    quaternion ? field.get().eulerAngles() : field.get().vector(),
                    source(field, quaternion ? Encoding.QUATERNION : Encoding.VECTOR, value -> value)));
        }
        return entry.getIfSet(key)
                .flatMap(MappedFields::parseVector)
                .map(typed -> new Value<>(typed, TYPED))
                .or(() -> number(key, 1)
                        .map(y -> new Value<>(new Vec3(0, y.value(), 0), source(field, ofOneNumber, value -> value))));
    }

    /** The bits that a key gives. A tilde before a field or a constant inverts it. */
    Optional<Value<Integer>> mask(Field<ScriptMapping, String> key) {
        String text = entry.getIfSet(key).orElse("");
        boolean inverted = text.startsWith("~");
        String name = text.substring(inverted ? 1 : 0);
        Optional<PropertyLocation> field = name.isEmpty() ? Optional.empty() : instance.locate(name);
        return field.map(PropertyLocation::mask)
                .or(() -> parseMask(name, instance.scene().layerNames()))
                .map(bits -> new Value<>(
                        inverted ? ~bits : bits,
                        source(field, inverted ? Encoding.INVERTED_MASK : Encoding.MASK, value -> value)));
    }

    /** The objects that a key names. Several paths are separated by commas. */
    List<GameObject> objects(Field<ScriptMapping, String> key) {
        String text = entry.getIfSet(key).orElse("");
        // A field that is empty here gives nothing, even if a child has its name. Only an eye falls back on that child.
        if (!key.equals(ScriptMapping.EYE)
                && script.fields().stream().anyMatch(field -> field.path().equals(text))) {
            return instance.objects(text);
        }
        List<GameObject> whole = text.isEmpty() ? List.of() : ComponentPaths.objects(instance, text);
        return !whole.isEmpty() || !text.contains(",")
                ? whole
                : Arrays.stream(text.split(","))
                        .filter(path -> !path.isBlank())
                        .flatMap(path -> ComponentPaths.objects(instance, path.strip()).stream())
                        .toList();
    }

    ValueSource source(Optional<PropertyLocation> field, Encoding encoding, DoubleUnaryOperator toStored) {
        return field.<ValueSource>map(location -> new ValueSource.Stored(
                        location,
                        encoding,
                        toStored,
                        WHOLE_TYPES.matcher(script.readings().typeOf(location)).matches()))
                .orElse(TYPED);
    }

    /** Reads three numbers, such as "0, 1.6, 0". */
    public static Optional<Vec3> parseVector(String text) {
        List<OptionalDouble> numbers = Arrays.stream(
                        text.strip().replaceAll("^\\(|\\)$", "").split(",\\s*|\\s+", -1))
                .map(Numbers::parse)
                .toList();
        return numbers.size() == 3 && numbers.stream().allMatch(OptionalDouble::isPresent)
                ? Optional.of(new Vec3(
                        numbers.get(0).getAsDouble(),
                        numbers.get(1).getAsDouble(),
                        numbers.get(2).getAsDouble()))
                : Optional.empty();
    }

    /** Reads a mask's bits as a number, as Everything or Nothing, or as the names of layers with commas between. */
    static Optional<Integer> parseMask(String text, List<String> layerNames) {
        OptionalDouble number = Numbers.parse(text);
        if (number.isPresent()) {
            return Optional.of((int) (long) number.getAsDouble());
        }
        int bits = 0;
        for (String name : text.strip().split("\\s*,\\s*", -1)) {
            if (!name.isEmpty() && layerNames.contains(name)) {
                bits |= 1 << layerNames.indexOf(name);
            } else if (name.equalsIgnoreCase("Everything")) {
                bits = -1;
            } else if (!name.equalsIgnoreCase("Nothing")) {
                return Optional.empty();
            }
        }
        return Optional.of(bits);
    }
}
