package dev.sightline.io.movingai;

import dev.sightline.io.FileException;
import dev.sightline.io.TextFile;
import dev.sightline.text.Phrases;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a text file line by line, and puts the current line number into its errors. */
final class LineReader {
    private final Path file;
    private final BufferedReader reader;
    private int lineNumber;

    interface Parser<T> {
        T parse(LineReader lines) throws IOException, FileException;
    }

    private LineReader(Path file, BufferedReader reader) {
        this.file = file;
        this.reader = reader;
    }

    static <T> T read(Path file, Parser<T> parser) throws FileException {
        try (BufferedReader reader = TextFile.open(file)) {
            return parser.parse(new LineReader(file, reader));
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
    }

    /** The next line that is not blank, without the space around it. */
    Optional<String> next() throws IOException {
        for (lineNumber++; ; lineNumber++) {
            String line = reader.readLine();
            if (line == null || !line.isBlank()) {
                return Optional.ofNullable(line).map(String::strip);
            }
        }
    }

    FileException error(String cause) {
        return FileException.at(file, lineNumber, cause);
    }

    int parseInt(String text, String name, int min, int max) throws FileException {
        if (!text.matches("-?\\d{1,9}") || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
            throw error(name + " is " + Phrases.quote(text) + ", but must be a whole number from " + min + " to " + max
                    + ".");
        }
        return Integer.parseInt(text);
    }
}
