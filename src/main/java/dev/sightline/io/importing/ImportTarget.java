package dev.sightline.io.importing;

import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.ProjectPaths;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.scene.EntityBaseline;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Where an imported scene is saved.
 *
 * @param folder the folder that the scene's paths are relative to
 * @param previous the existing scene that a reimport updates, if any
 */
public record ImportTarget(Path file, Path folder, Optional<Scene> previous) {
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

    /** Resolves a source path of the previous scene. Empty if it is not set or is not valid on this system. */
    public Optional<Path> previousPath(Field<ImportSource, String> field) {
        try {
            return previous.flatMap(scene -> scene.getIfSet(Scene.SOURCE))
                    .flatMap(source -> source.getIfSet(field))
                    .map(path -> folder.resolve(path).normalize());
        } catch (InvalidPathException notOnThisSystem) {
            return Optional.empty();
        }
    }

    /**
     * The project to read a level with. A Unity scene outside any project, such as a copy, uses the project of the
     * previous import.
     */
    public Optional<Path> projectFor(Path level) {
        return ProjectPaths.findRoot(level).isPresent()
                ? Optional.empty()
                : previousPath(ImportSource.PROJECT)
                        .or(() -> previousPath(ImportSource.FILE).flatMap(ProjectPaths::findRoot))
                        .filter(project -> Files.isDirectory(project.resolve("Assets")));
    }

    /**
     * Whether the previous scene was imported from this level, judged by its having the same file name or most of the
     * same Unity objects.
     */
    public boolean wasImportedFrom(ImportableLevel level) {
        if (hasSameName(level.path())) {
            return true;
        }
        Set<String> keys = level instanceof UnityLevel unity
                ? unity.scene().objects().stream().map(GameObject::key).collect(Collectors.toSet())
                : Set.of();
        List<EntityBaseline> known = previous.flatMap(scene -> scene.getIfSet(Scene.SOURCE))
                .map(source -> source.get(ImportSource.OBJECTS))
                .orElse(List.of());
        return 2
                        * known.stream()
                                .filter(object -> keys.contains(object.get(EntityBaseline.KEY)))
                                .count()
                > known.size();
    }

    /** Whether the previous scene was imported from a file of this name. */
    public boolean hasSameName(Path level) {
        return previousPath(ImportSource.FILE).map(Path::getFileName).equals(Optional.ofNullable(level.getFileName()));
    }

    public ImportMapping previousMapping() {
        return previous.flatMap(scene -> scene.getIfSet(Scene.SOURCE))
                .map(ImportSource::mapping)
                .orElse(ImportMapping.SCHEMA.blank());
    }
}
