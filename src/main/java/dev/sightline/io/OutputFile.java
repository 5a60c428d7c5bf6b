package dev.sightline.io;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A file that an {@link OutputGuard} has allowed to be written. Every write is atomic. */
public final class OutputFile {
    @FunctionalInterface
    public interface Content<T> {
        void writeTo(T out) throws IOException, FileException;
    }

    private final OutputGuard guard;
    private final Path path;
    private final FileType type;
    private final boolean keepsBackup;
    private Optional<Path> backup = Optional.empty();

    OutputFile(OutputGuard guard, Path path, FileType type, boolean keepsBackup) {
        this.guard = guard;
        this.path = path;
        this.type = type;
        this.keepsBackup = keepsBackup;
    }

    /** The path as the user gave it. */
    public Path path() {
        return path;
    }

    FileType type() {
        return type;
    }

    /** The same output, but a write that changes an existing file first makes a {@link #backup}. */
    public OutputFile withBackup() {
        return new OutputFile(guard, path, type, true);
    }

    /** Where the old content was kept, once it has been. */
    public Optional<Path> backup() {
        return backup;
    }

    /** Makes a {@link #backup} of the existing file now, and returns it. */
    public Path backUp() throws FileException {
        try {
            // Beside the name that the user gave, even if that is a link, because that is where they will look.
            Path copy = AtomicFile.copyToBackup(Files.exists(path) ? path : guard.verify(this));
            backup = Optional.of(copy);
            return copy;
        } catch (IOException failure) {
            throw FileException.of(path, "backed up, so it was not replaced", failure);
        }
    }

    /** Deletes the file, if it is there. An output {@link #withBackup} makes its backup first. */
    public void delete() throws FileException {
        try {
            if (Files.exists(guard.verify(this)) && keepsBackup) {
                backUp();
            }
            AtomicFile.delete(path);
        } catch (IOException failure) {
            throw FileException.of(path, "deleted", failure);
        }
    }

    public void writeText(Content<Writer> content) throws FileException {
        write(out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
            content.writeTo(writer);
            writer.flush();
        });
    }

    public void write(Content<OutputStream> content) throws FileException {
        writeSeekable(channel -> content.writeTo(Channels.newOutputStream(channel)));
    }

    /** For a format whose writer goes back to fill in its header. */
    public void writeSeekable(Content<SeekableByteChannel> content) throws FileException {
        try (AtomicFile file = new AtomicFile(guard.verify(this))) {
            file.write(content);
            if (keepsBackup && file.changesExistingContent()) {
                backUp();
            }
            file.commit();
        } catch (IOException failure) {
            throw FileException.of(path, "saved", failure);
        }
    }
}
