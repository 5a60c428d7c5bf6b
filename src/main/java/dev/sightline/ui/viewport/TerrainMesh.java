package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.lod.IndexedTriangles;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Palette.Surface;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import javafx.scene.transform.Translate;

/**
 * Builds a patch of terrain with hill shading, as on a map. The level's lights are too even to show gentle slopes, so
 * the shade comes from a small texture: one coordinate is how a slope faces the light, and the other is the height.
 */
final class TerrainMesh {
    private static final Vec3 TOWARD_LIGHT = new Vec3(-0.85, 0, -0.53);
    private static final int SHADES = 32;
    private static final int HEIGHTS = 1024;
    /** Every so many rows of the texture are a little darker, which draws faint contour lines. */
    private static final int ROWS_PER_CONTOUR = 25;
    /** Terrain with less relief than this, in metres, uses only part of the range of tints. */
    private static final double MIN_RELIEF = 10;

    private TerrainMesh() {}

    static MeshView build(IndexedTriangles patch, Vec3 origin, MeshInstance terrain) {
        Aabb bounds = terrain.bounds();
        double step = Math.sqrt(
                2 * bounds.size().x() * bounds.size().z() / terrain.mesh().triangleCount());
        float[] points = new float[3 * patch.vertexCount()];
        float[] texture = new float[2 * patch.vertexCount()];
        Ray ray = new Ray();
        for (int i = 0; i < patch.vertexCount(); i++) {
            Vec3 local = patch.vertex(i);
            Vec3 point = local.plus(origin);
            points[3 * i] = (float) local.x();
            points[3 * i + 1] = (float) -local.y();
            points[3 * i + 2] = (float) local.z();
            // The slope is measured on the real mesh, so that neighbouring patches agree at their border.
            double fall = (heightAt(terrain, point, -step, ray) - heightAt(terrain, point, step, ray)) / (2 * step);
            double height = (point.y() - bounds.center().y())
                    / Math.max(MIN_RELIEF, bounds.size().y());
            texture[2 * i] = (float) (0.5 + 0.48 * fall / (0.35 + Math.abs(fall)));
            texture[2 * i + 1] = (float) (0.5 + 0.96 * height);
        }
        int[] faces = new int[9 * patch.triangleCount()];
        for (int corner = 0; corner < 3 * patch.triangleCount(); corner++) {
            // Negating Y mirrors the triangle, so its corners go the other way round.
            int vertex = patch.vertexOf(corner / 3, 2 - corner % 3);
            faces[3 * corner] = vertex;
            faces[3 * corner + 2] = vertex;
        }
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getPoints().setAll(points);
        mesh.getNormals().setAll(0, -1, 0);
        mesh.getTexCoords().setAll(texture);
        mesh.getFaces().setAll(faces);
        MeshView view = new MeshView(mesh);
        view.setCullFace(CullFace.NONE);
        view.getTransforms().add(new Translate(origin.x(), -origin.y(), origin.z()));
        return view;
    }

    /** The height at some distance toward the light, or the point's own height where there is no terrain. */
    private static double heightAt(MeshInstance terrain, Vec3 point, double distance, Ray ray) {
        Vec3 above =
                point.plusScaled(TOWARD_LIGHT, distance).withY(terrain.bounds().maxY() + 1);
        double drop = terrain.cast(
                ray.set(above, Vec3.UP.times(-1)), terrain.bounds().size().y() + 2);
        return drop == Ray.MISS ? point.y() : above.y() - drop;
    }

    static PhongMaterial material(Palette palette) {
        WritableImage image = new WritableImage(SHADES, HEIGHTS);
        for (int x = 0; x < SHADES; x++) {
            for (int y = 0; y < HEIGHTS; y++) {
                double light = (0.72 * x / SHADES + 0.28 * y / HEIGHTS) * (y % ROWS_PER_CONTOUR == 0 ? 0.85 : 1);
                image.getPixelWriter()
                        .setColor(
                                x,
                                y,
                                palette.of(Surface.TERRAIN_SHADE).interpolate(palette.of(Surface.TERRAIN), light));
            }
        }
        PhongMaterial material = new PhongMaterial();
        material.setDiffuseMap(image);
        return material;
    }
}
