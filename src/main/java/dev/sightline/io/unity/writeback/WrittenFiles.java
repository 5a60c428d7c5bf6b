package dev.sightline.io.unity.writeback;

import dev.sightline.io.FileException;
import dev.sightline.task.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The files that writing back has written, and the backups of what they replaced. */
public record WrittenFiles(List<Path> files, List<Path> backups) {
    public static final WrittenFiles NONE = new WrittenFiles(List.of(), List.of());

    /**
     * The error for work that stopped after writing these files. It gives the cause and every file in full, so that
     * the user can finish or undo the work by hand.
     */
    public FileException stoppedBy(Throwable cause, List<Path> unwritten) {
        return FileException.withMessage(
                Failure.of(cause).message()
                        + (files.isEmpty() ? "\nNo file was changed." : section("Already written", files))
                        + section("Not written", unwritten)
                        + section("The old contents are kept in", backups),
                cause);
    }

    private static String section(String heading, List<Path> paths) {
        return paths.isEmpty()
                ? ""
                : paths.stream().map(path -> "\n  " + path).collect(Collectors.joining("", "\n" + heading + ":", ""));
    }
}
