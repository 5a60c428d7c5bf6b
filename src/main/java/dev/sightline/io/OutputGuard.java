package dev.sightline.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Decides which files one command, or one action in the editor, may write. It is the only source of an
 * {@link OutputFile}, and so every write goes through it. It refuses an output that:
 *
 * <ul>
 *   <li>is one of the inputs;
 *   <li>would replace a scene or a level with a file of another type;
 *   <li>is the same file as another output;
 *   <li>is a folder, a device or read-only.
 * </ul>
 *
 * <p>Paths are compared as files, so links and {@code ..} change nothing. Inputs and outputs may be declared in any
 * order. Declare the outputs first, so that a refusal comes before the slow work. Not thread-safe.
 */
public final class OutputGuard {
    /** Linux gives up on a chain of symbolic links at the same length. */
    private static final int MAX_LINKS = 40;

    private record Input(Path path, Optional<FileType> replaceableBy) {}

    private final List<Input> inputs = new ArrayList<>();
    private final List<OutputFile> outputs = new ArrayList<>();

    /** Declares inputs that no output may replace. */
    public OutputGuard protect(Collection<Path> files) throws FileException {
        for (Path file : files) {
            add(new Input(file, Optional.empty()));
        }
        return this;
    }

    /** Declares an input that only an output of its own type may replace, as when a scene is saved in place. */
    public OutputGuard protect(Path file, FileType type) throws FileException {
        add(new Input(file, Optional.of(type)));
        return this;
    }

    private void add(Input input) throws FileException {
        inputs.add(input);
        for (OutputFile output : outputs) {
            requireNotInput(output, input);
        }
    }

    /** Declares an output, or throws if it is refused. Nothing is written yet. */
    public OutputFile output(Path file, FileType type) throws FileException {
        OutputFile output = new OutputFile(this, file, type, false);
        verify(output);
        for (OutputFile other : outputs) {
            Path real = resolve(file);
            Path otherReal = resolve(other.path());
            if (isSameFile(file, other.path()) || real.startsWith(otherReal) || otherReal.startsWith(real)) {
                throw rejection(
                        file,
                        other.type().phrase() + " is to be saved as " + other.path() + ", and " + type.phrase()
                                + " cannot go there too");
            }
        }
        outputs.add(output);
        return output;
    }

    /** Refuses a path for a folder of outputs if it leads to a file. The folder need not exist yet. */
    public static void requireUsableAsFolder(Path folder) throws FileException {
        Path real = resolve(folder);
        if (Files.exists(real) && !Files.isDirectory(real)) {
            throw rejection(folder, "it is a file, and a folder is needed there");
        }
    }

    /**
     * Checks an output against the disk as it is now, and returns the real path to write to. It runs again just before
     * each write, because the disk may have changed during the work.
     */
    Path verify(OutputFile output) throws FileException {
        Path file = output.path();
        // The link /dev/stdout may have no real path, so the path as given is tested first.
        Path real = Files.exists(file) && !Files.isRegularFile(file) ? file : resolve(file);
        boolean exists = Files.exists(real);
        if (exists && !Files.isRegularFile(real)) {
            throw FileException.of(
                    file,
                    "it cannot be saved: " + (Files.isDirectory(real) ? "a folder" : "a device") + " has that name.");
        }
        requireNoOtherType(output, real);
        requireNoFileAsFolder(file, real);
        for (Input input : inputs) {
            requireNotInput(output, input);
        }
        if (exists && !Files.isWritable(real)) {
            throw FileException.of(
                    file, "it cannot be saved: the file is read-only. Check it out, or save under another name.");
        }
        return real;
    }

    private static void requireNoOtherType(OutputFile output, Path real) throws FileException {
        Optional<FileType> byName = FileType.ofName(real).or(() -> FileType.ofName(output.path()));
        Optional<FileType> existing;
        try {
            existing = Files.exists(real) ? FileTypeDetector.detect(real, byName) : Optional.empty();
        } catch (IOException failure) {
            throw FileException.of(output.path(), "read, to see what saving would replace", failure);
        }
        if (existing.filter(type -> type.isSceneOrLevel() && type != output.type())
                .isPresent()) {
            throw rejection(
                    output.path(),
                    (Files.isSymbolicLink(output.path()) ? "it is a link to " + real + ", " : "it is ")
                            + existing.get().phrase() + ", and " + output.type().phrase() + " would replace it");
        }
        // In "check --junit *.scene.json", the first scene was not meant as the report, even if it is missing or empty.
        if (existing.isEmpty()
                && output.type() == FileType.JUNIT_REPORT
                && byName.equals(Optional.of(FileType.SCENE))) {
            throw rejection(
                    output.path(),
                    "it has the name of a scene, but would be " + output.type().phrase());
        }
    }

    private static void requireNoFileAsFolder(Path file, Path real) throws FileException {
        Path ancestor = real.getParent();
        while (ancestor != null && !Files.exists(ancestor)) {
            ancestor = ancestor.getParent();
        }
        if (ancestor != null && !Files.isDirectory(ancestor)) {
            throw FileException.of(file, "it cannot be saved: " + ancestor + " is a file, not a folder.");
        }
    }

    private static void requireNotInput(OutputFile output, Input input) throws FileException {
        if (!input.replaceableBy.equals(Optional.of(output.type())) && isSameFile(output.path(), input.path)) {
            throw rejection(
                    output.path(),
                    (output.path().equals(input.path) ? "it is an input" : "it is the input " + input.path) + ", and "
                            + output.type().phrase() + " would replace it");
        }
    }

    private static FileException rejection(Path file, String cause) {
        return FileException.of(file, cause + ". Choose another name.");
    }

    /** Whether two paths lead to one file, which need not exist yet. */
    public static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(resolve(a, MAX_LINKS), resolve(b, MAX_LINKS));
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    private static Path resolve(Path file) throws FileException {
        try {
            return resolve(file, MAX_LINKS);
        } catch (IOException failure) {
            throw FileException.of(file, "saved", failure);
        }
    }

    /**
     * Like {@link Path#toRealPath}, but the file need not exist. A path may still lead to an existing file through a
     * missing folder and {@code ..}, or to a missing file through a link.
     */
    private static Path resolve(Path file, int linksLeft) throws IOException {
        Path absolute = file.toAbsolutePath();
        if (Files.exists(absolute)) {
            return absolute.toRealPath();
        }
        Path parent = absolute.getParent();
        if (parent == null) {
            return absolute;
        }
        Path inRealFolder = resolve(parent, linksLeft)
                .resolve(requireNonNull(absolute.getFileName()))
                .normalize();
        if (!Files.isSymbolicLink(inRealFolder)) {
            return Files.exists(inRealFolder) ? inRealFolder.toRealPath() : inRealFolder;
        }
        if (linksLeft == 0) {
            throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
        }
        return resolve(inRealFolder.resolveSibling(Files.readSymbolicLink(inRealFolder)), linksLeft - 1);
    }
}
