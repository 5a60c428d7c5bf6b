package dev.sightline.io.unity;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.io.OutputGuard;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the folder of a Unity project, and names files by their paths from it. */
public final class ProjectPaths {
    private ProjectPaths() {}

    /** The root folder of the project that contains a file. */
    public static Optional<Path> findRoot(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        List<Path> candidates = Stream.iterate(absolute.getParent(), Objects::nonNull, Path::getParent)
                .filter(ancestor -> Files.isDirectory(ancestor.resolve("Assets")))
                .toList();
        return candidates.stream()
                .filter(ancestor -> Files.isDirectory(ancestor.resolve("ProjectSettings")))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(ancestor -> absolute.startsWith(ancestor.resolve("Assets")))
                        .reduce((nearer, outer) -> outer));
    }

    static Path rootFor(Path scene, Optional<Path> givenRoot) {
        return givenRoot
                .map(path -> path.toAbsolutePath().normalize())
                .or(() -> findRoot(scene))
                .orElse(requireNonNull(scene.toAbsolutePath().normalize().getParent()));
    }

    /** The paths by which a mapping names the scenes that are to be read with the main one. */
    public static List<String> pathsOfOtherScenes(Path main, Optional<Path> givenRoot, List<Path> scenes)
            throws FileException {
        for (Path scene : scenes) {
            if (givenRoot.isEmpty() && !findRoot(scene).equals(findRoot(main))) {
                throw FileException.of(
                        scene,
                        "it is not in the same Unity project as " + main.getFileName() + ". Import it by itself.");
            }
        }
        return scenes.stream()
                .filter(scene -> !OutputGuard.isSameFile(scene, main))
                .map(scene -> pathFrom(rootFor(main, givenRoot), scene))
                .distinct()
                .toList();
    }

    /** In forward slashes. Between drives there is no relative path. */
    static String pathFrom(Path root, Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return (Objects.equals(absolute.getRoot(), root.getRoot()) ? root.relativize(absolute) : absolute)
                .toString()
                .replace('\\', '/');
    }
}
