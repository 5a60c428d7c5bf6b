package dev.sightline.io.obj;

import dev.sightline.task.Progress;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Filters an OBJ file so that the parser gets only vertices and faces, one whole statement at a time. It also tracks
 * what the parser does not: the line number, the object and group names, and counts of skipped statements.
 */
final class ObjLineFilter extends BufferedReader {
    private static final int MAX_STATEMENT_LENGTH = 1 << 22;

    private final BufferedReader source;
    private final char[] buffer = new char[1 << 14];
    private final long length;
    private final Progress progress;
    private long charactersRead;
    private int position;
    private int end;
    private final SortedMap<String, Integer> skippedCounts = new TreeMap<>();
    private String lastStatement = "";
    private String object = "";
    private String group = "";
    private int line;

    ObjLineFilter(BufferedReader source, long length, Progress progress) {
        super(source, 1);
        this.source = source;
        this.length = length;
        this.progress = progress;
    }

    int line() {
        return line;
    }

    String lastStatement() {
        return lastStatement;
    }

    /** Exporters that write objects use groups for materials, so an object's name wins. */
    String meshName(ObjFile.Split split) {
        return split == ObjFile.Split.NOTHING ? "" : split == ObjFile.Split.GROUPS || object.isEmpty() ? group : object;
    }

    SortedMap<String, Integer> skippedCounts() {
        return skippedCounts;
    }

    void countSkipped(String kind) {
        skippedCounts.merge(kind, 1, Integer::sum);
    }

    @Override
    public @Nullable String readLine() throws IOException {
        while (peek() >= 0) {
            lastStatement = nextStatement();
            int space = lastStatement.indexOf(' ');
            String rest = space < 0 ? "" : lastStatement.substring(space + 1).strip();
            switch ((space < 0 ? lastStatement : lastStatement.substring(0, space)).toLowerCase(Locale.ROOT)) {
                case "v" -> {
                    return "v " + withoutComment(rest);
                }
                case "f" -> {
                    return "f " + vertexNumbers(withoutComment(rest));
                }
                case "o" -> object = rest;
                case "g" -> group = rest;
                case "l" -> countSkipped("line");
                case "p" -> countSkipped("point");
                case "curv", "surf" -> countSkipped("free-form shape");
                default -> {}
            }
        }
        return null;
    }

    private static String withoutComment(String text) {
        return text.indexOf('#') < 0 ? text : text.substring(0, text.indexOf('#'));
    }

    /** Drops the texture and normal numbers after each slash. */
    private static String vertexNumbers(String corners) {
        StringBuilder numbers = new StringBuilder(corners.length());
        boolean skipping = false;
        for (int i = 0; i < corners.length(); i++) {
            char c = corners.charAt(i);
            skipping = c == '/' || (skipping && c != ' ');
            if (!skipping) {
                numbers.append(c);
            }
        }
        return numbers.toString();
    }

    /** One line, joined with the next wherever it ends in a backslash. */
    private String nextStatement() throws IOException {
        StringBuilder text = new StringBuilder();
        while (true) {
            line++;
            int c = next();
            for (; c >= 0 && c != '\n' && c != '\r'; c = next()) {
                if (text.length() > MAX_STATEMENT_LENGTH) {
                    lastStatement = text.substring(0, 100);
                    throw new IOException("The line does not end");
                }
                text.append(c == '\t' ? ' ' : (char) c);
            }
            if (c == '\r' && peek() == '\n') {
                next();
            }
            String statement = text.toString().strip();
            // A comment or a material path may well end in a backslash without meaning to go on.
            if (c < 0 || !statement.endsWith("\\") || statement.startsWith("#") || statement.startsWith("mtllib")) {
                return statement;
            }
            text.setCharAt(text.lastIndexOf("\\"), ' ');
        }
    }

    private int next() throws IOException {
        return peek() < 0 ? -1 : buffer[position++];
    }

    private int peek() throws IOException {
        if (position >= end) {
            position = 0;
            end = source.read(buffer);
            charactersRead += Math.max(0, end);
            progress.report(Math.min(1, charactersRead / (length + 1.0)));
        }
        return position < end ? buffer[position] : -1;
    }
}
