package dev.sightline.ui.viewport;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.PlacedMesh;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Wires;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.shape.TriangleMesh;
import org.fxyz3d.shapes.primitives.CapsuleMesh;

/** Tessellates collision shapes into polygons for drawing. */
final class Facets {
    /** A convex polygon wound to face outward. {@code normals} is empty for a flat one. */
    record Facet(List<Vec3> corners, List<Vec3> normals) {

        void addTo(MeshBuilder builder) {
            if (normals.isEmpty()) {
                builder.polygon(corners);
            } else {
                builder.polygon(corners, normals);
            }
        }

        Vec3 facing() {
            return new Triangle(corners.get(0), corners.get(1), corners.get(2)).normal();
        }
    }

    /** A capsule of radius 1 whose caps are centred at y = ±1. */
    private static final List<Triangle> UNIT_CAPSULE = unitCapsule(16);

    private static final List<Triangle> COARSE_CAPSULE = unitCapsule(8);

    private Facets() {}

    static Stream<Facet> of(Shape shape) {
        if (shape instanceof Box box) {
            return Wires.faces(box).stream().map(corners -> new Facet(corners, List.of()));
        }
        if (shape instanceof Capsule capsule) {
            return of(capsule, UNIT_CAPSULE);
        }
        PlacedMesh mesh = (PlacedMesh) shape;
        return IntStream.range(0, mesh.mesh().triangleCount())
                .mapToObj(mesh::triangle)
                .map(triangle -> new Facet(List.of(triangle.a(), triangle.b(), triangle.c()), List.of()));
    }

    /** Tessellates a shape at a lower level of detail. Only spheres and capsules differ from the full one. */
    static Stream<Facet> coarse(Shape shape) {
        return shape instanceof Capsule capsule ? of(capsule, COARSE_CAPSULE) : of(shape);
    }

    private static Stream<Facet> of(Capsule capsule, List<Triangle> unit) {
        return unit.stream()
                .map(triangle -> stretch(triangle, capsule))
                .filter(facet -> facet.facing().length() > 0);
    }

    private static Facet stretch(Triangle unit, Capsule capsule) {
        List<Vec3> corners = new ArrayList<>(3);
        List<Vec3> normals = new ArrayList<>(3);
        for (int i = 0; i < 3; i++) {
            double level = Math.max(-1, Math.min(1, unit.corner(i).y()));
            Vec3 normal =
                    capsule.axes().toWorld(unit.corner(i).plus(0, -level, 0).unit());
            corners.add(capsule.center()
                    .along(capsule.axes().up(), level * capsule.halfLength())
                    .along(normal, capsule.radius()));
            normals.add(normal);
        }
        return new Facet(corners, normals);
    }

    private static List<Triangle> unitCapsule(int divisions) {
        TriangleMesh mesh = (TriangleMesh) new CapsuleMesh(divisions, 1, 2).getMesh();
        float[] points = mesh.getPoints().toArray(null);
        int[] faces = mesh.getFaces().toArray(null);
        int stride = mesh.getFaceElementSize() / 3;
        IntFunction<Vec3> corner = slot -> new Vec3(
                points[3 * faces[slot * stride]],
                points[3 * faces[slot * stride] + 1],
                points[3 * faces[slot * stride] + 2]);
        return IntStream.range(0, faces.length / stride / 3)
                .mapToObj(face ->
                        new Triangle(corner.apply(3 * face), corner.apply(3 * face + 1), corner.apply(3 * face + 2)))
                .map(triangle -> triangle.normal().dot(triangle.a()) < 0
                        ? new Triangle(triangle.a(), triangle.c(), triangle.b())
                        : triangle)
                .toList();
    }
}
