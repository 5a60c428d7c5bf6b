package dev.sightline.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A command's output, both as lines of text and as a JSON object. */
final class Report {
    private final JsonRow json = new JsonRow();
    private final List<Stream<String>> lines = new ArrayList<>();

    JsonRow json() {
        return json;
    }

    void addLine(String line) {
        lines.add(Stream.of(line));
    }

    /** Adds lines that are made only as they are printed, because there may be too many to hold. */
    void addLines(Stream<String> lazy) {
        lines.add(lazy);
    }

    /** Says where the old contents of the files that were replaced are kept. */
    void addBackups(List<Path> backups) {
        backups.forEach(path -> addLine("The old file is " + path + "."));
        json.put("backups", backups.stream().map(Path::toString).toList());
    }

    void print(PrintWriter out, boolean asJson) throws IOException {
        if (asJson) {
            json.writeTo(new JsonWriter(out));
            out.println();
        } else {
            lines.forEach(some -> some.forEachOrdered(out::println));
        }
    }
}
