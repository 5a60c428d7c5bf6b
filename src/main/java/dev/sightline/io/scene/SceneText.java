package dev.sightline.io.scene;

import dev.sightline.io.FileException;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;

/** Converts a scene to and from text that belongs to no folder, such as the clipboard's. Its paths are absolute. */
public final class SceneText {
    private static final Set<ValueType.TextKind> PATHS = Set.of(ValueType.TextKind.PATH);

    private SceneText() {}

    /** The scene's paths are relative to {@code folder}. */
    public static String of(Scene scene, Path folder) {
        StringBuilder text = new StringBuilder();
        try {
            SceneWriter.write(withAbsolutePaths(scene, folder), text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static Scene withAbsolutePaths(Scene scene, Path folder) {
        return PartWalker.mapText(scene, PATHS, path -> {
            try {
                return folder.resolve(path).normalize().toString().replace('\\', '/');
            } catch (InvalidPathException notOnThisSystem) {
                return path;
            }
        });
    }

    /** The result's paths are relative to {@code folder}. */
    public static Scene read(String name, String text, Path folder) throws FileException {
        return SceneFile.rebased(
                SceneReader.read(name, () -> new StringReader(text)).scene(), folder, folder);
    }
}
