package dev.sightline.io.movingai;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.TextFile;
import dev.sightline.text.Phrases;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a text file line by line, and puts the current line number into its errors. */
final class Lines {
    private final Path file;
    private final BufferedReader reader;
    private int number;

    interface Parser<T> {
        T parse(Lines lines) throws IOException, FileRefusal;
    }

    private Lines(Path file, BufferedReader reader) {
        this.file = file;
        this.reader = reader;
    }

    static <T> T read(Path file, Parser<T> parser) throws FileRefusal {
        try (BufferedReader reader = TextFile.open(file)) {
            return parser.parse(new Lines(file, reader));
        } catch (IOException failure) {
            throw FileRefusal.of(file, "read", failure);
        } catch (OutOfMemoryError endlessLine) {
            throw FileRefusal.outOfMemory(file);
        }
    }

    /** The next line that is not blank, without the space around it. */
    Optional<String> next() throws IOException {
        for (number++; ; number++) {
            String line = reader.readLine();
            if (line == null || !line.isBlank()) {
                return Optional.ofNullable(line).map(String::strip);
            }
        }
    }

    FileRefusal refuse(String cause) {
        return FileRefusal.at(file, number, cause);
    }

    int whole(String text, String name, int least, int most) throws FileRefusal {
        if (!text.matches("-?\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw refuse(name + " is " + Phrases.quote(text) + ", but must be a whole number from " + least + " to "
                    + most + ".");
        }
        return Integer.parseInt(text);
    }
}
