package dev.sightline.ui.viewport;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.PlacedMesh;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Palette.Surface;
import dev.sightline.world.Body;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;

/**
 * Draws the actors: guards, targets and other moving bodies. Each has its own node, so a tick changes only transforms.
 * Actors of the same shape share a mesh, and a capsule's level of detail follows its size on screen.
 */
final class FigureView {
    /** Below these diameters in pixels, a round shape is drawn as its bounding box, or with a coarse mesh. */
    private static final double HULL_BELOW = 2.5;

    private static final double COARSE_BELOW = 12;

    final Group group = new Group();

    private enum Detail {
        HULL,
        COARSE,
        FULL
    }

    /** Shapes with equal keys differ only in position and rotation, and share a mesh. Sizes are in millimetres. */
    private record Key(Object kind, long x, long y, long z) {}

    private Map<Key, TriangleMesh> meshes = new HashMap<>();

    /** The bodies that are drawn, in the order of the group's nodes. */
    private List<Body> shown = List.of();

    private Optional<ViewCone> sight = Optional.empty();

    void show(Map<Body, Surface> figures, double cut, Palette palette) {
        shown = figures.keySet().stream()
                .filter(body -> body.bounds().minY() <= cut)
                .toList();
        int count = 0;
        for (Map.Entry<Body, Surface> figure : figures.entrySet()) {
            if (figure.getKey().bounds().minY() <= cut) {
                if (count == group.getChildren().size()) {
                    group.getChildren().add(new MeshView());
                }
                place(
                        (MeshView) group.getChildren().get(count++),
                        figure.getKey().shape(),
                        palette.of(figure.getValue()));
            }
        }
        group.getChildren().remove(count, group.getChildren().size());
        chooseMeshes();
    }

    /** Culls the actors that are out of view, and chooses the level of detail of the rest. */
    void look(Lens lens) {
        sight = Optional.of(ViewCone.of(lens));
        chooseMeshes();
    }

    private static void place(MeshView view, Shape shape, Color color) {
        view.setCullFace(shape.isConvex() ? CullFace.BACK : CullFace.NONE);
        view.getTransforms().setAll(placement(shape.hull()));
        if (!(view.getMaterial() instanceof PhongMaterial material)
                || !material.getDiffuseColor().equals(color)) {
            view.setMaterial(Materials.of(color, 1));
        }
    }

    private void chooseMeshes() {
        Map<Key, TriangleMesh> used = new HashMap<>();
        for (int i = 0; i < shown.size(); i++) {
            Body body = shown.get(i);
            MeshView view = (MeshView) group.getChildren().get(i);
            view.setVisible(sight.map(cone -> cone.reach(body.bounds())).orElse(true));
            if (view.isVisible()) {
                Detail detail = detailOf(body);
                view.setMesh(used.computeIfAbsent(
                        keyOf(body.shape(), detail),
                        key -> meshes.containsKey(key) ? meshes.get(key) : meshOf(body.shape(), detail)));
            }
        }
        meshes = used;
    }

    private Detail detailOf(Body body) {
        if (sight.isEmpty() || !(body.shape() instanceof Capsule capsule)) {
            return Detail.FULL;
        }
        double pixels = 2 * capsule.radius() * sight.get().pixelsAMetre(body.bounds());
        return pixels < HULL_BELOW ? Detail.HULL : pixels < COARSE_BELOW ? Detail.COARSE : Detail.FULL;
    }

    private static Key keyOf(Shape shape, Detail detail) {
        Box hull = shape.hull();
        Vec3 size = hull.half().times(1000);
        Object kind = shape instanceof Capsule ? detail : Detail.HULL;
        if (shape instanceof PlacedMesh mesh) {
            // A mirrored instance has the same hull, but its corners lie elsewhere in it.
            Vec3 corner = hull.axes()
                    .toLocal(mesh.triangle(0).a().minus(hull.center()))
                    .times(1000);
            kind = new Key(mesh.mesh(), Math.round(corner.x()), Math.round(corner.y()), Math.round(corner.z()));
        }
        return new Key(kind, Math.round(size.x()), Math.round(size.y()), Math.round(size.z()));
    }

    private static TriangleMesh meshOf(Shape shape, Detail detail) {
        Box hull = shape.hull();
        MeshBuilder builder = new MeshBuilder(Vec3.ZERO);
        Stream<Facets.Facet> facets = switch (detail) {
            case HULL -> Facets.of(hull);
            case COARSE -> Facets.coarse(shape);
            case FULL -> Facets.of(shape);
        };
        facets.forEach(facet -> new Facets.Facet(
                        facet.corners().stream()
                                .map(corner -> hull.axes().toLocal(corner.minus(hull.center())))
                                .toList(),
                        facet.normals().stream().map(hull.axes()::toLocal).toList())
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
