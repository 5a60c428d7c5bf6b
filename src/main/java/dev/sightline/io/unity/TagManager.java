package dev.sightline.io.unity;

import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the names of a project's layers from its settings. */
public final class TagManager {
    public static final List<String> BUILT_IN_LAYERS =
            List.of("Default", "TransparentFX", "Ignore Raycast", "", "Water", "UI");

    private TagManager() {}

    /** The layer names by layer number, with an empty string for a layer that has none. */
    static List<String> layerNames(UnityProject project, List<SkippedItem> skipped) {
        Path settings = project.root().resolve("ProjectSettings").resolve("TagManager.asset");
        String reason =
                "ProjectSettings/TagManager.asset was not found or cannot be read, so layers go by their numbers. Import the scene from inside its project.";
        try {
            UnityFile manager = UnityFile.read(settings, Progress.NONE);
            UnityDocument first = manager.documents().iterator().next();
            Map<String, Property> read = manager.readFully(first, Set.of("layers"));
            if (read.containsKey("layers.Array.data[0]")) {
                return IntStream.range(0, Scene.MAX_LAYERS)
                        .mapToObj(i -> read.getOrDefault("layers.Array.data[" + i + "]", Property.of(""))
                                .text())
                        .toList();
            }
        } catch (FileException unreadable) {
            reason = Files.exists(settings)
                    ? project.relativeMessage(unreadable) + " Until then, layers go by their numbers."
                    : reason;
        }
        skipped.add(new SkippedItem("The names of the layers", reason));
        return IntStream.range(0, Scene.MAX_LAYERS)
                .mapToObj(i -> i < BUILT_IN_LAYERS.size() ? BUILT_IN_LAYERS.get(i) : "")
                .toList();
    }
}
