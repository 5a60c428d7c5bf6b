package dev.sightline.io.obj;

import de.javagl.obj.ObjReader;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.TextFile;
import dev.sightline.io.mesh.Model;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.NoSuchElementException;

/** Reads and writes the geometry of OBJ files. Materials, normals and texture coordinates play no part in sight. */
public final class ObjFile {
    /** Which statements divide a file into separate meshes. */
    public enum Split {
        NOTHING,
        /** Each named object or group. */
        OBJECTS,
        /** Each group, whatever its object, as Unity divides a file. */
        GROUPS
    }

    private ObjFile() {}

    /** All faces as one mesh. */
    public static Mesh readMerged(Path file) throws FileException {
        return read(file, Split.NOTHING, Progress.NONE).nodes().get(0).mesh().orElseThrow();
    }

    /** A node at the origin for each mesh. Faces outside any object or group have no name, or Unity's "default". */
    public static Model read(Path file, Split split, Progress progress) throws FileException {
        ObjLineFilter lines =
                new ObjLineFilter(TextFile.open(file), file.toFile().length(), progress);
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
