package dev.sightline.ui.files;

import dev.sightline.io.FileException;
import dev.sightline.io.FileStamp;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.Optional;

/** A scene that has been read, with its file as it was at the time. */
record OpenedScene(SceneFile scene, Optional<Path> file, Optional<FileStamp> stamp, Optional<Sample> sample) {
    OpenedScene(SceneFile scene, Optional<Path> file, Optional<FileStamp> stamp) {
        this(scene, file, stamp, Optional.empty());
    }

    static OpenedScene from(Sample sample) throws FileException {
        return new OpenedScene(sample.open(), Optional.empty(), Optional.empty(), Optional.of(sample));
    }

    /** The file is stamped before it is read, so that a change made during the read is noticed. */
    static OpenedScene from(Path file) throws FileException {
        Optional<FileStamp> stamp = FileStamp.of(file);
        return new OpenedScene(SceneFile.open(file), Optional.of(file), stamp);
    }

    /** Returns this with its mesh paths relative to another folder, as those of a document are after Save as. */
    OpenedScene relativeTo(Path folder) throws FileException {
        if (scene.meshes().folder().equals(folder)) {
            return this;
        }
        Scene rebased = SceneFile.rebased(scene.level().scene(), scene.meshes().folder(), folder);
        MeshCache meshes = MeshCache.empty(folder).withMeshesFor(rebased, "The scene");
        Level level = Level.of(rebased, meshes.loaded());
        return new OpenedScene(new SceneFile(level, GridTimeline.of(level), meshes, scene.hadComments()), file, stamp);
    }
}
