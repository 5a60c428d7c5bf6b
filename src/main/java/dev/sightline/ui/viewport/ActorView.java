package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Palette.Surface;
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
import javafx.scene.transform.Scale;

/**
 * Draws the guards, targets and other moving bodies that no figure stands for. Each has its own node, so a tick changes only transforms.
 * Actors of the same shape share a mesh, and a capsule's level of detail follows its size on screen.
 */
final class ActorView {
    /** Below these diameters in pixels, a round shape is drawn as its bounding box, or with a coarse mesh. */
    private static final double HULL_LOD_PIXELS = 2.5;

    private static final double COARSE_LOD_PIXELS = 12;

    final Group group = new Group();

    private enum Lod {
        HULL,
        COARSE,
        FULL
    }

    /** Shapes with equal keys differ only in position and rotation, and share a mesh. Sizes are in millimetres. */
    private record MeshKey(Object kind, long x, long y, long z) {}

    private Map<MeshKey, TriangleMesh> meshes = new HashMap<>();

    /** The bodies that are drawn, in the order of the group's nodes. */
    private List<Body> shown = List.of();

    private Optional<ViewCuller> culler = Optional.empty();

    void show(Map<Body, Surface> actors, double cut, Palette palette) {
        shown = actors.keySet().stream()
                .filter(body -> body.bounds().minY() <= cut)
                .toList();
        int count = 0;
        for (Map.Entry<Body, Surface> actor : actors.entrySet()) {
            if (actor.getKey().bounds().minY() <= cut) {
                if (count == group.getChildren().size()) {
                    group.getChildren().add(new MeshView());
                }
                MeshView view = (MeshView) group.getChildren().get(count++);
                updateNode(view, actor.getKey().shape(), palette.of(actor.getValue()));
                if (actor.getValue() == Surface.DOOR) {
                    lowerTo(cut, view, actor.getKey().bounds());
                }
            }
        }
        group.getChildren().remove(count, group.getChildren().size());
        chooseMeshes();
    }

    /** Culls the actors that are out of view, and chooses the level of detail of the rest. */
    void setCamera(OrbitCamera camera) {
        culler = Optional.of(ViewCuller.of(camera));
        chooseMeshes();
    }

    private static void updateNode(MeshView view, Shape shape, Color color) {
        view.setCullFace(shape.isConvex() ? CullFace.BACK : CullFace.NONE);
        view.getTransforms().setAll(transformOf(shape.orientedBounds()));
        if (!(view.getMaterial() instanceof PhongMaterial material)
                || !material.getDiffuseColor().equals(color)) {
            view.setMaterial(Materials.of(color, 1));
        }
    }

    /** Squashes a door under the cutaway, so that it is as high as the wall that it is in. */
    private static void lowerTo(double cut, MeshView view, Aabb bounds) {
        if (bounds.maxY() > cut) {
            double fraction =
                    Math.max(1e-3, (cut - bounds.minY()) / bounds.size().y());
            view.getTransforms().add(0, new Scale(1, fraction, 1, 0, -bounds.minY(), 0));
        }
    }

    private void chooseMeshes() {
        Map<MeshKey, TriangleMesh> used = new HashMap<>();
        for (int i = 0; i < shown.size(); i++) {
            Body body = shown.get(i);
            MeshView view = (MeshView) group.getChildren().get(i);
            view.setVisible(culler.map(each -> each.isVisible(body.bounds())).orElse(true));
            if (view.isVisible()) {
                Lod lod = lodOf(body);
                view.setMesh(used.computeIfAbsent(
                        keyOf(body.shape(), lod),
                        key -> meshes.containsKey(key) ? meshes.get(key) : meshOf(body.shape(), lod)));
            }
        }
        meshes = used;
    }

    private Lod lodOf(Body body) {
        if (culler.isEmpty() || !(body.shape() instanceof Capsule capsule)) {
            return Lod.FULL;
        }
        double pixels = 2 * capsule.radius() * culler.get().pixelsPerMetre(body.bounds());
        return pixels < HULL_LOD_PIXELS ? Lod.HULL : pixels < COARSE_LOD_PIXELS ? Lod.COARSE : Lod.FULL;
    }

    private static MeshKey keyOf(Shape shape, Lod lod) {
        Box hull = shape.orientedBounds();
        Vec3 size = hull.halfExtents().times(1000);
        Object kind = shape instanceof Capsule ? lod : Lod.HULL;
        if (shape instanceof MeshInstance mesh) {
            // A mirrored instance has the same hull, but its corners lie elsewhere in it.
            Vec3 corner = hull.axes()
                    .toLocal(mesh.triangle(0).a().minus(hull.center()))
                    .times(1000);
            kind = new MeshKey(mesh.mesh(), Math.round(corner.x()), Math.round(corner.y()), Math.round(corner.z()));
        }
        return new MeshKey(kind, Math.round(size.x()), Math.round(size.y()), Math.round(size.z()));
    }

    private static TriangleMesh meshOf(Shape shape, Lod lod) {
        Box hull = shape.orientedBounds();
        MeshBuilder builder = new MeshBuilder(Vec3.ZERO);
        Stream<ShapePolygons.Polygon> polygons = switch (lod) {
            case HULL -> ShapePolygons.of(hull);
            case COARSE -> ShapePolygons.coarse(shape);
            case FULL -> ShapePolygons.of(shape);
        };
        polygons.forEach(polygon -> new ShapePolygons.Polygon(
                        polygon.corners().stream()
                                .map(corner -> hull.axes().toLocal(corner.minus(hull.center())))
                                .toList(),
                        polygon.normals().stream().map(hull.axes()::toLocal).toList())
                .addTo(builder));
        return builder.build();
    }

    private static Affine transformOf(Box hull) {
        return transformOf(hull.axes().right(), hull.axes().up(), hull.axes().forward(), hull.center());
    }

    /** The transform that puts a mesh's axes and origin at these world vectors. JavaFX's Y points down. */
    static Affine transformOf(Vec3 x, Vec3 y, Vec3 z, Vec3 at) {
        return new Affine(x.x(), -y.x(), z.x(), at.x(), -x.y(), y.y(), -z.y(), -at.y(), x.z(), -y.z(), z.z(), at.z());
    }
}
