package dev.sightline.cli;

import dev.sightline.io.scene.SceneFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Validates the options that name an output file for a report or an image. */
final class OutputFileOption {
    private OutputFileOption() {}

    /**
     * Rejects an output path that is a scene. Otherwise a shell wildcard straight after the option would overwrite
     * the first scene that it matches.
     */
    static void requireNotScene(String option, @Nullable Path file, List<Path> scenes) throws UsageException {
        if (file != null
                && (file.toString().toLowerCase(Locale.ROOT).endsWith(SceneFile.EXTENSION)
                        || scenes.stream()
                                .anyMatch(scene -> scene.toAbsolutePath()
                                        .normalize()
                                        .equals(file.toAbsolutePath().normalize())))) {
            throw new UsageException(
                    option + " names the scene " + file + ", which it would replace. Give it a file of its own.");
        }
    }
}
