package dev.sightline.io.scene;

import dev.sightline.scene.Collider;
import java.io.IOException;
import java.io.Reader;
import java.util.HexFormat;

/**
 * A streaming filter that turns hand-written JSON into strict JSON: it drops comments and trailing commas,
 * and escapes single backslashes in a path. It returns at most one line for each read, so {@link #line()} is
 * always the line of the parser's latest token.
 */
final class TidyJson extends Reader {
    private static final int LONGEST_TEXT = 1 << 24;

    /** A syntax error that the parser would miss or describe badly. */
    static final class Malformed extends IOException {
        Malformed(String cause) {
            super(cause);
        }
    }

    private final Reader source;
    private final char[] input = new char[1 << 14];
    private int inputAt;
    private int inputEnd;
    private final StringBuilder output = new StringBuilder();
    private int outputAt;
    private int line = 1;
    private boolean lineEnded;
    private boolean commaHeld;
    private boolean afterValue;
    private boolean afterPathKey;
    private boolean sawComment;

    TidyJson(Reader source) {
        this.source = source;
    }

    int line() {
        return line;
    }

    boolean sawComment() {
        return sawComment;
    }

    /** The text most recently passed to the parser, for quoting in an error message. */
    String latestText() {
        return output.toString().strip();
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (outputAt == output.length() && !refill()) {
            return -1;
        }
        int count = Math.min(length, output.length() - outputAt);
        output.getChars(outputAt, outputAt + count, buffer, offset);
        outputAt += count;
        return count;
    }

    private boolean refill() throws IOException {
        if (peek() < 0 && !commaHeld) {
            return false;
        }
        output.setLength(0);
        outputAt = 0;
        line += lineEnded ? 1 : 0;
        lineEnded = false;
        while (!lineEnded && output.length() < 4096 && peek() >= 0) {
            tidy(next());
        }
        if (output.isEmpty()) {
            output.append(',');
            commaHeld = false;
        }
        return true;
    }

    private void tidy(int c) throws IOException {
        if (c == '\n' || c == '\r') {
            lineEnded = c == '\n' || peek() != '\n';
            output.append(' ');
        } else if (c == ' ' || c == '\t' || c == '\u00A0') {
            output.append(' ');
        } else if (c == '/' && (peek() == '/' || peek() == '*')) {
            skipComment(next() == '*');
        } else if (c == ',' && afterValue) {
            // Only the next token tells whether this comma is a trailing one.
            commaHeld = true;
            afterValue = false;
            output.append(' ');
        } else {
            output.append(commaHeld && c != ']' && c != '}' ? "," : "").append((char) c);
            commaHeld = false;
            afterValue = "[{:,".indexOf(c) < 0;
            if (c == '"') {
                copyText();
            } else if (c != ':') {
                afterPathKey = false;
            }
        }
    }

    private void skipComment(boolean block) throws IOException {
        sawComment = true;
        output.append(' ');
        int opened = line;
        while (block || (peek() >= 0 && peek() != '\n' && peek() != '\r')) {
            int c = next();
            if (c < 0) {
                line = opened;
                throw new Malformed("a comment that opens with /* is never closed");
            }
            line += c == '\n' || (c == '\r' && peek() != '\n') ? 1 : 0;
            if (block && c == '*' && peek() == '/') {
                next();
                return;
            }
        }
    }

    private void copyText() throws IOException {
        int start = output.length();
        for (int c = next(); c != '"'; c = next()) {
            if (c < 0 || c == '\n' || c == '\r') {
                throw new Malformed(
                        c < 0
                                ? "the file ends inside a text, so it may be cut off"
                                : "a text has no closing quote on its line");
            }
            if (output.length() - start > LONGEST_TEXT) {
                throw new Malformed("a text is longer than the limit of 16 million characters");
            }
            output.append((char) c);
            if (c == '\\' && afterPathKey && !isDeliberateEscape()) {
                output.append('\\');
            } else if (c == '\\' && peek() >= 0) {
                output.append((char) next());
            }
        }
        afterPathKey = output.length() - start == 4 && output.substring(start).equalsIgnoreCase(Collider.FILE.key());
        output.append('"');
    }

    /** Whether a backslash in a path begins a real JSON escape. In {@code meshes\tower.obj}, nobody means a tab. */
    private boolean isDeliberateEscape() throws IOException {
        if (peek() != 'u') {
            return "\\\"/".indexOf(peek()) >= 0;
        }
        return fill(5) && new String(input, inputAt + 1, 4).chars().allMatch(HexFormat::isHexDigit);
    }

    private int next() throws IOException {
        return fill(1) ? input[inputAt++] : -1;
    }

    private int peek() throws IOException {
        return fill(1) ? input[inputAt] : -1;
    }

    private boolean fill(int wanted) throws IOException {
        while (inputEnd - inputAt < wanted) {
            System.arraycopy(input, inputAt, input, 0, inputEnd - inputAt);
            inputEnd -= inputAt;
            inputAt = 0;
            int count = source.read(input, inputEnd, input.length - inputEnd);
            if (count < 0) {
                return false;
            }
            inputEnd += count;
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
