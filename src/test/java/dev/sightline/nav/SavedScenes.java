package dev.sightline.nav;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.world.Level;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Writes generated levels to files, so that they can be opened in the editor or given to a command. */
public final class SavedScenes {
    private SavedScenes() {}

    /** Saves the level in which a test failed under {@code target}, and returns its file. */
    static Path ofFailure(Level level, String name) {
        return save(level, Path.of("target", "failed-scenes", name));
    }

    /** Saves a level and its meshes in a folder, and returns the scene's file. */
    public static Path save(Level level, Path folder) {
        try {
            Path file = Files.createDirectories(folder).resolve("level.scene.json");
            try (Writer out = Files.newBufferedWriter(file)) {
                SceneWriter.write(level.scene(), out);
            }
            for (Map.Entry<String, Mesh> mesh : level.meshes().entrySet()) {
                writeObj(mesh.getValue(), folder.resolve(mesh.getKey()));
            }
            return file;
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    /** OBJ is right-handed, so X is negated and the winding is reversed. */
    private static void writeObj(Mesh mesh, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < mesh.vertexCount(); i++) {
                Vec3 vertex = mesh.vertex(i);
                out.write("v " + (float) -vertex.x() + " " + (float) vertex.y() + " " + (float) vertex.z() + "\n");
            }
            for (int i = 0; i < mesh.triangleCount(); i++) {
                out.write("f " + (mesh.vertexOf(i, 0) + 1) + " " + (mesh.vertexOf(i, 2) + 1) + " "
                        + (mesh.vertexOf(i, 1) + 1) + "\n");
            }
        }
    }
}
