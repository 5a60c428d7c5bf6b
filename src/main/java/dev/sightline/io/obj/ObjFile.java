package dev.sightline.io.obj;

import de.javagl.obj.ObjReader;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.TextFile;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.SortedMap;

/** Reads and writes the geometry of OBJ files. Materials, normals and texture coordinates play no part in sight. */
public final class ObjFile {
    /** The faces under one object or group name. The name is empty for faces that belong to neither. */
    public record NamedMesh(String name, Mesh mesh) {}

    /** A file's meshes, and a count of each kind of statement that was skipped because it gave no triangles. */
    public record Contents(List<NamedMesh> meshes, SortedMap<String, Integer> skippedCounts) {}

    /** Which statements divide a file into separate meshes. */
    enum Split {
        NOTHING,
        OBJECTS,
        GROUPS
    }

    private ObjFile() {}

    /** All faces as one mesh. */
    public static Mesh readMerged(Path file) throws FileException {
        return read(file, Split.NOTHING, Progress.NONE).meshes().get(0).mesh();
    }

    /** A mesh for each named object or group. */
    public static Contents readObjects(Path file, Progress progress) throws FileException {
        return read(file, Split.OBJECTS, progress);
    }

    /** A mesh for each group, whatever its object, as Unity divides a file. */
    public static Contents readGroups(Path file, Progress progress) throws FileException {
        return read(file, Split.GROUPS, progress);
    }

    private static Contents read(Path file, Split split, Progress progress) throws FileException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".obj")) {
            throw FileException.of(
                    file, "only OBJ and glTF meshes (.obj, .gltf, .glb) can be read. Export it as one of those.");
        }
        ObjLines lines = new ObjLines(TextFile.open(file), file.toFile().length(), progress);
        ObjGeometry geometry = new ObjGeometry(file, lines, split);
        try (lines) {
            ObjReader.read(lines, geometry.sink());
            return geometry.build();
        } catch (ObjGeometry.UncheckedFileException abort) {
            throw abort.error();
        } catch (IOException
                | IllegalArgumentException
                | NoSuchElementException
                | IndexOutOfBoundsException parseError) {
            throw FileException.at(
                    file,
                    lines.line(),
                    Phrases.quote(lines.lastStatement())
                            + " is not valid OBJ. A vertex is \"v x y z\" with decimal points, and a face \"f\" with three or more vertex numbers.");
        }
    }

    public static void write(Mesh mesh, Appendable text) throws IOException {
        for (int i = 0; i < mesh.vertexCount(); i++) {
            Vec3 vertex = mesh.vertex(i);
            text.append("v ")
                    .append(Numbers.exactFloat((float) -vertex.x()))
                    .append(' ')
                    .append(Numbers.exactFloat((float) vertex.y()))
                    .append(' ')
                    .append(Numbers.exactFloat((float) vertex.z()))
                    .append('\n');
        }
        for (int i = 0; i < mesh.triangleCount(); i++) {
            text.append("f " + (mesh.vertexOf(i, 0) + 1) + ' ' + (mesh.vertexOf(i, 2) + 1) + ' '
                    + (mesh.vertexOf(i, 1) + 1) + '\n');
        }
    }
}
