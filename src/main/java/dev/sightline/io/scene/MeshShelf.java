package dev.sightline.io.scene;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.gltf.GltfFile;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The loaded meshes of a scene, keyed by their paths as the scene gives them. A path in neither map is a missing file.
 * Immutable.
 *
 * @param folder the folder that the paths are relative to
 * @param unreadable why each damaged or unsupported file could not be read
 */
public record MeshShelf(Path folder, Map<String, Mesh> loaded, Map<String, String> unreadable) {

    public static MeshShelf empty(Path folder) {
        return new MeshShelf(folder, Map.of(), Map.of());
    }

    /** Returns this cache plus every other mesh that the scene refers to and that can be found. */
    public MeshShelf stockedFor(Scene scene, Object sceneName) throws FileRefusal {
        Map<String, Mesh> meshes = new HashMap<>(loaded);
        Map<String, String> faults = new HashMap<>(unreadable);
        long triangles = 0;
        for (Entity entity : scene.entities()) {
            String file =
                    entity.written(Entity.COLLIDER).flatMap(Collider::meshFile).orElse(null);
            if (file != null && !meshes.containsKey(file) && !faults.containsKey(file)) {
                load(file, meshes, faults);
            }
            Mesh mesh = meshes.get(file);
            triangles += mesh == null ? 0 : mesh.triangleCount();
            Limits.requireTriangles(sceneName, triangles);
        }
        return meshes.size() == loaded.size() && faults.size() == unreadable.size()
                ? this
                : new MeshShelf(folder, Map.copyOf(meshes), Map.copyOf(faults));
    }

    private void load(String file, Map<String, Mesh> meshes, Map<String, String> faults) throws FileRefusal {
        try {
            Path path = folder.resolve(file);
            if (Files.exists(path)) {
                meshes.put(
                        file,
                        GltfFile.handles(path)
                                ? GltfFile.read(path, Progress.UNWATCHED).whole(path)
                                : ObjFile.readWhole(path));
            }
        } catch (InvalidPathException badName) {
            faults.put(file, Phrases.quote(file) + " is not a file name on this system.");
        } catch (FileRefusal refusal) {
            if (refusal.isOverLimit()) {
                throw refusal;
            }
            faults.put(file, refusal.getMessage());
        }
    }
}
