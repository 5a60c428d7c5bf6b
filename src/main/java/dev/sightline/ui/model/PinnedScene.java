package dev.sightline.ui.model;

import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The scene that edits are compared with, which the window calls the baseline. It is never edited or saved.
 *
 * @param source its grids belong to the thread that draws it, so any other work builds its own from {@link #level()}
 * @param file the file that it was read from, unless it was pinned from the open scene
 */
public record PinnedScene(String name, SceneFile source, Optional<Path> file, DisplayNames names) {
    public PinnedScene(String name, SceneFile source, Optional<Path> file) {
        this(name, source, file, DisplayNames.of(source.level()));
    }

    public Level level() {
        return source.level();
    }

    public PinnedScene named(String newName) {
        return new PinnedScene(newName, source, file, names);
    }
}
