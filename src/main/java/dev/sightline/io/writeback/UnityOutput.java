package dev.sightline.io.writeback;

import dev.sightline.io.AtomicFile;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.text.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Writes patched Unity files to disk, as copies or over the originals. */
record UnityOutput(UnityScene scene, List<FileChange> changes) {
    static FileRefusal changed(Path file) {
        return FileRefusal.of(
                file,
                "it has changed since it was imported, so nothing was replaced. Import it again first, or write a copy.");
    }

    /**
     * Writes the patched files as copies. Without {@code out}, each copy goes beside its original as "Name (tuned)". If
     * {@code out} is a .unity file, it is the scene's copy, and copies of prefabs go beside it. If it is a folder, the
     * copies get the same relative paths as the originals have in the project.
     */
    List<Path> copies(Optional<Path> out) throws FileRefusal {
        List<Path> written = new ArrayList<>();
        for (FileChange change : changes) {
            Path copy = copyOf(change, out);
            if (scene.digests().keySet().stream().anyMatch(original -> isSame(original.path(), copy))) {
                throw FileRefusal.of(
                        copy,
                        "a copy cannot take the place of its original. Choose another name, or choose to replace the file, which keeps a backup.");
            }
            written.add(copy);
        }
        for (int i = 0; i < changes.size(); i++) {
            write(written.get(i), changes.get(i).bytes());
        }
        return written;
    }

    private Path copyOf(FileChange change, Optional<Path> out) {
        Path original = change.path().toAbsolutePath().normalize();
        String name = String.valueOf(original.getFileName());
        IntFunction<String> tuned =
                number -> name.replaceFirst("(?=\\.[^.]*$)", " (tuned" + (number == 1 ? "" : " " + number) + ")");
        if (out.isEmpty()) {
            return unused(original, tuned);
        }
        if (out.get().toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(unity|prefab|asset)")) {
            boolean sameKind = out.get().toString().endsWith(name.substring(name.lastIndexOf('.')));
            return change.file().equals(scene.file()) || (changes.size() == 1 && sameKind)
                    ? out.get()
                    : unused(out.get(), tuned);
        }
        return original.startsWith(scene.project().root())
                ? out.get().resolve(scene.project().root().relativize(original))
                : out.get().resolve(name);
    }

    private static Path unused(Path beside, IntFunction<String> name) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> beside.resolveSibling(name.apply(number)))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isSame(Path original, Path copy) {
        try {
            return Files.exists(copy) && Files.isSameFile(original, copy);
        } catch (IOException unknown) {
            return true;
        }
    }

    /**
     * Replaces the originals and returns the backups. Every file is checked and backed up before any is replaced. A
     * backup's name ends in a tilde, so that Unity ignores it.
     */
    List<Path> replace() throws FileRefusal {
        for (FileChange change : changes) {
            if (!Digest.of(Limits.readAllBytes(change.path(), 2))
                    .equals(change.file().digest())) {
                throw changed(change.path());
            }
            if (!Files.isWritable(change.path())) {
                throw FileRefusal.of(
                        change.path(), "it is read-only, so nothing was replaced. Check it out, or write a copy.");
            }
        }
        List<Path> backups = new ArrayList<>();
        for (FileChange change : changes) {
            backups.add(unused(
                    change.path(),
                    number -> change.path().getFileName() + ".backup" + (number == 1 ? "" : number) + "~"));
            write(
                    backups.get(backups.size() - 1),
                    change.file().text().getBytes(change.file().charset()));
        }
        for (FileChange change : changes) {
            write(change.path(), change.bytes());
        }
        return backups;
    }

    private static void write(Path file, byte[] bytes) throws FileRefusal {
        AtomicFile.write(file, out -> out.write(bytes));
    }
}
