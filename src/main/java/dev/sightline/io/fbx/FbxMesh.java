package dev.sightline.io.fbx;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.Triangulation;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** A mesh of an FBX file that has not been decoded. Most of a game's models are only drawn, and never need to be. */
public final class FbxMesh {
    /** Progress is reported once in this many numbers. */
    private static final int REPORT_INTERVAL = 1 << 16;

    private final Path file;
    private final String name;
    private final FbxArray vertices;
    private final FbxArray corners;
    private final FbxTransform.VertexTransform transform;
    private final AxisConversion conversion;

    FbxMesh(
            Path file,
            String name,
            FbxArray vertices,
            FbxArray corners,
            FbxTransform.VertexTransform transform,
            AxisConversion conversion) {
        this.file = file;
        this.name = name;
        this.vertices = vertices;
        this.corners = corners;
        this.transform = transform;
        this.conversion = conversion;
    }

    /** The number of triangles that would take as many numbers as the file states for this mesh. */
    long statedSize() {
        return Math.max(vertices.length(), corners.length()) / 3;
    }

    /** Returns empty if the mesh has only lines and points. */
    public Optional<Mesh> decode(Progress progress) throws FileException {
        InputLimits.requireTriangles(file, statedSize());
        if (vertices.length() % 3 != 0) {
            throw damaged("has a vertex with a coordinate missing");
        }
        IndexedMeshBuilder builder = new IndexedMeshBuilder(file);
        try (FbxArray.Cursor cursor = vertices.open()) {
            for (long i = 0; i < vertices.length() / 3; i++) {
                builder.addVertex(
                        conversion.point(transform.apply(new Vec3(cursor.next(), cursor.next(), cursor.next()))));
            }
            cursor.requireEnd();
        }
        try (FbxArray.Cursor cursor = corners.open()) {
            readPolygons(cursor, builder, progress);
            cursor.requireEnd();
        }
        return builder.build();
    }

    /** The last index of each polygon is stored as its complement, and so is negative. */
    private void readPolygons(FbxArray.Cursor cursor, IndexedMeshBuilder builder, Progress progress)
            throws FileException {
        int[] polygon = new int[4];
        int size = 0;
        for (long i = 0; i < corners.length(); i++) {
            if (i % REPORT_INTERVAL == 0) {
                progress.report((double) i / corners.length());
            }
            double number = cursor.next();
            double index = number < 0 ? -1 - number : number;
            if (index != Math.rint(index) || index >= builder.vertexCount()) {
                throw damaged("has a face with a vertex that does not exist");
            }
            if (size > builder.vertexCount() + Triangulation.MAX_CONCAVE_CORNERS) {
                throw damaged("has a face that never ends");
            }
            polygon = size < polygon.length ? polygon : Arrays.copyOf(polygon, 2 * size);
            polygon[size++] = (int) index;
            if (number < 0) {
                addPolygon(polygon, size, builder);
                size = 0;
            }
        }
        if (size > 0) {
            throw damaged("has a face that never ends");
        }
    }

    /** The conversion mirrors the mesh, so the winding is reversed to keep each front in front. */
    private void addPolygon(int[] polygon, int size, IndexedMeshBuilder builder) throws FileException {
        Vec3 scale = transform.scale();
        int second = scale.x() * scale.y() * scale.z() < 0 ? 1 : 2;
        if (size == 3) {
            builder.addTriangle(polygon[0], polygon[second], polygon[3 - second]);
        } else if (size > 3) {
            Vec3[] points = new Vec3[size];
            Arrays.setAll(points, corner -> builder.vertex(polygon[corner]));
            int[] triangles = Triangulation.of(Arrays.asList(points))
                    .orElseThrow(() -> FileException.of(
                            file,
                            "a concave face of " + Phrases.quote(name)
                                    + " crosses itself again and again, or has more than the limit of "
                                    + Phrases.count(Triangulation.MAX_CONCAVE_CORNERS, "corner")
                                    + ". Triangulate the mesh when exporting it."));
            for (int i = 0; i < triangles.length; i += 3) {
                builder.addTriangle(
                        polygon[triangles[i]], polygon[triangles[i + second]], polygon[triangles[i + 3 - second]]);
            }
        }
    }

    private FileException damaged(String fault) {
        return FbxRecord.damaged(file, "the mesh " + Phrases.quote(name) + " " + fault);
    }
}
