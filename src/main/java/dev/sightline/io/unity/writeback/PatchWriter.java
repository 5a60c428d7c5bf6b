package dev.sightline.io.unity.writeback;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.InputLimits;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.task.Progress;
import dev.sightline.text.Digest;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Writes patched Unity files to disk, as copies or over the originals. */
record PatchWriter(UnityLevel level, List<FilePatch> patches) {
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
    WrittenFiles writeCopies(Optional<Path> out) throws FileException {
        OutputGuard guard = new OutputGuard().protect(level.files());
        List<OutputFile> copies = new ArrayList<>();
        for (FilePatch patch : patches) {
            copies.add(guard.output(copyPath(patch, out, pathsOf(copies)), typeOf(patch))
                    .withBackup());
        }
        return write(copies, false, Progress.NONE);
    }

    /** Refuses a path for the copies that is wrong whatever the edits are, without reading the level. */
    static void checkCopyPath(Path out, Optional<Path> levelFile) throws FileException {
        Optional<FileType> type = unityTypeOf(out);
        if (type.isPresent()) {
            new OutputGuard().protect(levelFile.stream().toList()).output(out, type.get());
        } else {
            OutputGuard.requireUsableAsFolder(out);
        }
    }

    private static Optional<FileType> unityTypeOf(Path file) {
        return FileType.ofName(file).filter(FileType::holdsUnityObjects);
    }

    private static FileType typeOf(FilePatch patch) {
        return unityTypeOf(patch.path()).orElse(FileType.UNITY_ASSET);
    }

    private Path copyPath(FilePatch patch, Optional<Path> out, List<Path> taken) {
        UnityScene scene = level.scene();
        Path original = patch.path().toAbsolutePath().normalize();
        String name = String.valueOf(original.getFileName());
        IntFunction<String> tunedName =
                number -> name.replaceFirst("(?=\\.[^.]*$)", " (tuned" + (number == 1 ? "" : " " + number) + ")");
        if (out.isEmpty()) {
            return unusedPath(original, tunedName, taken);
        }
        if (unityTypeOf(out.get()).isPresent()) {
            boolean sameKind = unityTypeOf(out.get()).equals(unityTypeOf(original));
            return patch.file().equals(scene.file()) || (patches.size() == 1 && sameKind)
                    ? out.get()
                    : unusedPath(out.get(), tunedName, taken);
        }
        return original.startsWith(scene.project().root())
                ? out.get().resolve(scene.project().root().relativize(original))
                : out.get().resolve(name);
    }

    private static Path unusedPath(Path sibling, IntFunction<String> name, List<Path> taken) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> sibling.resolveSibling(name.apply(number)))
                .filter(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !taken.contains(path))
                .findFirst()
                .orElseThrow();
    }

    /** Replaces the originals. Every file is checked and backed up before any is replaced. */
    WrittenFiles replace(Progress progress) throws FileException {
        OutputGuard guard = new OutputGuard();
        List<OutputFile> originals = new ArrayList<>();
        for (FilePatch patch : patches) {
            if (!Digest.of(InputLimits.readAllBytes(patch.path()))
                    .equals(patch.file().digest())) {
                throw changedSinceImportError(patch.path());
            }
            if (!Files.isWritable(patch.path())) {
                throw FileException.of(
                        patch.path(), "it is read-only, so nothing was replaced. Check it out, or write a copy.");
            }
            originals.add(guard.output(patch.path(), typeOf(patch)));
        }
        return write(originals, true, progress);
    }

    /** Writes each patch to its output. If that stops halfway, the error says how far it got. */
    private WrittenFiles write(List<OutputFile> outputs, boolean backUpFirst, Progress progress) throws FileException {
        int done = 0;
        try {
            if (backUpFirst) {
                for (OutputFile output : outputs) {
                    output.backUp();
                }
            }
            for (; done < outputs.size(); done++) {
                progress.report((double) done / outputs.size());
                byte[] bytes = patches.get(done).bytes();
                outputs.get(done).write(out -> out.write(bytes));
            }
        } catch (FileException | RuntimeException | OutOfMemoryError failure) {
            throw written(outputs, done).stoppedBy(failure, pathsOf(outputs.subList(done, outputs.size())));
        }
        return written(outputs, done);
    }

    private static WrittenFiles written(List<OutputFile> outputs, int count) {
        return new WrittenFiles(
                pathsOf(outputs.subList(0, count)),
                outputs.stream().flatMap(output -> output.backup().stream()).toList());
    }

    private static List<Path> pathsOf(List<OutputFile> outputs) {
        return outputs.stream().map(OutputFile::path).toList();
    }
}
