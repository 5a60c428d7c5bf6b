package dev.sightline.io.scene;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** A streaming JSON reader that parses values leniently, and whose errors give the file, the line and the key. */
final class JsonCursor implements AutoCloseable {
    /** Matches a quoted number such as "1,500", which could mean 1.5 or 1500. */
    private static final Pattern AMBIGUOUS_COMMA = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

    final JsonReader json;
    private final LenientJsonFilter filter;
    private final Object file;
    private String key = "";

    JsonCursor(Object file, Reader source) {
        this.file = file;
        filter = new LenientJsonFilter(source);
        json = new JsonReader(filter);
        json.setNestingLimit(InputLimits.MAX_JSON_NESTING);
    }

    Object file() {
        return file;
    }

    int line() {
        return filter.line();
    }

    boolean sawComment() {
        return filter.sawComment();
    }

    boolean isAtEnd() throws IOException {
        try {
            return json.peek() == JsonToken.END_DOCUMENT;
        } catch (MalformedJsonException moreText) {
            return false;
        }
    }

    /** Reads the next key of an object, and rejects it if its canonical form is already in {@code seen}. */
    String nextKey(Set<String> seen, UnaryOperator<String> canonical) throws IOException, FileException {
        key = json.nextName();
        if (!seen.add(canonical.apply(key))) {
            throw error("the key " + Phrases.quote(key) + " is given twice. Keep one.");
        }
        return key;
    }

    FileException error(String cause) {
        return FileException.at(file, line(), cause);
    }

    /** Makes an error such as {@code "fov" is 200, but must be below 180}. */
    FileException valueError(String name, String value, String rule) {
        return error(Phrases.quote(name) + " is " + value + ", but " + rule + ".");
    }

    /** Turns a parser's exception into an error without the parser's jargon. */
    FileException syntaxError(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof LenientJsonFilter.MalformedInput) {
            return error("broken JSON: " + message + ".");
        }
        if (failure instanceof EOFException) {
            return error(
                    key.isEmpty()
                            ? "broken JSON: the file is empty, or ends before the scene begins."
                            : "broken JSON: the file ends before all its brackets are closed, so it may be cut off.");
        }
        if (!(failure instanceof MalformedJsonException)) {
            return FileException.of(file, "read", failure);
        }
        if (message.startsWith("Nesting limit")) {
            return error("the JSON under " + Phrases.quote(key) + " nests deeper than the limit of "
                    + InputLimits.MAX_JSON_NESTING + " levels.");
        }
        String near = filter.lastChunk();
        return error("broken JSON" + (key.isEmpty() ? "" : " at or after the key " + Phrases.quote(key)) + ", near "
                + Phrases.quote(near) + ". " + hint(message, near));
    }

    private static String hint(String message, String near) {
        if (near.contains("<<<<<<<") || near.contains(">>>>>>>")) {
            return "It holds an unresolved merge conflict.";
        }
        if (message.startsWith("Unterminated")) {
            return "A comma or a closing bracket is missing before it.";
        }
        if (near.contains("NaN") || near.contains("Infinity")) {
            return "Numbers must be finite.";
        }
        return "Keys and texts need straight double quotes, and numbers are written like 0.5 or -2, never .5 or +2.";
    }

    void expect(JsonToken token, String name, String kind) throws IOException, FileException {
        if (json.peek() != token) {
            throw typeError(name, kind);
        }
    }

    private FileException typeError(String name, String kind) throws IOException {
        String found = switch (json.peek()) {
            case BEGIN_ARRAY -> "a list";
            case BEGIN_OBJECT -> "an object";
            case BOOLEAN -> String.valueOf(json.nextBoolean());
            case NUMBER -> json.nextString();
            case STRING -> Phrases.quote(json.nextString());
            default -> "null";
        };
        return valueError(name, found, "must be " + kind);
    }

    /** Reads a string, or a number as it was typed. */
    String nextText(String name, String kind) throws IOException, FileException {
        if (json.peek() != JsonToken.STRING && json.peek() != JsonToken.NUMBER) {
            throw typeError(name, kind);
        }
        return json.nextString();
    }

    boolean nextBoolean(String name) throws IOException, FileException {
        if (json.peek() == JsonToken.BOOLEAN) {
            return json.nextBoolean();
        }
        String word = nextText(name, "true or false");
        return switch (word.strip().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw valueError(name, Phrases.quote(word), "must be true or false");
        };
    }

    double nextNumber(String name) throws IOException, FileException {
        boolean unquoted = json.peek() == JsonToken.NUMBER;
        String typed = nextText(name, "a number");
        return requireFinite(
                name, typed, unquoted ? OptionalDouble.of(Double.parseDouble(typed)) : Numbers.parse(typed));
    }

    long nextLong(String name) throws IOException, FileException {
        String typed = nextText(name, "a whole number").strip();
        requireFinite(name, typed, Numbers.parse(typed));
        try {
            return new BigDecimal(typed.replace(',', '.').replace('−', '-')).longValueExact();
        } catch (ArithmeticException | NumberFormatException notInteger) {
            throw valueError(name, typed, "must be a whole number of at most 18 digits");
        }
    }

    private double requireFinite(String name, String typed, OptionalDouble value) throws FileException {
        if (typed.indexOf(',') >= 0 && AMBIGUOUS_COMMA.matcher(typed.strip()).matches()) {
            throw valueError(
                    name,
                    Phrases.quote(typed),
                    "that comma could mark decimals or thousands. Write it with a point, or with no separator");
        }
        if (value.isEmpty() || !Double.isFinite(value.getAsDouble())) {
            throw valueError(name, Phrases.quote(typed), "must be a finite number");
        }
        return value.getAsDouble();
    }

    /** Reads any value, and returns it as JSON on one line with its numbers as they were typed. */
    String nextRaw() throws IOException, FileException {
        StringBuilder out = new StringBuilder();
        copyValue(out);
        return out.toString();
    }

    private void copyValue(StringBuilder out) throws IOException, FileException {
        switch (json.peek()) {
            case BEGIN_ARRAY -> {
                json.beginArray();
                out.append('[');
                for (String comma = ""; json.hasNext(); comma = ", ") {
                    copyValue(out.append(comma));
                }
                json.endArray();
                out.append(']');
            }
            case BEGIN_OBJECT -> {
                json.beginObject();
                out.append('{');
                Set<String> seen = new HashSet<>();
                for (String comma = ""; json.hasNext(); comma = ", ") {
                    copyValue(out.append(comma)
                            .append(SceneWriter.quoted(nextKey(seen, UnaryOperator.identity())))
                            .append(": "));
                }
                json.endObject();
                out.append('}');
            }
            case STRING -> out.append(SceneWriter.quoted(json.nextString()));
            case NUMBER -> out.append(json.nextString());
            case BOOLEAN -> out.append(json.nextBoolean());
            default -> {
                json.nextNull();
                out.append("null");
            }
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
