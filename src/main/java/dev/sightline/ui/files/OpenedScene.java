package dev.sightline.ui.files;

import dev.sightline.io.FileException;
import dev.sightline.io.FileStamp;
import dev.sightline.io.scene.SceneFile;
import java.nio.file.Path;
import java.util.Optional;

/** A scene that has been read, with its file as it was at the time. */
record OpenedScene(SceneFile scene, Optional<Path> file, Optional<FileStamp> stamp) {
    /** Stamped first, so that a change made while it is read still counts as one. */
    static OpenedScene from(Path file) throws FileException {
        Optional<FileStamp> stamp = FileStamp.of(file);
        return new OpenedScene(SceneFile.open(file), Optional.of(file), stamp);
    }
}
