package dev.sightline.io;

import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/**
 * Writes a file atomically: the content goes to a temporary file in the same folder, which is flushed to disk and then
 * renamed over the target. A failure or a crash leaves the old file intact.
 */
public final class AtomicFile {
    @FunctionalInterface
    public interface Content<T> {
        void writeTo(T out) throws IOException;
    }

    private AtomicFile() {}

    public static void writeText(Path file, Content<Writer> content) throws FileException {
        write(file, out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
            content.writeTo(writer);
            writer.flush();
        });
    }

    public static void write(Path file, Content<OutputStream> content) throws FileException {
        try {
            boolean replaces = Files.exists(file);
            if (replaces && !Files.isRegularFile(file)) {
                throw FileException.of(
                        file,
                        "it cannot be saved: " + (Files.isDirectory(file) ? "a folder" : "a device")
                                + " has that name.");
            }
            if (replaces && !Files.isWritable(file)) {
                throw FileException.of(
                        file, "it cannot be saved: the file is read-only. Check it out, or save under another name.");
            }
            // Renaming over a link would replace the link and leave the real file as it was.
            replace(replaces ? file.toRealPath() : file.toAbsolutePath(), replaces, content);
        } catch (IOException failure) {
            throw FileException.of(file, "saved", failure);
        }
    }

    private static void replace(Path target, boolean exists, Content<OutputStream> content) throws IOException {
        Path folder = requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path tempFile = folder.resolve(".sightline-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(tempFile, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(tempFile, Files.getPosixFilePermissions(target));
            }
            Files.move(tempFile, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(tempFile);
        }
        deleteStaleTempFiles(folder);
    }

    /**
     * Deletes temporary files left by a process that was killed while writing. Only files over an hour old go, because
     * no write that is still in progress is that old.
     */
    private static void deleteStaleTempFiles(Path folder) {
        Instant cutoff = Instant.now().minus(Duration.ofHours(1));
        try (DirectoryStream<Path> tempFiles = Files.newDirectoryStream(folder, ".sightline-*.tmp")) {
            for (Path tempFile : tempFiles) {
                if (Files.getLastModifiedTime(tempFile).toInstant().isBefore(cutoff)) {
                    Files.deleteIfExists(tempFile);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // The file itself is saved, so this is not an error. The next save tries the clean-up again.
        }
    }
}
