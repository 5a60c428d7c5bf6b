package dev.sightline.io;

import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the lines that Git, Subversion and Perforce leave in a text file that they could not merge. */
public final class ConflictMarkers {
    /** Git takes a file for binary, and never marks it, if it has a zero among this many bytes. */
    private static final int BINARY_TEST_BYTES = 8000;

    private static final int MAX_MARKER_BYTES = 300;
    private static final Pattern OPENING = Pattern.compile("<{7}( [^<>]*)?|>{4} ORIGINAL .*");
    private static final Pattern CLOSING = Pattern.compile(">{7}( [^<>]*)?");

    private ConflictMarkers() {}

    public static void requireNone(Object file, byte[] bytes) throws FileException {
        OptionalInt line = firstLine(bytes);
        if (line.isPresent()) {
            throw FileException.at(file, line.getAsInt(), "it has an unresolved merge conflict. Resolve that first.");
        }
    }

    /** The number of the first marker's line. A conflict that has lost its opening marker is found by the other two. */
    public static OptionalInt firstLine(byte[] bytes) {
        if (IntStream.range(0, Math.min(bytes.length, BINARY_TEST_BYTES)).anyMatch(i -> bytes[i] == 0)) {
            return OptionalInt.empty();
        }
        int dividerLine = 0;
        for (int start = 0, line = 1, end; start < bytes.length; start = end + 1, line++) {
            end = start;
            while (end < bytes.length && bytes[end] != '\n') {
                end++;
            }
            if (end - start < MAX_MARKER_BYTES && bytes[start] >= '<' && bytes[start] <= '>') {
                String text = new String(bytes, start, end - start, StandardCharsets.US_ASCII).stripTrailing();
                if (OPENING.matcher(text).matches()) {
                    return OptionalInt.of(line);
                } else if (dividerLine > 0 && CLOSING.matcher(text).matches()) {
                    return OptionalInt.of(dividerLine);
                } else if (text.equals("=======")) {
                    dividerLine = line;
                }
            }
        }
        return OptionalInt.empty();
    }
}
