package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MutableBounds;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Transform;
import javafx.scene.transform.Translate;

/** One fill's node. From afar its corners are snapped to a grid of a pixel or two, which leaves most polygons no area. */
final class WashMesh {
    /** Metres. Each further grid is twice as coarse. */
    private static final double FINEST_GRID = 1 / 16.0;

    private static final double MOST_PIXELS_A_CELL = 2;

    /** A fill of fewer pixels across than this is mostly its own border, and takes a grid twice as coarse. */
    private static final double SMALL = 90;

    /** Where a corner meets a neighbour's edge, snapping opens a hairline, which shows in a fill of more pixels across. */
    private static final double LARGE = 130;

    /** Fewer polygons than this are not worth a second mesh. */
    private static final int FEW = 64;

    final MeshView node = new MeshView();

    private final List<List<Vec3>> polygons;
    private final Vec3 origin;
    private final Aabb bounds;

    /** By the grid's power of two; -1 has no grid. */
    private final Map<Integer, TriangleMesh> meshes = new HashMap<>();

    /** The node's transforms come first, and take it from the world to the camera. */
    WashMesh(List<List<Vec3>> polygons, List<Transform> toCamera) {
        this.polygons = polygons;
        origin = polygons.get(0).get(0);
        MutableBounds all = new MutableBounds().clear();
        polygons.forEach(corners -> corners.forEach(corner -> all.include(corner.x(), corner.y(), corner.z())));
        bounds = all.toAabb();
        node.setCullFace(CullFace.NONE);
        node.getTransforms().addAll(toCamera);
        node.getTransforms().add(new Translate(origin.x(), -origin.y(), origin.z()));
    }

    void look(ViewCone sight) {
        node.setVisible(sight.reach(bounds));
        if (node.isVisible()) {
            double scale = sight.pixelsAMetre(bounds);
            int power = Math.getExponent(MOST_PIXELS_A_CELL / scale / FINEST_GRID)
                    + (bounds.size().largest() * scale < SMALL ? 1 : 0);
            boolean exact = polygons.size() < FEW || bounds.size().largest() * scale > LARGE;
            node.setMesh(meshes.computeIfAbsent(exact ? -1 : Math.max(-1, power), this::build));
        }
    }

    private TriangleMesh build(int power) {
        MeshBuilder builder = new MeshBuilder(origin);
        for (List<Vec3> corners : polygons) {
            builder.polygon(power < 0 ? corners : snapped(corners, Math.scalb(FINEST_GRID, power)));
        }
        return builder.build();
    }

    /** A slope keeps its own corners, or it would dip into its floor. */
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
