package dev.sightline.io.obj;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.WritableObj;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.mesh.Triangulation;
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
     * Carries a {@link FileException} out through the parser's callbacks, which cannot throw checked
     * exceptions.
     */
    static final class UncheckedFileException extends RuntimeException {
        private final FileException error;

        UncheckedFileException(FileException error) {
            super(error);
            this.error = error;
        }

        FileException error() {
            return error;
        }
    }

    /** A face that refers to a vertex defined later in the file. It is triangulated once the whole file is read. */
    private record DeferredFace(List<Integer> corners, String meshName, int line) {}

    private final Path file;
    private final ObjLineFilter lines;
    private final ObjFile.Split split;
    private final Map<String, IntStream.Builder> indicesByMesh = new LinkedHashMap<>();
    private final List<DeferredFace> deferredFaces = new ArrayList<>();
    private float[] vertices = new float[3 * 1024];
    private int vertexCount;
    private long triangleCount;

    ObjGeometry(Path file, ObjLineFilter lines, ObjFile.Split split) {
        this.file = file;
        this.lines = lines;
        this.split = split;
    }

    WritableObj sink() {
        BasicWritableObj sink = new BasicWritableObj();
        sink.setVertexConsumer(vertex -> runUnchecked(() -> addVertex(vertex)));
        sink.setFaceConsumer(face -> runUnchecked(() -> addFace(face)));
        return sink;
    }

    private interface FileAction {
        void run() throws FileException;
    }

    private static void runUnchecked(FileAction action) {
        try {
            action.run();
        } catch (FileException error) {
            throw new UncheckedFileException(error);
        }
    }

    private void addVertex(FloatTuple vertex) throws FileException {
        if (vertex.getDimensions() < 3
                || !Float.isFinite(vertex.getX())
                || !Float.isFinite(vertex.getY())
                || !Float.isFinite(vertex.getZ())) {
            throw FileException.at(
                    file, lines.line(), Phrases.quote(lines.lastStatement()) + " needs three finite numbers.");
        }
        if (3 * vertexCount == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        vertices[3 * vertexCount] = -vertex.getX();
        vertices[3 * vertexCount + 1] = vertex.getY();
        vertices[3 * vertexCount + 2] = vertex.getZ();
        vertexCount++;
    }

    private void addFace(ObjFace face) throws FileException {
        int[] corners = new int[face.getNumVertices()];
        Arrays.setAll(corners, face::getVertexIndex);
        triangleCount += Math.max(0, corners.length - 2);
        InputLimits.requireTriangles(file, triangleCount);
        String meshName = lines.meshName(split);
        InputLimits.requireEntities(file, indicesByMesh.size());
        if (Arrays.stream(corners).allMatch(corner -> corner >= 0 && corner < vertexCount)) {
            triangulate(corners, meshName, lines.line());
        } else {
            deferredFaces.add(new DeferredFace(Arrays.stream(corners).boxed().toList(), meshName, lines.line()));
        }
    }

    private void triangulate(int[] corners, String meshName, int line) throws FileException {
        int[] triangles = Triangulation.of(Arrays.stream(corners)
                        .mapToObj(i -> new Vec3(vertices[3 * i], vertices[3 * i + 1], vertices[3 * i + 2]))
                        .toList())
                .orElseThrow(() -> FileException.at(
                        file,
                        line,
                        "this concave face crosses itself again and again, or has more than the limit of "
                                + Phrases.count(Triangulation.MAX_CONCAVE_CORNERS, "corner")
                                + ". Triangulate the mesh when exporting it."));
        if (triangles.length == 0) {
            lines.countSkipped("degenerate face");
            return;
        }
        IntStream.Builder out = indicesByMesh.computeIfAbsent(meshName, name -> IntStream.builder());
        // Negating X mirrors the face, so the winding order is reversed to keep the same side in front.
        for (int i = 0; i < triangles.length; i += 3) {
            out.add(corners[triangles[i]]).add(corners[triangles[i + 2]]).add(corners[triangles[i + 1]]);
        }
    }

    Model build() throws FileException {
        for (DeferredFace face : deferredFaces) {
            if (face.corners().stream().anyMatch(corner -> corner < 0 || corner >= vertexCount)) {
                throw FileException.at(
                        file,
                        face.line(),
                        "this face names a vertex that does not exist. They are numbered from 1, and the file has "
                                + vertexCount + ".");
            }
            triangulate(face.corners().stream().mapToInt(Integer::intValue).toArray(), face.meshName(), face.line());
        }
        if (indicesByMesh.isEmpty()) {
            throw FileException.of(
                    file,
                    "it has no faces with any area, so nothing in it could block sight. Export it as a polygon mesh.");
        }
        int[] remap = new int[vertexCount];
        List<Model.Node> nodes = new ArrayList<>();
        indicesByMesh.forEach((name, corners) -> nodes.add(Model.Node.atOrigin(
                name.isEmpty() && split == ObjFile.Split.GROUPS ? "default" : name,
                IndexedMeshBuilder.compact(vertices, corners.build().toArray(), remap))));
        List<SkippedItem> skipped = new ArrayList<>();
        lines.skippedCounts()
                .forEach((kind, count) -> skipped.add(
                        new SkippedItem(Phrases.count(count, kind), "Only faces with an area can block sight.")));
        return new Model(nodes, skipped);
    }
}
