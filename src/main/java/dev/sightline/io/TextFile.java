package dev.sightline.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens text as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or Windows-1252. */
public final class TextFile {
    /** ICU's confidence in UTF-16 for bytes that show no sign of it. */
    private static final int NO_EVIDENCE = 10;

    private TextFile() {}

    /** The text is streamed from the file, so that its bytes take no memory while it is parsed. */
    public static BufferedReader open(Path file) throws FileException {
        Charset charset = charsetOf(InputLimits.readAllBytes(file));
        try {
            return reader(Files.newInputStream(file), charset);
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
    }

    public static BufferedReader open(byte[] bytes) throws IOException {
        return reader(new ByteArrayInputStream(bytes), charsetOf(bytes));
    }

    private static BufferedReader reader(InputStream in, Charset charset) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(in, charset), 1 << 16);
        reader.mark(1);
        if (reader.read() != '\uFEFF') {
            reader.reset();
        }
        return reader;
    }

    /**
     * Asks ICU which form of Unicode the bytes are, if any. It is given them all, because it reads only 8,000 of a
     * stream. Its other recognisers are off, because they score by language: English with one accented letter in UTF-8
     * looks more like Latin-1 to them, and a file of numbers in Windows-1252 looks like nothing.
     */
    @SuppressWarnings("deprecation") // ICU marks setDetectableCharset as internal, and has no other way to choose.
    private static Charset charsetOf(byte[] bytes) {
        CharsetDetector detector = new CharsetDetector().setText(bytes);
        for (String name : detector.getDetectableCharsets()) {
            detector.setDetectableCharset(name, name.startsWith("UTF"));
        }
        CharsetMatch match = detector.detect();
        return Charset.forName(match != null && match.getConfidence() > NO_EVIDENCE ? match.getName() : "windows-1252");
    }
}
