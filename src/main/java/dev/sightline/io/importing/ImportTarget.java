package dev.sightline.io.importing;

import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Source;
import dev.sightline.scene.SourceMapping;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * Where an imported scene goes.
 *
 * @param folder what the scene's paths are relative to
 * @param earlier the scene that the import is to bring up to date
 */
public record ImportTarget(Path file, Path folder, Optional<Scene> earlier) {
    public static ImportTarget fresh(Path file) {
        return new ImportTarget(file, SceneFile.folderOf(file), Optional.empty());
    }

    String meshFolder() {
        return pathTo(file.resolveSibling(SceneFile.stemOf(file) + ".meshes"));
    }

    String pathTo(Path other) {
        Path real = SceneFile.folderOf(other.toAbsolutePath().normalize())
                .resolve(String.valueOf(other.toAbsolutePath().normalize().getFileName()));
        // Between drives there is no relative path.
        return (Objects.equals(real.getRoot(), folder.getRoot()) ? folder.relativize(real) : real)
                .toString()
                .replace('\\', '/');
    }

    /** Where a path of the earlier scene's source leads, if it has that path and this system can use it. */
    public Optional<Path> earlierPath(Field<Source, String> field) {
        try {
            return earlier.flatMap(scene -> scene.written(Scene.SOURCE))
                    .flatMap(source -> source.written(field))
                    .map(path -> folder.resolve(path).normalize());
        } catch (InvalidPathException notOnThisSystem) {
            return Optional.empty();
        }
    }

    public SourceMapping earlierMapping() {
        return earlier.flatMap(scene -> scene.written(Scene.SOURCE))
                .map(Source::mapping)
                .orElse(SourceMapping.SCHEMA.blank());
    }
}
