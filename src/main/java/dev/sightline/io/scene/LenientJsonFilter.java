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
final class LenientJsonFilter extends Reader {
    private static final int MAX_STRING_LENGTH = 1 << 24;

    /** A syntax error that the parser would miss or describe badly. */
    static final class MalformedInput extends IOException {
        MalformedInput(String cause) {
            super(cause);
        }
    }

    private final Reader source;
    private final char[] input = new char[1 << 14];
    private int inputPosition;
    private int inputEnd;
    private final StringBuilder output = new StringBuilder();
    private int outputPosition;
    private int line = 1;
    private boolean lineEnded;
    private boolean commaPending;
    private boolean afterValue;
    private boolean afterPathKey;
    private boolean sawComment;

    LenientJsonFilter(Reader source) {
        this.source = source;
    }

    int line() {
        return line;
    }

    boolean sawComment() {
        return sawComment;
    }

    /** The text most recently passed to the parser, for quoting in an error message. */
    String lastChunk() {
        return output.toString().strip();
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (outputPosition == output.length() && !refill()) {
            return -1;
        }
        int count = Math.min(length, output.length() - outputPosition);
        output.getChars(outputPosition, outputPosition + count, buffer, offset);
        outputPosition += count;
        return count;
    }

    private boolean refill() throws IOException {
        if (peek() < 0 && !commaPending) {
            return false;
        }
        output.setLength(0);
        outputPosition = 0;
        line += lineEnded ? 1 : 0;
        lineEnded = false;
        while (!lineEnded && output.length() < 4096 && peek() >= 0) {
            filter(next());
        }
        if (output.isEmpty()) {
            output.append(',');
            commaPending = false;
        }
        return true;
    }

    private void filter(int c) throws IOException {
        if (c == '\n' || c == '\r') {
            lineEnded = c == '\n' || peek() != '\n';
            output.append(' ');
        } else if (c == ' ' || c == '\t' || c == '\u00A0') {
            output.append(' ');
        } else if (c == '/' && (peek() == '/' || peek() == '*')) {
            skipComment(next() == '*');
        } else if (c == ',' && afterValue) {
            // Only the next token tells whether this comma is a trailing one.
            commaPending = true;
            afterValue = false;
            output.append(' ');
        } else {
            output.append(commaPending && c != ']' && c != '}' ? "," : "").append((char) c);
            commaPending = false;
            afterValue = "[{:,".indexOf(c) < 0;
            if (c == '"') {
                copyString();
            } else if (c != ':') {
                afterPathKey = false;
            }
        }
    }

    private void skipComment(boolean block) throws IOException {
        sawComment = true;
        output.append(' ');
        int startLine = line;
        while (block || (peek() >= 0 && peek() != '\n' && peek() != '\r')) {
            int c = next();
            if (c < 0) {
                line = startLine;
                throw new MalformedInput("a comment that opens with /* is never closed");
            }
            line += c == '\n' || (c == '\r' && peek() != '\n') ? 1 : 0;
            if (block && c == '*' && peek() == '/') {
                next();
                return;
            }
        }
    }

    private void copyString() throws IOException {
        int start = output.length();
        for (int c = next(); c != '"'; c = next()) {
            if (c < 0 || c == '\n' || c == '\r') {
                throw new MalformedInput(
                        c < 0
                                ? "the file ends inside a text, so it may be cut off"
                                : "a text has no closing quote on its line");
            }
            if (output.length() - start > MAX_STRING_LENGTH) {
                throw new MalformedInput("a text is longer than the limit of 16 million characters");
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
        return fill(5) && new String(input, inputPosition + 1, 4).chars().allMatch(HexFormat::isHexDigit);
    }

    private int next() throws IOException {
        return fill(1) ? input[inputPosition++] : -1;
    }

    private int peek() throws IOException {
        return fill(1) ? input[inputPosition] : -1;
    }

    private boolean fill(int wanted) throws IOException {
        while (inputEnd - inputPosition < wanted) {
            System.arraycopy(input, inputPosition, input, 0, inputEnd - inputPosition);
            inputEnd -= inputPosition;
            inputPosition = 0;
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
