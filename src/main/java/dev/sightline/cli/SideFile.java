package dev.sightline.cli;

import dev.sightline.io.scene.SceneFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Guards the options that write a report or a picture. */
final class SideFile {
    private SideFile() {}

    /** A wildcard after the option would otherwise have it write over the first of the scenes. */
    static void requireNoScene(String option, @Nullable Path file, List<Path> scenes) throws BadUsage {
        if (file != null
                && (file.toString().toLowerCase(Locale.ROOT).endsWith(SceneFile.EXTENSION)
                        || scenes.stream()
                                .anyMatch(scene -> scene.toAbsolutePath()
                                        .normalize()
                                        .equals(file.toAbsolutePath().normalize())))) {
            throw new BadUsage(
                    option + " names the scene " + file + ", which it would replace. Give it a file of its own.");
        }
    }
}
