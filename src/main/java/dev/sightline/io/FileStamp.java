package dev.sightline.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * A file's size, modification time and CRC-32C checksum, used to tell later whether its content has changed. A new
 * modification time alone does not count as a change.
 */
public record FileStamp(long size, long modifiedMillis, long checksum) {
    /** Returns empty if the file is missing or cannot be read. */
    public static Optional<FileStamp> of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                return Optional.empty();
            }
            try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
                // A file over the size limit is rejected anyway, so reading it for a checksum would only delay the
                // error.
                long size = attributes.size() > InputLimits.MAX_FILE_BYTES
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
    public Optional<FileStamp> refreshed(Path file) {
        try {
            return Files.size(file) == size && Files.getLastModifiedTime(file).toMillis() == modifiedMillis
                    ? Optional.of(this)
                    : of(file);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    public boolean hasSameContentAs(FileStamp other) {
        return size == other.size && checksum == other.checksum;
    }
}
