package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Transform;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;

/**
 * The mesh of one fill, with levels of detail made by vertex clustering. From afar, its corners are snapped to an XZ
 * grid whose cells are a few pixels across, and the many polygons that are left with no area are dropped.
 */
final class FillMesh {
    /** The cell size of the finest grid, in metres. Each further level of detail doubles it. */
    private static final double FINEST_GRID = 1 / 16.0;

    private static final double MAX_PIXELS_PER_CELL = 4;

    /** A fill of more pixels across is not simplified, because the cracks that snapping opens at T-junctions show. */
    private static final double LARGE_FILL_PIXELS = 70;

    /** Fewer polygons than this are not worth a second mesh. */
    private static final int MIN_POLYGONS_FOR_LOD = 64;

    /** Metres from one ring of a ground area's hatching to the next. */
    private static final double RING_PERIOD = 0.36;

    /** What a fill's mesh depends on. */
    record Key(List<List<Vec3>> polygons, Optional<Vec3> centre, boolean hatched) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && hatched == key.hatched
                    && centre.equals(key.centre)
                    && polygons.equals(key.polygons);
        }

        /** Every fill is looked up for each snapshot, and hashing all its corners would take longer than all else. */
        @Override
        public int hashCode() {
            return Objects.hash(polygons.size(), polygons.get(0), centre, hatched);
        }
    }

    final MeshView node = new MeshView();

    private final List<List<Vec3>> polygons;
    private final Key key;
    private final Vec3 origin;
    private final Aabb bounds;

    /** The meshes by level of detail, which is the grid's power of two. Level -1 is the exact mesh. */
    private final Map<Integer, TriangleMesh> meshes = new HashMap<>();

    private final Scale depthScale = new Scale();
    private List<Object> paint = List.of();

    FillMesh(Key key, Transform toCamera) {
        this.key = key;
        polygons = key.polygons();
        origin = polygons.get(0).get(0);
        MutableAabb all = new MutableAabb().clear();
        polygons.forEach(corners -> corners.forEach(corner -> all.include(corner.x(), corner.y(), corner.z())));
        bounds = all.toAabb();
        node.setCullFace(CullFace.NONE);
        node.getTransforms().addAll(depthScale, toCamera);
        node.getTransforms().add(new Translate(origin.x(), -origin.y(), origin.z()));
    }

    /** Draws it at this many times its true depth. */
    void setDepthScale(double scale) {
        depthScale.setX(scale);
        depthScale.setY(scale);
        depthScale.setZ(scale);
    }

    void paint(Color color, double opacity, Optional<Image> texture) {
        List<Object> next = List.of(color, opacity, texture);
        if (!next.equals(paint)) {
            paint = next;
            PhongMaterial material = Materials.of(color, opacity);
            material.setDiffuseMap(texture.orElse(null));
            node.setMaterial(material);
        }
    }

    void updateLod(ViewCuller culler) {
        node.setVisible(culler.isVisible(bounds));
        if (node.isVisible()) {
            double scale = culler.pixelsPerMetre(bounds);
            int power = Math.getExponent(MAX_PIXELS_PER_CELL / scale / FINEST_GRID);
            boolean exact =
                    polygons.size() < MIN_POLYGONS_FOR_LOD || bounds.size().maxComponent() * scale > LARGE_FILL_PIXELS;
            node.setMesh(meshes.computeIfAbsent(exact ? -1 : Math.max(-1, power), this::build));
        }
    }

    private TriangleMesh build(int power) {
        MeshBuilder builder = new MeshBuilder(origin);
        for (List<Vec3> corners : polygons) {
            builder.addPolygon(power < 0 ? corners : snapped(corners, Math.scalb(FINEST_GRID, power)));
        }
        TriangleMesh mesh = builder.build();
        key.centre().ifPresent(centre -> mapByDistance(mesh, centre.minus(origin)));
        return mesh;
    }

    /** Sets u to the distance from the centre in XZ: in rings if the fill is hatched, and else across the whole fill. */
    private void mapByDistance(TriangleMesh mesh, Vec3 centre) {
        float[] points = mesh.getPoints().toArray(null);
        double[] distances = new double[points.length / 3];
        Arrays.setAll(distances, i -> Vec3.length(points[3 * i] - centre.x(), 0, points[3 * i + 2] - centre.z()));
        double reach = Arrays.stream(distances).max().orElse(1);
        float[] texCoords = new float[2 * distances.length];
        for (int i = 0; i < distances.length; i++) {
            // The texture repeats, so a fade keeps away from both of its ends.
            texCoords[2 * i] = (float) (key.hatched() ? distances[i] / RING_PERIOD : 0.05 + 0.9 * distances[i] / reach);
            texCoords[2 * i + 1] = 0.5f;
        }
        mesh.getTexCoords().setAll(texCoords);
    }

    /** Snaps a polygon's corners to the grid. A sloping polygon is left as it is, or it would dip into its floor. */
    private static List<Vec3> snapped(List<Vec3> corners, double cell) {
        List<Vec3> kept = new ArrayList<>(corners.size());
        for (Vec3 corner : corners) {
            if (Math.abs(corner.y() - corners.get(0).y()) > 1e-3) {
                return corners;
            }
            Vec3 onGrid = new Vec3(
                    Math.rint(corner.x() / cell) * cell, corners.get(0).y(), Math.rint(corner.z() / cell) * cell);
            if (!kept.contains(onGrid)) {
                kept.add(onGrid);
            }
        }
        return kept;
    }
}
