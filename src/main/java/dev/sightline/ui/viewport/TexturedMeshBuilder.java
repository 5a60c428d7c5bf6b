package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import javafx.scene.transform.Translate;

/**
 * Gathers polygons given in world space into a JavaFX mesh whose texture holds its light, and which so needs no normals.
 * Equal points and equal texture coordinates are shared. JavaFX keeps about 90 bytes of bookkeeping for each, which is
 * otherwise most of a large mesh's memory.
 */
final class TexturedMeshBuilder {
    private record TexCoord(float u, float v) {}

    private final Vec3 origin;
    private final Map<Vec3, Integer> points = new HashMap<>();
    private final Map<TexCoord, Integer> texCoords = new HashMap<>();
    private int[] faces = new int[96];
    private int faceArrayLength;

    /** Points are stored relative to the origin, so that floats stay precise. */
    TexturedMeshBuilder(Vec3 origin) {
        this.origin = origin;
    }

    boolean isEmpty() {
        return faceArrayLength == 0;
    }

    /** A convex polygon, with the functions that give a corner's texture coordinates. */
    void addPolygon(List<Vec3> corners, ToDoubleFunction<Vec3> u, ToDoubleFunction<Vec3> v) {
        int[] pointOf = new int[corners.size()];
        int[] texCoordOf = new int[corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            Vec3 corner = corners.get(i);
            pointOf[i] = points.computeIfAbsent(corner, first -> points.size());
            texCoordOf[i] = texCoords.computeIfAbsent(
                    new TexCoord((float) u.applyAsDouble(corner), (float) v.applyAsDouble(corner)),
                    first -> texCoords.size());
        }
        if (faceArrayLength + 9 * corners.size() > faces.length) {
            faces = Arrays.copyOf(faces, 2 * (faceArrayLength + 9 * corners.size()));
        }
        for (int i = 2; i < corners.size(); i++) {
            // Negating Y mirrors the triangle, so its corners go the other way round.
            for (int corner : new int[] {0, i, i - 1}) {
                faces[faceArrayLength] = pointOf[corner];
                faces[faceArrayLength + 2] = texCoordOf[corner];
                faceArrayLength += 3;
            }
        }
    }

    /** Builds a node that shows the mesh at its world position. */
    MeshView buildView() {
        float[] xyz = new float[3 * points.size()];
        points.forEach((point, index) -> {
            xyz[3 * index] = (float) (point.x() - origin.x());
            xyz[3 * index + 1] = (float) (origin.y() - point.y());
            xyz[3 * index + 2] = (float) (point.z() - origin.z());
        });
        float[] uv = new float[2 * texCoords.size()];
        texCoords.forEach((texCoord, index) -> {
            uv[2 * index] = texCoord.u();
            uv[2 * index + 1] = texCoord.v();
        });
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getPoints().setAll(xyz);
        mesh.getNormals().setAll(0, -1, 0);
        mesh.getTexCoords().setAll(uv);
        mesh.getFaces().setAll(faces, 0, faceArrayLength);
        MeshView view = new MeshView(mesh);
        view.getTransforms().add(new Translate(origin.x(), -origin.y(), origin.z()));
        return view;
    }
}
