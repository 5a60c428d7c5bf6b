package dev.sightline.ui.viewport;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.PlacedMesh;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Palette.Surface;
import dev.sightline.world.Body;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;

/** Guards, targets and whatever else moves, a node each, so that a tick changes only transforms. */
final class FigureView {
    final Group group = new Group();

    /** Shapes with equal keys differ only in where they stand. Sizes are in millimetres. */
    private record Key(Object kind, long x, long y, long z) {}

    private Map<Key, TriangleMesh> meshes = new HashMap<>();

    void show(Map<Body, Surface> figures, double cut, Palette palette) {
        Map<Key, TriangleMesh> used = new HashMap<>();
        int count = 0;
        for (Map.Entry<Body, Surface> figure : figures.entrySet()) {
            Shape shape = figure.getKey().shape();
            if (figure.getKey().bounds().minY() > cut) {
                continue;
            }
            if (count == group.getChildren().size()) {
                group.getChildren().add(new MeshView());
            }
            MeshView view = (MeshView) group.getChildren().get(count++);
            view.setMesh(used.computeIfAbsent(
                    keyOf(shape), key -> meshes.containsKey(key) ? meshes.get(key) : meshOf(shape)));
            view.setCullFace(shape.isConvex() ? CullFace.BACK : CullFace.NONE);
            view.getTransforms().setAll(placement(shape.hull()));
            Color color = palette.of(figure.getValue());
            if (!(view.getMaterial() instanceof PhongMaterial material)
                    || !material.getDiffuseColor().equals(color)) {
                view.setMaterial(Materials.of(color, 1));
            }
        }
        group.getChildren().remove(count, group.getChildren().size());
        meshes = used;
    }

    private static Key keyOf(Shape shape) {
        Box hull = shape.hull();
        Vec3 size = hull.half().times(1000);
        Object kind = shape.getClass();
        if (shape instanceof PlacedMesh mesh) {
            // A mirrored instance has the same hull, but its corners lie elsewhere in it.
            Vec3 corner = hull.axes()
                    .toLocal(mesh.triangle(0).a().minus(hull.center()))
                    .times(1000);
            kind = new Key(mesh.mesh(), Math.round(corner.x()), Math.round(corner.y()), Math.round(corner.z()));
        }
        return new Key(kind, Math.round(size.x()), Math.round(size.y()), Math.round(size.z()));
    }

    private static TriangleMesh meshOf(Shape shape) {
        Box hull = shape.hull();
        MeshBuilder builder = new MeshBuilder(Vec3.ZERO);
        Facets.of(shape)
                .forEach(facet -> new Facets.Facet(
                                facet.corners().stream()
                                        .map(corner -> hull.axes().toLocal(corner.minus(hull.center())))
                                        .toList(),
                                facet.normals().stream()
                                        .map(hull.axes()::toLocal)
                                        .toList())
                        .addTo(builder));
        return builder.build();
    }

    private static Affine placement(Box hull) {
        Vec3 x = hull.axes().right();
        Vec3 y = hull.axes().up();
        Vec3 z = hull.axes().forward();
        Vec3 at = hull.center();
        return new Affine(x.x(), -y.x(), z.x(), at.x(), -x.y(), y.y(), -z.y(), -at.y(), x.z(), -y.z(), z.z(), at.z());
    }
}
