package dev.sightline.io;

import dev.sightline.text.Phrases;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HexFormat;

/** Opens text as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or Windows-1252. */
public final class TextFile {
    private TextFile() {}

    public static BufferedReader open(Path file) throws FileException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw FileException.of(
                        file, attributes.isDirectory() ? "it is a folder, not a file." : "it is not an ordinary file.");
            }
            if (attributes.size() > InputLimits.MAX_FILE_BYTES) {
                throw FileException.overLimit(
                        file,
                        "it has " + Phrases.count(attributes.size(), "byte") + ", and the limit is 256 MB a file.");
            }
            Charset charset = detectCharset(file);
            BufferedReader reader =
                    new BufferedReader(new InputStreamReader(Files.newInputStream(file), charset), 1 << 16);
            reader.mark(1);
            if (reader.read() != '\uFEFF') {
                reader.reset();
            }
            return reader;
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
    }

    /**
     * Detects the encoding. Every supported format begins with an ASCII character, so the zero bytes around it identify
     * UTF-16 and UTF-32 even without a byte order mark.
     */
    private static Charset detectCharset(Path file) throws IOException {
        String start;
        try (InputStream in = Files.newInputStream(file)) {
            start = HexFormat.of().formatHex(in.readNBytes(4));
        }
        if (start.matches("fffe0000|..000000")) {
            return Charset.forName("UTF-32LE");
        }
        if (start.matches("0000feff|000000..")) {
            return Charset.forName("UTF-32BE");
        }
        if (start.matches("(fffe|..00).*")) {
            return StandardCharsets.UTF_16LE;
        }
        if (start.matches("(feff|00).*")) {
            return StandardCharsets.UTF_16BE;
        }
        try (Reader strict = Files.newBufferedReader(file, StandardCharsets.UTF_8)) {
            strict.transferTo(Writer.nullWriter());
            return StandardCharsets.UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return start.startsWith("efbbbf") ? StandardCharsets.UTF_8 : Charset.forName("windows-1252");
        }
    }
}
