package dev.sightline.cli;

import com.google.gson.stream.JsonWriter;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A JSON object whose keys keep their insertion order. A value is a string, number, boolean, enum constant, vector,
 * optional, list or another row. It may also be a stream, whose items are made only as they are written, and only once.
 */
final class JsonRow {
    /** Six decimals are micrometres: finer than anything authored, and coarse enough to hide rounding error. */
    private static final int DECIMALS = 6;

    private final Map<String, Object> values = new LinkedHashMap<>();

    JsonRow put(String key, Object value) {
        values.put(key, value);
        return this;
    }

    void writeTo(JsonWriter json) throws IOException {
        json.beginObject();
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            write(json.name(entry.getKey()), entry.getValue());
        }
        json.endObject();
    }

    private static void write(JsonWriter json, Object value) throws IOException {
        if (value instanceof JsonRow row) {
            row.writeTo(json);
        } else if (value instanceof Optional<?> optional) {
            if (optional.isPresent()) {
                write(json, optional.get());
            } else {
                json.nullValue();
            }
        } else if (value instanceof OptionalDouble number) {
            write(json, number.stream().boxed().findFirst());
        } else if (value instanceof List<?> list) {
            writeArray(json, list.iterator());
        } else if (value instanceof Stream<?> stream) {
            writeArray(json, stream.iterator());
        } else if (value instanceof Vec3 vector) {
            write(json, List.of(vector.x(), vector.y(), vector.z()));
        } else if (value instanceof Double number) {
            json.jsonValue(Double.isFinite(number) ? Numbers.rounded(number, DECIMALS) : "null");
        } else if (value instanceof Enum<?> option) {
            json.value(ValueType.Choice.keyword(option));
        } else if (value instanceof String text) {
            json.value(text);
        } else {
            json.jsonValue(value.toString());
        }
    }

    private static void writeArray(JsonWriter json, Iterator<?> items) throws IOException {
        json.beginArray();
        while (items.hasNext()) {
            write(json, items.next());
        }
        json.endArray();
    }
}
