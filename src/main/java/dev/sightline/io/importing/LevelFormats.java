package dev.sightline.io.importing;

import dev.sightline.io.FileException;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.model.ModelFormat;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of level that can be imported, and the reader for each. */
public final class LevelFormats {
    public static final List<String> EXTENSIONS = Stream.concat(
                    Stream.of("unity", "prefab", "map"),
                    Stream.of(ModelFormat.values()).flatMap(format -> format.extensions.stream()))
            .toList();

    private LevelFormats() {}

    public static boolean isLevel(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return EXTENSIONS.stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    /** Reads a level by its extension. {@code project} is the Unity project's folder, for a scene outside it. */
    public static ImportableLevel read(Path file, Optional<Path> project, Progress progress) throws FileException {
        return read(file, project, List.of(), progress);
    }

    /** Also reads the other scenes of a Unity level, given as a mapping gives them. Other formats have none. */
    public static ImportableLevel read(Path file, Optional<Path> project, List<String> otherScenes, Progress progress)
            throws FileException {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "unity", "prefab" -> UnityLevel.read(file, project, otherScenes, progress);
            case "map" -> MovingAiLevel.read(file);
            default -> {
                if (ModelFormat.of(file).isEmpty()
                        && ModelFormat.nativeProgram(file).isEmpty()) {
                    throw FileException.of(
                            file,
                            "this kind of file cannot be imported. Give a Unity scene (.unity) or a Moving AI map (.map), or export the level as FBX (.fbx), glTF (.gltf, .glb) or OBJ (.obj).");
                }
                yield new ModelLevel(file, ModelFormat.require(file).read(file, progress));
            }
        };
    }
}
