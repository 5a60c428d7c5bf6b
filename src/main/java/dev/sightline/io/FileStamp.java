package dev.sightline.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** What a file held at one moment, to tell later whether it has changed. A file that is only touched has not. */
public record FileStamp(long size, long modifiedMillis, long checksum) {
    /** Nothing for a file that is gone or cannot be read. */
    public static Optional<FileStamp> of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                return Optional.empty();
            }
            try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
                // A file over the limit is never opened, and reading it all would only delay the refusal.
                long size = attributes.size() > Limits.FILE_BYTES
                        ? attributes.size()
                        : in.transferTo(OutputStream.nullOutputStream());
                return Optional.of(new FileStamp(
                        size,
                        attributes.lastModifiedTime().toMillis(),
                        in.getChecksum().getValue()));
            }
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Like {@link #of}, but reads the file only if its size or time differs from this stamp's. */
    public Optional<FileStamp> renewed(Path file) {
        try {
            return Files.size(file) == size && Files.getLastModifiedTime(file).toMillis() == modifiedMillis
                    ? Optional.of(this)
                    : of(file);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    public boolean hasContentOf(FileStamp other) {
        return size == other.size && checksum == other.checksum;
    }
}
