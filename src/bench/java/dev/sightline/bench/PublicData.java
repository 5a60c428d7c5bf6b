package dev.sightline.bench;

import java.nio.file.Files;
import java.nio.file.Path;

/** Levels and maps made by others, which are read in place. */
final class PublicData {
    private static final Path FOLDER = Path.of(System.getenv().getOrDefault("SIGHTLINE_DATA", "../shared/data"));

    private PublicData() {}

    static Path file(String name) {
        return FOLDER.resolve(name);
    }

    /** Says so if the file is absent. */
    static boolean has(String name) {
        boolean present = Files.exists(file(name));
        if (!present) {
            System.err.println(
                    "Skipped " + name + ": it is not in " + FOLDER + ". SIGHTLINE_DATA names another folder.");
        }
        return present;
    }
}
