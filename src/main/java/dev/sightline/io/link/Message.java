package dev.sightline.io.link;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import dev.sightline.text.Phrases;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;

/** One message from a game, or an object within one. Each getter checks its value, and says what is wrong with it. */
record Message(String type, JsonObject json) {
    /** The largest id that a 32-bit float holds exactly is a little above this. */
    private static final int MAX_ID = 16_000_000;

    private static final int MAX_TEXT_LETTERS = 1000;
    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    static Message parse(String line) throws LinkException {
        try {
            JsonObject json = STRICT.fromJson(line, JsonObject.class);
            if (json != null && json.get("type") instanceof JsonPrimitive type && type.isString()) {
                return new Message(type.getAsString(), json);
            }
        } catch (JsonParseException broken) {
            throw new LinkException("It sent a line that is not a JSON object: " + excerpt(line) + ".");
        }
        throw new LinkException("It sent a message without a \"type\": " + excerpt(line) + ".");
    }

    static String excerpt(String text) {
        return Phrases.quote(Phrases.shortened(text, 60).replaceAll("\\p{Cntrl}", "?"));
    }

    LinkException error(String key, String rule) {
        return new LinkException("In a " + excerpt(type) + " message, " + excerpt(key) + " " + rule + ".");
    }

    boolean has(String key) {
        return json.has(key) && !json.get(key).isJsonNull();
    }

    JsonElement get(String key) throws LinkException {
        if (!has(key)) {
            throw error(key, "is missing");
        }
        return json.get(key);
    }

    String text(String key) throws LinkException {
        return text(key, get(key));
    }

    String text(String key, String fallback) throws LinkException {
        return has(key) && !text(key).isBlank() ? text(key) : fallback;
    }

    private String text(String key, JsonElement value) throws LinkException {
        if (value instanceof JsonPrimitive text && text.isString()) {
            return Phrases.shortened(text.getAsString(), MAX_TEXT_LETTERS);
        }
        throw error(key, "must be a text");
    }

    List<String> texts(String key) throws LinkException {
        List<String> texts = new ArrayList<>();
        for (JsonElement item : array(key)) {
            texts.add(text(key, item));
        }
        return texts;
    }

    boolean flag(String key, boolean fallback) throws LinkException {
        if (!has(key)) {
            return fallback;
        }
        if (get(key) instanceof JsonPrimitive flag && flag.isBoolean()) {
            return flag.getAsBoolean();
        }
        throw error(key, "must be true or false");
    }

    double number(String key) throws LinkException {
        return number(key, get(key));
    }

    private double number(String key, JsonElement value) throws LinkException {
        if (value instanceof JsonPrimitive number && number.isNumber() && Double.isFinite(number.getAsDouble())) {
            return number.getAsDouble();
        }
        throw error(key, "has " + excerpt(value.toString()) + " where a number belongs");
    }

    long whole(String key, long min, long max) throws LinkException {
        return whole(key, number(key), min, max);
    }

    long whole(String key, double value, long min, long max) throws LinkException {
        if (value != Math.rint(value) || value < (double) min || value > (double) max) {
            throw error(key, "has " + value + " where a whole number from " + min + " to " + max + " belongs");
        }
        return (long) value;
    }

    int id(String key) throws LinkException {
        return id(key, number(key));
    }

    int id(String key, double value) throws LinkException {
        return (int) whole(key, value, 0, MAX_ID);
    }

    List<Integer> ids(String key) throws LinkException {
        List<Integer> ids = new ArrayList<>();
        for (double value : numbers(key, 1)) {
            ids.add(id(key, value));
        }
        return ids;
    }

    int mask(String key, int fallback) throws LinkException {
        return has(key) ? (int) whole(key, Integer.MIN_VALUE, 0xFFFF_FFFFL) : fallback;
    }

    /** A list of numbers that come in groups of a size. It is empty if the key is absent. Packed ones may be NaN. */
    double[] numbers(String key, int groupSize) throws LinkException {
        double[] numbers;
        if (has(key) && get(key) instanceof JsonPrimitive packed && packed.isString()) {
            numbers = unpacked(key, packed.getAsString());
        } else {
            JsonArray array = array(key);
            numbers = new double[array.size()];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = number(key, array.get(i));
            }
        }
        if (numbers.length % groupSize != 0) {
            throw error(
                    key,
                    "has " + Phrases.count(numbers.length, "number") + ", which is not a multiple of " + groupSize);
        }
        return numbers;
    }

    double[] exactly(String key, int count) throws LinkException {
        double[] numbers = numbers(key, 1);
        if (numbers.length != count) {
            throw error(key, "has " + Phrases.count(numbers.length, "number") + ", but needs " + count);
        }
        return numbers;
    }

    private double[] unpacked(String key, String base64) throws LinkException {
        try {
            byte[] bytes = Base64.getDecoder().decode(base64);
            if (bytes.length % Float.BYTES != 0) {
                throw error(key, "has bytes left over after its last 32-bit float");
            }
            FloatBuffer floats =
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
            return IntStream.range(0, floats.limit()).mapToDouble(floats::get).toArray();
        } catch (IllegalArgumentException notBase64) {
            throw error(key, "must be a list of numbers, or Base64");
        }
    }

    /** The object under a key, which is empty if the key is absent. */
    Message object(String key) throws LinkException {
        return object(key, has(key) ? get(key) : new JsonObject());
    }

    private Message object(String key, JsonElement value) throws LinkException {
        if (value instanceof JsonObject object) {
            return new Message(type, object);
        }
        throw error(key, "has " + excerpt(value.toString()) + " where an object belongs");
    }

    List<Message> objects(String key) throws LinkException {
        List<Message> objects = new ArrayList<>();
        for (JsonElement item : array(key)) {
            objects.add(object(key, item));
        }
        return objects;
    }

    private JsonArray array(String key) throws LinkException {
        if (!has(key)) {
            return new JsonArray();
        }
        if (get(key) instanceof JsonArray array) {
            return array;
        }
        throw error(key, "must be a list");
    }
}
