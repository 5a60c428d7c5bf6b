package dev.sightline.io.unity.text;

import dev.sightline.io.FileException;
import java.util.Optional;

/**
 * Reads the few forms of YAML that make up nearly all of a Unity file, several times faster than a general parser does:
 * block mappings, lists at their key's indent, values of one line, and flow mappings of bare words. It gives up at
 * anything else, and {@link PropertyReader} then reads the document. Both give the same properties and offsets.
 */
final class PlainYamlReader {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_KEY_LENGTH = 100;
    private static final String SPECIAL_FIRST_CHARACTERS = "\"'[]{}@`%*&!|>#,?:\t";

    private final UnityTextFile file;
    private final String text;
    private final YamlLines lines;
    private final UnityFile.PropertySink sink;
    /** The next line that has any content, or the number of lines. */
    private int line;

    PlainYamlReader(UnityTextFile file, YamlLines lines, UnityFile.PropertySink sink) {
        this.file = file;
        this.lines = lines;
        this.sink = sink;
        text = file.text();
    }

    /** Returns false if it gave up. The sink may have been given some properties by then. */
    boolean read() throws FileException {
        if (atEnd() || wordEnd(lines.offset(0, 0)) != lines.lineEnd(0) - 1 || keyEnd(lines.offset(0, 0)) < 0) {
            return false;
        }
        advance();
        return atEnd() || (indent() > 0 && readMapping("", indent(), 0) && atEnd());
    }

    private boolean atEnd() {
        return line >= lines.lineCount();
    }

    private void advance() {
        do {
            line++;
        } while (!atEnd() && (!lines.isKept(line) || lines.lineEnd(line) == lines.offset(line, 0)));
    }

    private int indent() {
        return atEnd() ? -1 : lines.indent(line);
    }

    private boolean isItemAt(int column) {
        return indent() == column && text.startsWith("- ", lines.offset(line, column));
    }

    /** The first key is at this column of the present line, which may begin with a list's dash. */
    private boolean readMapping(String path, int column, int depth) throws FileException {
        do {
            int start = lines.offset(line, column);
            int colon = keyEnd(start);
            if (colon < 0 || depth > MAX_DEPTH) {
                return false;
            }
            String key = text.substring(start, colon);
            String child = path.isEmpty() ? key : path + "." + key;
            if (!(colon + 1 == lines.lineEnd(line)
                    ? readBlock(child, colon + 1, column, depth)
                    : readValue(child, colon + 2))) {
                return false;
            }
        } while (indent() == column);
        return indent() < column;
    }

    /** Reads what follows a key that ends its line. */
    private boolean readBlock(String path, int afterColon, int column, int depth) throws FileException {
        advance();
        if (indent() > column) {
            return readMapping(path, indent(), depth + 1);
        }
        if (!isItemAt(column)) {
            put(path, "", afterColon, afterColon);
            return true;
        }
        int start = lines.offset(line, column);
        int size = 0;
        while (isItemAt(column)) {
            String item = path + ".Array.data[" + size++ + "]";
            int content = lines.offset(line, column + 2);
            if (!(keyEnd(content) >= 0
                    ? readMapping(item, column + 2, depth + 1)
                    : text.charAt(Math.min(content, text.length() - 1)) == '{' && readValue(item, content))) {
                return false;
            }
        }
        put(path + ".Array.size", String.valueOf(size), start, lines.offset(line, Math.max(0, indent())));
        return true;
    }

    private boolean readValue(String path, int start) throws FileException {
        int end = lines.lineEnd(line);
        if (start >= end || lines.isMasked(line)) {
            return false;
        }
        char first = text.charAt(start);
        if (first == '{') {
            return readFlowMapping(path, start);
        }
        if (end == start + 2 && text.startsWith("[]", start)) {
            put(path + ".Array.size", "0", start, end);
        } else if (first <= ' '
                || first > '~'
                || SPECIAL_FIRST_CHARACTERS.indexOf(first) >= 0
                || (first == '-' && (start + 1 == end || text.charAt(start + 1) <= ' '))) {
            return false;
        } else {
            put(path, text.substring(start, end).strip(), start, end);
        }
        advance();
        return true;
    }

    /** Unity breaks a long reference after a comma. */
    private boolean readFlowMapping(String path, int start) throws FileException {
        boolean isReference = text.startsWith("{fileID: ", start);
        String id = "";
        String guid = "";
        String type = "";
        int at = start + 1;
        while (true) {
            int colon = wordEnd(at);
            int end = text.startsWith(": ", colon) ? wordEnd(colon + 2) : -1;
            if (colon == at || end <= colon + 2 || end >= lines.lineEnd(line) || text.charAt(end - 1) == '-') {
                return false;
            }
            String key = text.substring(at, colon);
            String value = text.substring(colon + 2, end);
            if (key.equals("fileID") != (isReference && at == start + 1)) {
                return false;
            } else if (isReference) {
                id = key.equals("fileID") ? value : id;
                guid = key.equals("guid") ? value : guid;
                type = key.equals("type") ? value : type;
            } else {
                put(path + "." + key, value, colon + 2, end);
            }
            boolean endsLine = end + 1 == lines.lineEnd(line);
            if (text.charAt(end) == '}' && endsLine) {
                advance();
                return !isReference || putReference(path, id, guid, type, start, end + 1);
            }
            if (text.charAt(end) != ',' || (!endsLine && text.charAt(end + 1) != ' ')) {
                return false;
            }
            if (endsLine) {
                advance();
                if (atEnd()) {
                    return false;
                }
            }
            at = endsLine ? lines.offset(line, indent()) : end + 2;
        }
    }

    private boolean putReference(String path, String id, String guid, String type, int start, int end)
            throws FileException {
        long fileId;
        try {
            fileId = Long.parseLong(id);
        } catch (NumberFormatException unsignedOrDamaged) {
            return false;
        }
        Reference reference = new Reference(fileId, file.intern(guid), file.intern(type));
        sink.accept(file.intern(path), new Property("", Optional.of(reference), start, end));
        return id.charAt(0) != '+';
    }

    private void put(String path, String value, int start, int end) throws FileException {
        sink.accept(file.intern(path), new Property(file.intern(value), Optional.empty(), start, end));
    }

    /** The offset of the colon of a key that starts here, or -1. Some of Unity's own keys have spaces in them. */
    private int keyEnd(int start) {
        int end = wordEnd(start);
        while (end > start && text.startsWith(" ", end) && wordEnd(end + 1) > end + 1) {
            end = wordEnd(end + 1);
        }
        boolean isKey = end > start
                && end - start <= MAX_KEY_LENGTH
                && end < lines.lineEnd(line)
                && text.charAt(start) != '-'
                && text.charAt(start) != '.'
                && text.charAt(end) == ':'
                && (end + 1 == lines.lineEnd(line) || text.charAt(end + 1) == ' ');
        return isKey ? end : -1;
    }

    private int wordEnd(int start) {
        int end = start;
        while (end < text.length() && isInWord(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isInWord(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9')
                || c == '_'
                || c == '.'
                || c == '-'
                || c == '+';
    }
}
