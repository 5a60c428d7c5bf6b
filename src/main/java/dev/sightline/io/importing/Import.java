package dev.sightline.io.importing;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.AtomicFile;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A level from another program, ready to be saved as a scene.
 *
 * @param meshes by the paths that the scene names them with
 * @param skipped what was left out
 */
public record Import(Scene scene, Map<String, Mesh> meshes, List<Skipped> skipped) {
    /** The layers of an imported level, ready for guards to be added. */
    static final List<String> LAYERS = List.of("Default", "Wall", "Player", "Enemy");

    public record Skipped(String item, String reason) {}

    /** Reads a level and writes it as a scene, with its meshes in a folder beside it. */
    public static Import convert(Path source, Path sceneFile) throws FileRefusal {
        String name = String.valueOf(source.getFileName()).toLowerCase(Locale.ROOT);
        if (!name.endsWith(".obj") && !name.endsWith(".map")) {
            throw FileRefusal.of(
                    source,
                    "this kind of file cannot be imported. Export the level as OBJ (.obj), or give a Moving AI map (.map).");
        }
        if (source.toAbsolutePath()
                .normalize()
                .equals(sceneFile.toAbsolutePath().normalize())) {
            throw FileRefusal.of(
                    sceneFile, "the scene would replace the level that it is made from. Choose another name.");
        }
        Import level = name.endsWith(".map")
                ? MapImport.read(source)
                : ObjImport.read(source, SceneFile.stemOf(sceneFile) + ".meshes");
        level.save(source, sceneFile);
        return level;
    }

    private void save(Path source, Path sceneFile) throws FileRefusal {
        if (scene.entities().size() > Scene.MAX_ENTITIES) {
            throw FileRefusal.overLimit(
                    source, "it has more than the limit of " + Phrases.count(Scene.MAX_ENTITIES, "object") + ".");
        }
        Level level = Level.of(scene, meshes);
        if (level.beyondLimit().isPresent()) {
            throw FileRefusal.overLimit(
                    source,
                    "it reaches beyond the limit of 100 km from the origin. Export it in metres, near the origin.");
        }
        Path folder = SceneFile.folderOf(sceneFile);
        for (Map.Entry<String, Mesh> mesh : meshes.entrySet()) {
            AtomicFile.write(folder.resolve(mesh.getKey()), out -> out.write(ObjFile.toBytes(mesh.getValue())));
        }
        SceneFile.save(level, folder, sceneFile);
    }
}
