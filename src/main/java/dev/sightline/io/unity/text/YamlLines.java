package dev.sightline.io.unity.text;

import java.util.BitSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Prepares one document's text for a YAML parser without moving any line or column. The lines of unwanted
 * keys are blanked. Values that Unity writes but YAML does not allow, or that are megabytes of hexadecimal,
 * are masked: the parser sees a placeholder, and {@link PropertyReader} takes the value from the original
 * text.
 */
final class YamlLines {
    private static final int MAX_PLAIN_VALUE_LENGTH = 500;
    private static final int MAX_LINE_LENGTH = 1 << 16;
    private static final String RESERVED = "@`%*&!|>#";

    private final String text;
    private final int[] lineStarts;
    private final BitSet kept = new BitSet();
    private final BitSet masked = new BitSet();

    YamlLines(String text, int start, int end, Predicate<String> wantedKeys) {
        this.text = text;
        IntStream.Builder lines = IntStream.builder().add(start);
        for (int at = text.indexOf('\n', start); at >= 0 && at < end - 1; at = text.indexOf('\n', at + 1)) {
            lines.add(at + 1);
        }
        lineStarts = lines.add(end).build().toArray();
        int keyIndent = lineCount() > 1 ? indent(1) : 0;
        boolean wanted = true;
        for (int line = 0; line < lineCount(); line++) {
            int first = lineStarts[line] + keyIndent;
            boolean isTopKey =
                    line > 0 && first < lineEnd(line) && indent(line) == keyIndent && text.charAt(first) != '-';
            int value = isTopKey || wanted ? valueStart(line) : -1;
            if (isTopKey) {
                // A line without a key is kept, so that the parser reports it.
                wanted = value < 0 || wantedKeys.test(text.substring(first, text.indexOf(':', first)));
            }
            kept.set(line, wanted);
            if (wanted && value >= 0 && value < lineEnd(line) && needsMask(line, value)) {
                masked.set(line);
            }
        }
    }

    private boolean needsMask(int line, int value) {
        int length = lineEnd(line) - value;
        if (length > MAX_PLAIN_VALUE_LENGTH) {
            return length > MAX_LINE_LENGTH
                    || text.substring(value, lineEnd(line)).chars().allMatch(Character::isLetterOrDigit);
        }
        return text.startsWith("m_Name: ", lineStarts[line] + indent(line))
                && (RESERVED + "[{").indexOf(text.charAt(value)) >= 0;
    }

    int lineCount() {
        return lineStarts.length - 1;
    }

    boolean isMasked(int line) {
        return masked.get(line);
    }

    boolean isKept(int line) {
        return kept.get(line);
    }

    int indent(int line) {
        int at = lineStarts[line];
        while (at < lineStarts[line + 1] && text.charAt(at) == ' ') {
            at++;
        }
        return at - lineStarts[line];
    }

    /** The offset at which the line's text ends, before trailing spaces and its line break. */
    int lineEnd(int line) {
        int at = lineStarts[Math.min(line + 1, lineCount())];
        while (at > offset(line, 0) && text.charAt(at - 1) <= ' ') {
            at--;
        }
        return at;
    }

    int offset(int line, int column) {
        return Math.min(lineStarts[lineCount()], lineStarts[Math.min(line, lineCount())] + column);
    }

    /** The offset just after "key: ", or -1 if the line has no key. */
    private int valueStart(int line) {
        int end = lineEnd(line);
        for (int at = lineStarts[line]; at < end; at++) {
            if (text.charAt(at) == ':' && (at + 1 == end || text.charAt(at + 1) == ' ')) {
                return Math.min(end, at + 2);
            }
        }
        return -1;
    }

    /** Masks the line's value, so that it is read as plain text. Returns false if masking cannot help. */
    boolean mask(int line) {
        int value = line < lineCount() && !masked.get(line) ? valueStart(line) : -1;
        if (value < 0 || value == lineEnd(line) || "{'\"".indexOf(text.charAt(value)) >= 0) {
            return false;
        }
        masked.set(line);
        return true;
    }

    String yaml() {
        StringBuilder yaml = new StringBuilder();
        for (int line = 0; line < lineCount(); line++) {
            int end = !kept.get(line)
                    ? lineStarts[line]
                    : masked.get(line)
                            ? valueStart(line)
                            : Math.min(lineEnd(line), lineStarts[line] + 2 * MAX_LINE_LENGTH);
            for (int at = lineStarts[line]; at < end; at++) {
                char c = text.charAt(at);
                yaml.append(
                        Character.isISOControl(c) || Character.isSurrogate(c) || c >= '\uFEFF' + 0xFF || c == '\uFEFF'
                                ? '?'
                                : c);
            }
            yaml.append(masked.get(line) && kept.get(line) ? "x\n" : "\n");
        }
        return yaml.toString();
    }
}
