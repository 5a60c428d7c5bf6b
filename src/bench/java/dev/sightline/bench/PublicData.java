package dev.sightline.bench;

import java.nio.file.Files;
import java.nio.file.Path;

/** Locates third-party levels and maps, which are read from a data folder outside the repository. */
public final class PublicData {
    private static final Path FOLDER = Path.of(System.getenv().getOrDefault("SIGHTLINE_DATA", "../shared/data"));

    private PublicData() {}

    public static Path file(String name) {
        return FOLDER.resolve(name);
    }

    /** Whether the file exists. It prints a notice if not. */
    public static boolean has(String name) {
        boolean present = Files.exists(file(name));
        if (!present) {
            System.err.println(
                    "Skipped " + name + ": it is not in " + FOLDER + ". SIGHTLINE_DATA names another folder.");
        }
        return present;
    }
}
