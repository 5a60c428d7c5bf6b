package dev.sightline.io.gltf;

import dev.sightline.io.FileException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value in the JSON of an extension, for which jgltf has no classes. A null counts as absent, and a value of the wrong
 * type is reported with its path.
 */
record GltfValue(
        GltfContainer container, String path, @Nullable Object value) {
    /** Larger than any length that a level can hold, and small enough for a mesh's floats. */
    private static final double MAX_LENGTH = 1e14;

    boolean isPresent() {
        return value != null;
    }

    /** Whether this is an object with the key, even if its value is null. */
    boolean hasKey(String key) {
        return value instanceof Map<?, ?> object && object.containsKey(key);
    }

    GltfValue get(String key) throws FileException {
        if (value != null && !(value instanceof Map)) {
            throw invalid("an object");
        }
        return new GltfValue(container, path + "." + key, value instanceof Map<?, ?> object ? object.get(key) : null);
    }

    GltfValue or(GltfValue other) {
        return isPresent() || !other.isPresent() ? this : other;
    }

    private List<?> list() throws FileException {
        if (value != null && !(value instanceof List)) {
            throw invalid("a list");
        }
        return value instanceof List<?> list ? list : List.of();
    }

    private GltfValue item(List<?> list, int index) {
        return new GltfValue(container, path + "[" + index + "]", list.get(index));
    }

    List<GltfValue> items() throws FileException {
        List<?> list = list();
        return IntStream.range(0, list.size()).mapToObj(i -> item(list, i)).toList();
    }

    /** The item of this list that another value names by its index. */
    GltfValue itemNamedBy(GltfValue index) throws FileException {
        List<?> list = list();
        int at = index.index().orElse(-1);
        if (at < 0 || at >= list.size() || list.get(at) == null) {
            throw container.damaged(index.path + " names item " + at + " of " + path + ", which does not exist");
        }
        return item(list, at);
    }

    /** An index, which is empty if it is absent or -1. Godot writes some as {@code 10.0}. */
    OptionalInt index() throws FileException {
        if (value == null) {
            return OptionalInt.empty();
        }
        if (!(value instanceof Number number) || number.doubleValue() != number.intValue() || number.intValue() < -1) {
            throw invalid("an index");
        }
        return number.intValue() < 0 ? OptionalInt.empty() : OptionalInt.of(number.intValue());
    }

    double length(double fallback) throws FileException {
        if (value == null) {
            return fallback;
        }
        if (!(value instanceof Number number && number.doubleValue() >= 0 && number.doubleValue() < MAX_LENGTH)) {
            throw invalid("a length of a usable size that is not negative");
        }
        return GltfTransform.shortestDecimal(number.doubleValue());
    }

    boolean flag() throws FileException {
        if (value != null && !(value instanceof Boolean)) {
            throw invalid("true or false");
        }
        return value instanceof Boolean flag && flag;
    }

    String text() throws FileException {
        if (!(value instanceof String text)) {
            throw invalid("a text");
        }
        return text;
    }

    FileException invalid(String expected) {
        return container.damaged(path + " must be " + expected);
    }
}
