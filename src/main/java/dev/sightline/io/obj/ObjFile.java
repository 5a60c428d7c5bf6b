package dev.sightline.io.obj;

import de.javagl.obj.ObjReader;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.TextFile;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.SortedMap;

/** Reads and writes the geometry of OBJ files. Materials, normals and texture coordinates play no part in sight. */
public final class ObjFile {
    /** The faces under one object or group name, which is empty for those under none. */
    public record Piece(String name, Mesh mesh) {}

    /** A file's pieces, and how many of each kind of statement gave no triangles. */
    public record Contents(List<Piece> pieces, SortedMap<String, Integer> leftOut) {}

    private ObjFile() {}

    /** All faces as one mesh. */
    public static Mesh readWhole(Path file) throws FileRefusal {
        return read(file, false).pieces().get(0).mesh();
    }

    /** A mesh for each named object or group. */
    public static Contents readPieces(Path file) throws FileRefusal {
        return read(file, true);
    }

    private static Contents read(Path file, boolean byName) throws FileRefusal {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".obj")) {
            throw FileRefusal.of(file, "only OBJ meshes (.obj) can be read. Export it as OBJ.");
        }
        ObjLines lines = new ObjLines(TextFile.open(file));
        ObjGeometry geometry = new ObjGeometry(file, lines, byName);
        try (lines) {
            ObjReader.read(lines, geometry.sink());
            return geometry.finish();
        } catch (ObjGeometry.Stop stop) {
            throw stop.refusal();
        } catch (IOException | IllegalArgumentException | NoSuchElementException | IndexOutOfBoundsException unparsed) {
            throw FileRefusal.at(
                    file,
                    lines.line(),
                    Phrases.quote(lines.latest())
                            + " is not valid OBJ. A vertex is \"v x y z\" with decimal points, and a face \"f\" with three or more vertex numbers.");
        } catch (OutOfMemoryError estimatesWereLow) {
            throw FileRefusal.outOfMemory(file);
        }
    }

    public static byte[] toBytes(Mesh mesh) {
        StringBuilder text = new StringBuilder();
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
            text.append("f ")
                    .append(mesh.vertexOf(i, 0) + 1)
                    .append(' ')
                    .append(mesh.vertexOf(i, 2) + 1)
                    .append(' ')
                    .append(mesh.vertexOf(i, 1) + 1)
                    .append('\n');
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
