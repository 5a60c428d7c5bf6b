package dev.sightline.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The earlier release that some rows compare with. scripts/bench builds it, with its own benchmarks, from the git history. */
public record Release(Path folder) {
    /** It is empty, and says so, in a copy of the project that has no history. */
    public static Optional<Release> find() {
        Release release = new Release(Path.of("target", "release").toAbsolutePath());
        if (!Files.isRegularFile(release.jar())) {
            System.err.println("Skipped the comparison with the earlier release: " + release.jar() + " is absent.");
            return Optional.empty();
        }
        return Optional.of(release);
    }

    public Path jar() {
        return folder.resolve("target/sightline.jar");
    }

    public Path courtyard() {
        return folder.resolve("scenes/courtyard.scene.json");
    }

    /** The class path of its own benchmarks. */
    String benchmarkClassPath() throws IOException {
        return String.join(
                File.pathSeparator,
                folder.resolve("target/classes").toString(),
                folder.resolve("target/test-classes").toString(),
                Files.readString(folder.resolve("target/bench.classpath")).strip());
    }
}
