package dev.sightline.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder that is deleted, with all in it, once some work has used it. */
public final class TemporaryFolder {
    public interface Work<T> {
        T run(Path folder) throws IOException, InterruptedException;
    }

    private TemporaryFolder() {}

    public static <T> T use(Work<T> work) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("sightline-bench");
        try {
            return work.run(folder);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
