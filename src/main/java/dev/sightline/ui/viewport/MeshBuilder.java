package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.ui.shading.Polygons;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import javafx.scene.transform.Translate;

/** Gathers triangles given in world space into a JavaFX mesh, relative to an origin so that floats stay precise. */
final class MeshBuilder {
    /** Metres from one stripe of a hatch to the next. */
    private static final double HATCH_PERIOD = 0.42;

    private final Vec3 origin;
    private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    private float[] points = new float[96];
    private float[] normals = new float[96];
    private int[] faces = new int[96];
    private int vertexCount;
    private int faceArrayLength;

    MeshBuilder(Vec3 origin) {
        this.origin = origin;
    }

    boolean isEmpty() {
        return faceArrayLength == 0;
    }

    /** A flat convex polygon, whose front is the side that its winding's normal points to. */
    void addPolygon(List<Vec3> corners) {
        Vec3 normal = Polygons.areaVector(corners);
        if (normal.length() > 1e-12) {
            addPolygon(corners, Collections.nCopies(corners.size(), normal.normalised()));
        }
    }

    void addPolygon(List<Vec3> corners, List<Vec3> cornerNormals) {
        int first = vertexCount;
        if (3 * (vertexCount + corners.size()) > points.length) {
            points = Arrays.copyOf(points, 6 * (vertexCount + corners.size()));
            normals = Arrays.copyOf(normals, points.length);
        }
        for (int i = 0; i < corners.size(); i++, vertexCount++) {
            put(points, corners.get(i).minus(origin));
            put(normals, cornerNormals.get(i));
        }
        if (faceArrayLength + 9 * corners.size() > faces.length) {
            faces = Arrays.copyOf(faces, 2 * (faceArrayLength + 9 * corners.size()));
        }
        for (int i = 2; i < corners.size(); i++) {
            // Negating Y mirrors the triangle, so its corners go the other way round.
            for (int vertex : new int[] {first, first + i, first + i - 1}) {
                Arrays.fill(faces, faceArrayLength, faceArrayLength + 3, vertex);
                faceArrayLength += 3;
            }
        }
    }

    private void put(float[] array, Vec3 vector) {
        array[3 * vertexCount] = (float) vector.x();
        array[3 * vertexCount + 1] = (float) -vector.y();
        array[3 * vertexCount + 2] = (float) vector.z();
    }

    /** Builds the mesh. Its texture coordinates run diagonally in XZ and are anchored to the world, for hatching. */
    TriangleMesh build() {
        float[] texCoords = new float[2 * vertexCount];
        double shift = (origin.x() + origin.z()) % HATCH_PERIOD;
        for (int i = 0; i < vertexCount; i++) {
            texCoords[2 * i] = (float) ((points[3 * i] + points[3 * i + 2] + shift) / HATCH_PERIOD);
            texCoords[2 * i + 1] =
                    (float) ((points[3 * i] - points[3 * i + 2] + points[3 * i + 1]) / HATCH_PERIOD / 64);
        }
        mesh.getPoints().setAll(points, 0, 3 * vertexCount);
        mesh.getNormals().setAll(normals, 0, 3 * vertexCount);
        mesh.getTexCoords().setAll(texCoords);
        mesh.getFaces().setAll(faces, 0, faceArrayLength);
        return mesh;
    }

    /** Builds a node that shows the mesh at its world position. */
    MeshView buildView() {
        MeshView view = new MeshView(build());
        view.getTransforms().add(new Translate(origin.x(), -origin.y(), origin.z()));
        return view;
    }

    /** Builds a node with the caller's texture coordinates: a u and a v for each vertex. */
    MeshView buildView(float[] texCoords) {
        MeshView view = buildView();
        mesh.getTexCoords().setAll(texCoords);
        return view;
    }
}
