package dev.sightline.io.report;

import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Shortens the paths in a message to their files' names, so that a report says nothing of its author's folders. */
final class PathRedactor {
    /** The folders of a path that begins at a root, a drive, a share or a parent folder. */
    private static final Pattern FOLDERS =
            Pattern.compile("(?<![^\\s\"“(])(?:[A-Za-z]:|\\\\|~|\\.\\.)?[/\\\\](?:[^\\s\"/\\\\]++[/\\\\])++");

    /** The paths that the scene is known to use, the longest first. Unlike others, these may have spaces in them. */
    private final List<String> known;

    PathRedactor(Scene scene, Path folder) {
        known = Stream.concat(
                        SceneFile.referencedFiles(scene, folder).stream()
                                .flatMap(path -> Stream.of(path, path.normalize()))
                                .map(Path::toString),
                        Stream.concat(
                                scene.entities().stream().flatMap(Entity::meshFiles),
                                scene.getIfSet(Scene.SOURCE).map(source -> source.get(ImportSource.FILE)).stream()))
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    static String fileNameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    String redact(String message) {
        String shortened = message;
        for (String path : known) {
            shortened = shortened.replace(path, fileNameOf(path));
        }
        return FOLDERS.matcher(shortened).replaceAll("");
    }
}
