package dev.sightline.io.fbx;

import dev.sightline.io.FileException;
import dev.sightline.text.Phrases;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Parses a text FBX file. A record is {@code Name: value, value { children }}, an array is {@code *3 { a: 1,2,3 }}, and
 * a semicolon begins a comment. It works on the bytes, because such files are large and nearly all of them is skipped.
 */
final class TextParser {
    private static final Pattern INTEGER = Pattern.compile("-?\\d{1,19}");
    private static final int END = -1;

    private final Path file;
    private final byte[] bytes;
    private int position;
    private int recordCount;

    private TextParser(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    static FbxRecord parse(Path file, byte[] bytes) throws FileException {
        TextParser parser = new TextParser(file, bytes);
        int header = new String(bytes, 0, Math.min(bytes.length, 1 << 14), StandardCharsets.ISO_8859_1)
                .indexOf("FBXHeaderExtension:");
        if (header < 0) {
            throw FileException.of(
                    file, (bytes.length == 0 ? "it is empty" : "it is not an FBX file") + ". Export it again as FBX.");
        }
        parser.position = header;
        return new FbxRecord(FbxRecord.FILE, List.of(), parser.readChildren(FbxRecord.FILE, END));
    }

    private List<FbxRecord> readChildren(String parent, int terminator) throws FileException {
        List<FbxRecord> children = new ArrayList<>();
        while (peek() != terminator) {
            String name = readWord();
            if (peek() != ':') {
                throw unexpected(name);
            }
            position++;
            List<Object> values = readValues();
            if (!FbxRecord.isWanted(parent, name)) {
                skipBlock();
                continue;
            }
            if (peek() == END) {
                throw unexpected(name);
            }
            FbxRecord record = readRecord(name.intern(), values);
            if (!record.isUnused()) {
                FbxRecord.requireCount(file, ++recordCount);
                children.add(record);
            }
            if (name.equals("FBXVersion")) {
                FbxFile.requireVersion(file, record.value(0, Long.class).orElse(0L));
            }
        }
        position++;
        return List.copyOf(children);
    }

    private FbxRecord readRecord(String name, List<Object> values) throws FileException {
        if (peek() != '{') {
            return new FbxRecord(name, values, List.of());
        }
        Optional<Long> length = values.stream()
                .findFirst()
                .filter(value -> value instanceof String text && text.matches("\\*\\d{1,18}"))
                .map(value -> Long.parseLong(value.toString().substring(1)));
        if (length.isEmpty()) {
            position++;
            return new FbxRecord(name, values, readChildren(name, '}'));
        }
        int start = position + 1;
        skipBlock();
        int colon = start;
        while (colon < position - 1 && bytes[colon] != ':') {
            colon++;
        }
        String numbers = text(Math.min(colon + 1, position - 1), position - 1);
        return new FbxRecord(name, List.of(new TextArray(file, length.get(), numbers)), List.of());
    }

    /** The first value is on the name's own line. Any other follows a comma, and may be on a later line. */
    private List<Object> readValues() throws FileException {
        List<Object> values = new ArrayList<>();
        while (position < bytes.length && (bytes[position] == ' ' || bytes[position] == '\t')) {
            position++;
        }
        boolean more = position < bytes.length && bytes[position] != '\r' && bytes[position] != '\n';
        while (more && peek() != '{' && peek() != '}' && peek() != END) {
            Object value = peek() == '"' ? readString() : peek() == ',' ? "" : numberOrWord(readWord());
            if (values.size() < FbxRecord.MAX_VALUES) {
                values.add(value);
            }
            more = peek() == ',';
            position += more ? 1 : 0;
        }
        return List.copyOf(values);
    }

    private static Object numberOrWord(String word) {
        if (word.isEmpty() || "+-.0123456789".indexOf(word.charAt(0)) < 0) {
            return word;
        }
        try {
            return INTEGER.matcher(word).matches() ? (Object) Long.valueOf(word) : (Object) Double.valueOf(word);
        } catch (NumberFormatException notANumber) {
            return word;
        }
    }

    private String readString() throws FileException {
        int start = position + 1;
        skipString();
        return text(start, position - 1).replace("&quot;", "\"");
    }

    private void skipString() throws FileException {
        do {
            position++;
        } while (position < bytes.length && bytes[position] != '"');
        if (position++ >= bytes.length) {
            throw unexpected("");
        }
    }

    private String readWord() {
        int start = position;
        while (position < bytes.length
                && (bytes[position] > ' ' || bytes[position] < 0)
                && ":,{}\";".indexOf(bytes[position]) < 0) {
            position++;
        }
        return text(start, position);
    }

    /** Skips a block in braces, if one comes next. */
    private void skipBlock() throws FileException {
        if (peek() != '{') {
            return;
        }
        int depth = 0;
        do {
            int next = peek();
            if (next == END || next == '<') {
                throw unexpected(readWord());
            } else if (next == '"') {
                skipString();
            } else {
                depth += next == '{' ? 1 : next == '}' ? -1 : 0;
                position++;
            }
        } while (depth > 0);
    }

    /** Skips white space and comments, and returns the byte that follows. */
    private int peek() {
        for (boolean inComment = false; position < bytes.length; position++) {
            int next = Byte.toUnsignedInt(bytes[position]);
            inComment = next == ';' || (inComment && next != '\n' && next != '\r');
            if (next > ' ' && !inComment) {
                return next;
            }
        }
        return END;
    }

    private String text(int start, int end) {
        return new String(bytes, start, end - start, StandardCharsets.UTF_8);
    }

    private FileException unexpected(String word) {
        if (position >= bytes.length) {
            return FbxRecord.damaged(file, "it is cut short");
        }
        int line = 1;
        for (int i = 0; i < position; i++) {
            line += bytes[i] == '\n' ? 1 : 0;
        }
        return FbxRecord.damaged(
                file,
                Phrases.quote(word.isEmpty() ? text(position, position + 1) : word) + " near line " + line
                        + " does not begin a record");
    }
}
