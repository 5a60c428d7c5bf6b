package dev.sightline.io;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;

/** The file that unexpected errors are written to, for a bug report. */
public record ErrorLog(Path file) {
    private static final long MAX_BYTES = 1 << 20;

    /**
     * Appends the error's stack trace, and returns whether that succeeded. A log over 1 MB is first renamed to
     * {@code .old}, replacing any earlier one.
     */
    public synchronized boolean append(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        String entry = "%s  Sightline %s, Java %s, %s%n%s%n"
                .formatted(
                        Instant.now(),
                        Objects.requireNonNullElse(
                                getClass().getPackage().getImplementationVersion(), "(not packaged)"),
                        Runtime.version(),
                        System.getProperty("os.name"),
                        trace);
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
                Files.move(file, file.resolveSibling(file.getFileName() + ".old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    file, entry.getBytes(StandardCharsets.UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
