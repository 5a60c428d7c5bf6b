package dev.sightline.io.recovery;

import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The folder of autosave files. Each running editor has one file, named after its process id and start time, so that
 * other editors leave it alone.
 */
public final class RecoveryFolder {
    private static final Pattern NAME = Pattern.compile("(\\d{1,18})-(\\d{1,18})" + Pattern.quote(SceneFile.EXTENSION));

    /** Different processes compute slightly different start times for the same process. */
    private static final long START_TOLERANCE_MILLIS = 5000;

    private final Path folder;
    private final Path ownFile;

    public RecoveryFolder(Path folder) {
        this.folder = folder;
        ownFile = folder.resolve(
                ProcessHandle.current().pid() + "-" + startMillis(ProcessHandle.current()) + SceneFile.EXTENSION);
    }

    private static long startMillis(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }

    public void save(AutosaveFile autosave) throws FileException {
        autosave.write(ownFile);
    }

    public void clear() throws FileException {
        discard(ownFile);
    }

    public static void discard(Path autosave) throws FileException {
        try {
            Files.deleteIfExists(autosave);
            Path meshes = AutosaveFile.meshesBeside(autosave);
            if (Files.isDirectory(meshes)) {
                try (Stream<Path> all = Files.walk(meshes)) {
                    for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(each);
                    }
                }
            }
        } catch (IOException failure) {
            throw FileException.of(autosave, "deleted", failure);
        }
    }

    /** The autosave files whose editor is no longer running. */
    public List<Path> orphans() throws FileException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(RecoveryFolder::isOrphan).sorted().toList();
        } catch (IOException failure) {
            throw FileException.of(folder, "read", failure);
        }
    }

    /** The start time distinguishes an editor from a later process that reuses its process id. */
    private static boolean isOrphan(Path file) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        return name.matches()
                && ProcessHandle.of(Long.parseLong(name.group(1)))
                        .filter(process ->
                                Math.abs(startMillis(process) - Long.parseLong(name.group(2))) < START_TOLERANCE_MILLIS)
                        .isEmpty();
    }
}
