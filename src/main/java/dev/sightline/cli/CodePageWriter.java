package dev.sightline.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.HexFormat;
import java.util.Map;

/**
 * Writes text in a console's code page. A sign that the code page lacks is spelled in ASCII, and any other character as its
 * JSON escape, from which the character can still be told.
 */
final class CodePageWriter extends Writer {
    /** None has a double quote or a backslash, which would break a JSON string. */
    private static final Map<Character, String> SPELLINGS = Map.ofEntries(
            Map.entry('°', " deg"),
            Map.entry('×', "x"),
            Map.entry('²', "^2"),
            Map.entry('·', "-"),
            Map.entry('–', "-"),
            Map.entry('−', "-"),
            Map.entry('’', "'"),
            Map.entry('“', "'"),
            Map.entry('”', "'"),
            Map.entry('›', ">"),
            Map.entry('→', "->"),
            Map.entry('←', "<-"),
            Map.entry('…', "..."));

    private final Writer out;
    private final CharsetEncoder encoder;

    CodePageWriter(OutputStream stream, Charset codePage) {
        out = new OutputStreamWriter(stream, codePage);
        encoder = codePage.newEncoder();
    }

    @Override
    public void write(char[] characters, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            char character = characters[i];
            if (encoder.canEncode(character)) {
                out.write(character);
            } else {
                out.write(
                        SPELLINGS.getOrDefault(character, "\\u" + HexFormat.of().toHexDigits(character)));
            }
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
