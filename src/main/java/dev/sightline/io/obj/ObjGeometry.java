package dev.sightline.io.obj;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.WritableObj;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.mesh.MeshMaker;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Collects vertices and faces as the parser streams them, and makes meshes of them. */
final class ObjGeometry {

    /**
     * Carries a {@link FileRefusal} out through the parser's callbacks, which cannot throw checked
     * exceptions.
     */
    static final class Stop extends RuntimeException {
        private final FileRefusal refusal;

        Stop(FileRefusal refusal) {
            super(refusal);
            this.refusal = refusal;
        }

        FileRefusal refusal() {
            return refusal;
        }
    }

    /** A face that refers to a vertex defined later in the file. It is triangulated once the whole file is read. */
    private record EarlyFace(List<Integer> corners, String piece, int line) {}

    private final Path file;
    private final ObjLines lines;
    private final ObjFile.Split split;
    private final Map<String, IntStream.Builder> pieces = new LinkedHashMap<>();
    private final List<EarlyFace> early = new ArrayList<>();
    private float[] vertices = new float[3 * 1024];
    private int vertexCount;
    private long faces;
    private long triangles;

    ObjGeometry(Path file, ObjLines lines, ObjFile.Split split) {
        this.file = file;
        this.lines = lines;
        this.split = split;
    }

    WritableObj sink() {
        BasicWritableObj sink = new BasicWritableObj();
        sink.setVertexConsumer(vertex -> stopOnRefusal(() -> addVertex(vertex)));
        sink.setFaceConsumer(face -> stopOnRefusal(() -> addFace(face)));
        return sink;
    }

    private interface Step {
        void run() throws FileRefusal;
    }

    private static void stopOnRefusal(Step step) {
        try {
            step.run();
        } catch (FileRefusal refusal) {
            throw new Stop(refusal);
        }
    }

    private void addVertex(FloatTuple vertex) throws FileRefusal {
        if (vertex.getDimensions() < 3
                || !Float.isFinite(vertex.getX())
                || !Float.isFinite(vertex.getY())
                || !Float.isFinite(vertex.getZ())) {
            throw FileRefusal.at(file, lines.line(), Phrases.quote(lines.latest()) + " needs three finite numbers.");
        }
        if (3 * vertexCount == vertices.length) {
            Limits.requireHeap(file, 8L * vertices.length);
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        vertices[3 * vertexCount] = -vertex.getX();
        vertices[3 * vertexCount + 1] = vertex.getY();
        vertices[3 * vertexCount + 2] = vertex.getZ();
        vertexCount++;
    }

    private void addFace(ObjFace face) throws FileRefusal {
        int[] corners = new int[face.getNumVertices()];
        Arrays.setAll(corners, face::getVertexIndex);
        triangles += Math.max(0, corners.length - 2);
        Limits.requireTriangles(file, triangles);
        if (++faces % 100_000 == 0) {
            Limits.requireHeap(file, 0);
        }
        String piece = lines.pieceName(split);
        Limits.requireEntities(file, pieces.size());
        if (Arrays.stream(corners).allMatch(corner -> corner >= 0 && corner < vertexCount)) {
            triangulate(corners, piece, lines.line());
        } else {
            early.add(new EarlyFace(Arrays.stream(corners).boxed().toList(), piece, lines.line()));
        }
    }

    private void triangulate(int[] corners, String piece, int line) throws FileRefusal {
        int[] cut = Triangulation.of(Arrays.stream(corners)
                        .mapToObj(i -> new Vec3(vertices[3 * i], vertices[3 * i + 1], vertices[3 * i + 2]))
                        .toList())
                .orElseThrow(() -> FileRefusal.at(
                        file,
                        line,
                        "this concave face crosses itself again and again, or has more than the limit of "
                                + Phrases.count(Triangulation.MOST_CONCAVE_CORNERS, "corner")
                                + ". Triangulate the mesh when exporting it."));
        if (cut.length == 0) {
            lines.leaveOut("degenerate face");
            return;
        }
        IntStream.Builder out = pieces.computeIfAbsent(piece, name -> IntStream.builder());
        // Negating X mirrors the face, so the winding order is reversed to keep the same side in front.
        for (int i = 0; i < cut.length; i += 3) {
            out.add(corners[cut[i]]).add(corners[cut[i + 2]]).add(corners[cut[i + 1]]);
        }
    }

    ObjFile.Contents finish() throws FileRefusal {
        for (EarlyFace face : early) {
            if (face.corners().stream().anyMatch(corner -> corner < 0 || corner >= vertexCount)) {
                throw FileRefusal.at(
                        file,
                        face.line(),
                        "this face names a vertex that does not exist. They are numbered from 1, and the file has "
                                + vertexCount + ".");
            }
            triangulate(face.corners().stream().mapToInt(Integer::intValue).toArray(), face.piece(), face.line());
        }
        if (pieces.isEmpty()) {
            throw FileRefusal.of(
                    file,
                    "it has no faces with any area, so nothing in it could block sight. Export it as a polygon mesh.");
        }
        Limits.requireHeap(file, MeshMaker.BYTES_A_TRIANGLE * triangles + 16L * vertexCount);
        int[] renumbered = new int[vertexCount];
        List<ObjFile.Piece> meshes = new ArrayList<>();
        pieces.forEach((name, corners) -> meshes.add(new ObjFile.Piece(
                name, MeshMaker.compact(vertices, corners.build().toArray(), renumbered))));
        return new ObjFile.Contents(meshes, lines.leftOut());
    }
}
