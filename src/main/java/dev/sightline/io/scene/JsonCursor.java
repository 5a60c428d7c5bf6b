package dev.sightline.io.scene;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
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
    private final TidyJson text;
    private final Object file;
    private String key = "";

    JsonCursor(Object file, Reader source) {
        this.file = file;
        text = new TidyJson(source);
        json = new JsonReader(text);
        json.setNestingLimit(Limits.JSON_NESTING);
    }

    Object file() {
        return file;
    }

    int line() {
        return text.line();
    }

    boolean sawComment() {
        return text.sawComment();
    }

    boolean isAtEnd() throws IOException {
        try {
            return json.peek() == JsonToken.END_DOCUMENT;
        } catch (MalformedJsonException moreText) {
            return false;
        }
    }

    /** Reads the next key of an object, and rejects it if its canonical form is already in {@code seen}. */
    String nextKey(Set<String> seen, UnaryOperator<String> canonical) throws IOException, FileRefusal {
        key = json.nextName();
        if (!seen.add(canonical.apply(key))) {
            throw refuse("the key " + Phrases.quote(key) + " is given twice. Keep one.");
        }
        return key;
    }

    FileRefusal refuse(String cause) {
        return FileRefusal.at(file, line(), cause);
    }

    /** Makes an error such as {@code "fov" is 200, but must be below 180}. */
    FileRefusal refuseValue(String name, String value, String rule) {
        return refuse(Phrases.quote(name) + " is " + value + ", but " + rule + ".");
    }

    /** Turns a parser's exception into an error without the parser's jargon. */
    FileRefusal refuseSyntax(IOException failure) {
        String said = String.valueOf(failure.getMessage());
        if (failure instanceof TidyJson.Malformed) {
            return refuse("broken JSON: " + said + ".");
        }
        if (failure instanceof EOFException) {
            return refuse(
                    key.isEmpty()
                            ? "broken JSON: the file is empty, or ends before the scene begins."
                            : "broken JSON: the file ends before all its brackets are closed, so it may be cut off.");
        }
        if (!(failure instanceof MalformedJsonException)) {
            return FileRefusal.of(file, "read", failure);
        }
        if (said.startsWith("Nesting limit")) {
            return refuse("the JSON under " + Phrases.quote(key) + " nests deeper than the limit of "
                    + Limits.JSON_NESTING + " levels.");
        }
        String near = text.latestText();
        return refuse("broken JSON" + (key.isEmpty() ? "" : " at or after the key " + Phrases.quote(key)) + ", near "
                + Phrases.quote(near) + ". " + hint(said, near));
    }

    private static String hint(String said, String near) {
        if (near.contains("<<<<<<<") || near.contains(">>>>>>>")) {
            return "It holds an unresolved merge conflict.";
        }
        if (said.startsWith("Unterminated")) {
            return "A comma or a closing bracket is missing before it.";
        }
        if (near.contains("NaN") || near.contains("Infinity")) {
            return "Numbers must be finite.";
        }
        return "Keys and texts need straight double quotes, and numbers are written like 0.5 or -2, never .5 or +2.";
    }

    void expect(JsonToken token, String name, String kind) throws IOException, FileRefusal {
        if (json.peek() != token) {
            throw wrongKind(name, kind);
        }
    }

    private FileRefusal wrongKind(String name, String kind) throws IOException {
        String found = switch (json.peek()) {
            case BEGIN_ARRAY -> "a list";
            case BEGIN_OBJECT -> "an object";
            case BOOLEAN -> String.valueOf(json.nextBoolean());
            case NUMBER -> json.nextString();
            case STRING -> Phrases.quote(json.nextString());
            default -> "null";
        };
        return refuseValue(name, found, "must be " + kind);
    }

    /** Reads a string, or a number as it was typed. */
    String nextText(String name, String kind) throws IOException, FileRefusal {
        if (json.peek() != JsonToken.STRING && json.peek() != JsonToken.NUMBER) {
            throw wrongKind(name, kind);
        }
        return json.nextString();
    }

    boolean nextFlag(String name) throws IOException, FileRefusal {
        if (json.peek() == JsonToken.BOOLEAN) {
            return json.nextBoolean();
        }
        String word = nextText(name, "true or false");
        return switch (word.strip().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw refuseValue(name, Phrases.quote(word), "must be true or false");
        };
    }

    double nextNumber(String name) throws IOException, FileRefusal {
        boolean bare = json.peek() == JsonToken.NUMBER;
        String typed = nextText(name, "a number");
        return finite(name, typed, bare ? OptionalDouble.of(Double.parseDouble(typed)) : Numbers.parse(typed));
    }

    long nextWhole(String name) throws IOException, FileRefusal {
        String typed = nextText(name, "a whole number").strip();
        finite(name, typed, Numbers.parse(typed));
        try {
            return new BigDecimal(typed.replace(',', '.').replace('−', '-')).longValueExact();
        } catch (ArithmeticException | NumberFormatException notWhole) {
            throw refuseValue(name, typed, "must be a whole number of at most 18 digits");
        }
    }

    private double finite(String name, String typed, OptionalDouble value) throws FileRefusal {
        if (typed.indexOf(',') >= 0 && AMBIGUOUS_COMMA.matcher(typed.strip()).matches()) {
            throw refuseValue(
                    name,
                    Phrases.quote(typed),
                    "that comma could mark decimals or thousands. Write it with a point, or with no separator");
        }
        if (value.isEmpty() || !Double.isFinite(value.getAsDouble())) {
            throw refuseValue(name, Phrases.quote(typed), "must be a finite number");
        }
        return value.getAsDouble();
    }

    /** Reads any value, and returns it as JSON on one line with its numbers as they were typed. */
    String nextRaw() throws IOException, FileRefusal {
        StringBuilder out = new StringBuilder();
        copy(out);
        return out.toString();
    }

    private void copy(StringBuilder out) throws IOException, FileRefusal {
        if (out.length() + 64 > out.capacity() && out.length() > 1 << 20) {
            Limits.requireHeap(file, 6L * out.length());
            out.ensureCapacity(2 * out.length());
        }
        switch (json.peek()) {
            case BEGIN_ARRAY -> {
                json.beginArray();
                out.append('[');
                for (String comma = ""; json.hasNext(); comma = ", ") {
                    copy(out.append(comma));
                }
                json.endArray();
                out.append(']');
            }
            case BEGIN_OBJECT -> {
                json.beginObject();
                out.append('{');
                Set<String> seen = new HashSet<>();
                for (String comma = ""; json.hasNext(); comma = ", ") {
                    copy(out.append(comma)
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
