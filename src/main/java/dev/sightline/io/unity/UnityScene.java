package dev.sightline.io.unity;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Skipped;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Unity scene with everything that it needs from its project. After it is read, it never touches the disk. */
public final class UnityScene {
    /** The key of the scene's own file in {@link #digests()}, where other files have their guids. */
    private static final String SCENE_KEY = "scene";

    private static final long SETTINGS_ID = 11_400_000;
    private static final long LARGEST_SETTINGS = 1 << 18;

    private final UnityFile file;
    private final UnityProject project;
    private final UnityHierarchy hierarchy;
    private final List<String> layerNames;
    private final Map<String, List<GameObject>> byTag = new HashMap<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final Map<UnityObject, Mesh> meshes = new HashMap<>();
    private final Map<Reference, Optional<UnityObject>> settings = new HashMap<>();

    private UnityScene(Path path, Optional<Path> projectFolder, Progress progress) throws FileRefusal {
        file = UnityFile.read(path, progress.stage(0, 0.5));
        double[] reached = {0.5};
        // Assets are read on demand and report only to check for cancellation, so keep progress from going back.
        Progress rising = share -> {
            reached[0] = Math.max(reached[0], share);
            progress.report(reached[0]);
        };
        project = new UnityProject(path, projectFolder, share -> rising.report(0));
        layerNames = project.layerNames(skipped);
        hierarchy = new UnityHierarchy(
                path, new Expansion(project, path, rising.stage(0.5, 0.8), skipped).expand(file), skipped);
        ColliderMeshes finder = new ColliderMeshes(project, path, skipped);
        for (int i = 0; i < objects().size(); i++) {
            rising.report(0.8 + 0.2 * i / objects().size());
            GameObject object = objects().get(i);
            byTag.computeIfAbsent(object.tag(), tag -> new ArrayList<>()).add(object);
            for (UnityObject collider : object.components(ClassIds.MESH_COLLIDER)) {
                finder.of(collider, object).ifPresent(mesh -> meshes.put(collider, mesh));
            }
            for (UnityObject script : object.components(ClassIds.SCRIPT)) {
                readSettings(script);
            }
        }
    }

    public static UnityScene read(Path path, Optional<Path> project, Progress progress) throws FileRefusal {
        try {
            return new UnityScene(path, project, progress);
        } catch (OutOfMemoryError estimatesWereLow) {
            throw FileRefusal.outOfMemory(path);
        }
    }

    /** Reads the ScriptableObjects that a script refers to, since scripts often keep their settings in one. */
    private void readSettings(UnityObject script) throws FileRefusal {
        for (String path : script.paths()) {
            Reference reference = script.pointer(path);
            if (reference.fileId() == SETTINGS_ID && !path.contains("[") && !settings.containsKey(reference)) {
                Optional<Path> asset = project.ownAsset(reference.guid())
                        .filter(found -> found.toString().endsWith(".asset")
                                && found.toFile().length() < LARGEST_SETTINGS);
                settings.put(reference, asset.flatMap(found -> settingsIn(reference.guid(), found)));
            }
        }
    }

    private Optional<UnityObject> settingsIn(String guid, Path asset) {
        try {
            UnityFile holder = project.file(guid, asset);
            return holder.document(SETTINGS_ID).map(new Scope(Optional.of(holder))::add);
        } catch (FileRefusal unreadable) {
            // Most such assets have nothing to do with sight. A mapping that needs one reports a missing field.
            return Optional.empty();
        }
    }

    public UnityFile file() {
        return file;
    }

    public UnityProject project() {
        return project;
    }

    /** All GameObjects, each parent before its children. */
    public List<GameObject> objects() {
        return hierarchy.parentsFirst;
    }

    /** The GameObject that a reference points to, directly or through one of its components. */
    public Optional<GameObject> follow(UnityObject from, String path) {
        return from.follow(path).map(hierarchy.owners::get);
    }

    public List<GameObject> tagged(String tag) {
        return byTag.getOrDefault(tag, List.of());
    }

    /** The ScriptableObject that a reference points to. */
    public Optional<UnityObject> settings(UnityObject from, String path) {
        return settings.getOrDefault(from.pointer(path), Optional.empty());
    }

    public Optional<Mesh> meshOf(UnityObject collider) {
        return Optional.ofNullable(meshes.get(collider));
    }

    /** The layer names by layer number, with an empty string for a layer that has none. */
    public List<String> layerNames() {
        return layerNames;
    }

    public List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    /** For each text file that was read, its guid and a digest of its bytes, as {@code guid=digest}. */
    public Map<UnityFile, String> digests() {
        Map<UnityFile, String> digests = new LinkedHashMap<>(Map.of(file, SCENE_KEY + "=" + file.digest()));
        project.files().forEach((guid, asset) -> digests.put(asset, guid + "=" + asset.digest()));
        return digests;
    }
}
