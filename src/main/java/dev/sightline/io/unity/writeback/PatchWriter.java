package dev.sightline.io.unity.writeback;

import dev.sightline.io.AtomicFile;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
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
record PatchWriter(UnityScene scene, List<FilePatch> patches) {
    static FileException changedSinceImportError(Path file) {
        return FileException.of(
                file,
                "it has changed since it was imported, so nothing was replaced. Import it again first, or write a copy.");
    }

    /**
     * Writes the patched files as copies. Without {@code out}, each copy goes beside its original as "Name (tuned)". If
     * {@code out} is a .unity file, it is the scene's copy, and copies of prefabs go beside it. If it is a folder, the
     * copies get the same relative paths as the originals have in the project.
     */
    List<Path> writeCopies(Optional<Path> out) throws FileException {
        List<Path> written = new ArrayList<>();
        for (FilePatch patch : patches) {
            Path copy = copyPath(patch, out);
            if (scene.digests().keySet().stream().anyMatch(original -> isSameFile(original.path(), copy))) {
                throw FileException.of(
                        copy,
                        "a copy cannot take the place of its original. Choose another name, or choose to replace the file, which keeps a backup.");
            }
            written.add(copy);
        }
        for (int i = 0; i < patches.size(); i++) {
            write(written.get(i), patches.get(i).bytes());
        }
        return written;
    }

    private Path copyPath(FilePatch patch, Optional<Path> out) {
        Path original = patch.path().toAbsolutePath().normalize();
        String name = String.valueOf(original.getFileName());
        IntFunction<String> tunedName =
                number -> name.replaceFirst("(?=\\.[^.]*$)", " (tuned" + (number == 1 ? "" : " " + number) + ")");
        if (out.isEmpty()) {
            return unusedPath(original, tunedName);
        }
        if (out.get().toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(unity|prefab|asset)")) {
            boolean sameKind = out.get().toString().endsWith(name.substring(name.lastIndexOf('.')));
            return patch.file().equals(scene.file()) || (patches.size() == 1 && sameKind)
                    ? out.get()
                    : unusedPath(out.get(), tunedName);
        }
        return original.startsWith(scene.project().root())
                ? out.get().resolve(scene.project().root().relativize(original))
                : out.get().resolve(name);
    }

    private static Path unusedPath(Path sibling, IntFunction<String> name) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> sibling.resolveSibling(name.apply(number)))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isSameFile(Path original, Path copy) {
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
    List<Path> replace() throws FileException {
        for (FilePatch patch : patches) {
            if (!Digest.of(InputLimits.readAllBytes(patch.path(), 2))
                    .equals(patch.file().digest())) {
                throw changedSinceImportError(patch.path());
            }
            if (!Files.isWritable(patch.path())) {
                throw FileException.of(
                        patch.path(), "it is read-only, so nothing was replaced. Check it out, or write a copy.");
            }
        }
        List<Path> backups = new ArrayList<>();
        for (FilePatch patch : patches) {
            backups.add(unusedPath(
                    patch.path(),
                    number -> patch.path().getFileName() + ".backup" + (number == 1 ? "" : number) + "~"));
            write(
                    backups.get(backups.size() - 1),
                    patch.file().text().getBytes(patch.file().charset()));
        }
        for (FilePatch patch : patches) {
            write(patch.path(), patch.bytes());
        }
        return backups;
    }

    private static void write(Path file, byte[] bytes) throws FileException {
        AtomicFile.write(file, out -> out.write(bytes));
    }
}
