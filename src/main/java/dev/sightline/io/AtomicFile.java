package dev.sightline.io;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/**
 * Writes a file atomically: the content goes to a temporary file in the same folder, which is flushed to disk and then
 * renamed over the target. A failure or a crash leaves the old file intact.
 */
final class AtomicFile implements Closeable {
    private final Path target;
    private final Path folder;
    private final Path tempFile;

    /** Ctrl+C ends the program without closing anything, and would leave the temporary file behind. */
    private final Thread cleanUpOnExit = new Thread(this::deleteQuietly);

    /** {@code target} must be a real path: renaming over a link would replace the link, and not its file. */
    AtomicFile(Path target) {
        this.target = target;
        folder = requireNonNull(target.getParent());
        tempFile = folder.resolve(".sightline-" + UUID.randomUUID() + ".tmp");
    }

    /** Writes the temporary file. The target stays as it is until {@link #commit}. */
    void write(OutputFile.Content<SeekableByteChannel> content) throws IOException, FileException {
        Files.createDirectories(folder);
        unlessExiting(() -> Runtime.getRuntime().addShutdownHook(cleanUpOnExit));
        try (FileChannel channel =
                FileChannel.open(tempFile, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            content.writeTo(channel);
            channel.force(true);
        }
    }

    /** Whether committing would lose anything: the target has content, and it is not what was written. */
    boolean changesExistingContent() throws IOException {
        return Files.exists(target) && Files.size(target) > 0 && Files.mismatch(tempFile, target) >= 0;
    }

    void commit() throws IOException {
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(tempFile, Files.getPosixFilePermissions(target));
        }
        RenameRetry.run(
                () -> Files.move(tempFile, target, StandardCopyOption.ATOMIC_MOVE),
                OperatingSystem.CURRENT,
                pause -> LockSupport.parkNanos(pause.toNanos()));
        deleteStaleTempFiles(folder);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(tempFile);
        unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(cleanUpOnExit));
    }

    private static void unlessExiting(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
        } catch (IllegalStateException ignored) {
            // The hooks are running already. If the file is left, a later save deletes it.
        }
    }

    private void deleteQuietly() {
        try {
            Files.deleteIfExists(tempFile);
        } catch (IOException ignored) {
            // The program is ending, so nobody can be told. A later save deletes it.
        }
    }

    /** Of a link, this deletes the link and not its file. */
    static void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
    }

    /**
     * Copies a file to the first of NAME.backup~, NAME.backup2~ and so on that is free, and flushes the copy to disk.
     * Unity ignores a name that ends in a tilde.
     */
    static Path copyToBackup(Path file) throws IOException {
        for (int number = 1; ; number++) {
            Path backup = file.resolveSibling(file.getFileName() + ".backup" + (number == 1 ? "" : number) + "~");
            try {
                Files.copy(file, backup);
            } catch (FileAlreadyExistsException taken) {
                continue;
            }
            try (FileChannel channel = FileChannel.open(backup, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            return backup;
        }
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
