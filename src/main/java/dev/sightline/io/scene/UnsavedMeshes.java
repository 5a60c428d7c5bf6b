package dev.sightline.io.scene;

import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.heightmap.HeightmapFile;
import dev.sightline.io.obj.ObjFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import dev.sightline.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Gives files to the meshes that exist only in memory, as those of a recording do until it is saved. */
public final class UnsavedMeshes {
    /** The folder that such a mesh's path names. It is not on any disk. */
    public static final String FOLDER = "(unsaved meshes)";

    private static final String PREFIX = FOLDER + "/";

    private UnsavedMeshes() {}

    /**
     * Writes a level's unsaved meshes into a folder, and returns its scene with paths that lead there.
     *
     * @param meshFolder the folder that the scene's paths are relative to
     */
    public static Scene saveTo(Path folder, Level level, Path meshFolder) throws FileException {
        Map<String, String> paths = new HashMap<>();
        for (Entity entity : level.scene().entities()) {
            for (String path : entity.meshFiles().toList()) {
                Mesh mesh = level.meshes().get(path);
                if (mesh != null && path.startsWith(PREFIX) && !paths.containsKey(path)) {
                    String name = path.substring(PREFIX.length());
                    write(mesh, folder.resolve(name));
                    paths.put(path, SceneFile.rebase(name, folder, meshFolder));
                }
            }
        }
        return paths.isEmpty()
                ? level.scene()
                : PartWalker.mapText(
                        level.scene(), EnumSet.of(ValueType.TextKind.PATH), path -> paths.getOrDefault(path, path));
    }

    /** Writes a mesh to a file that is named by a digest of its content, so an existing one is left alone. */
    public static void write(Mesh mesh, Path file) throws FileException {
        if (Files.isRegularFile(file)) {
            return;
        }
        Optional<Heightfield> field = mesh.heightfield();
        if (field.isPresent()) {
            new OutputGuard()
                    .output(file, FileType.HEIGHTMAP)
                    .write(out -> out.write(HeightmapFile.bytesOf(field.get())));
        } else {
            new OutputGuard().output(file, FileType.OBJ).writeText(out -> ObjFile.write(mesh, out));
        }
    }
}
