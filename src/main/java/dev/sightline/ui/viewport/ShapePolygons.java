package dev.sightline.ui.viewport;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Wireframes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.shape.TriangleMesh;
import org.fxyz3d.shapes.primitives.CapsuleMesh;

/** Tessellates collision shapes into polygons for drawing. */
final class ShapePolygons {
    /** A convex polygon wound to face outward. {@code normals} is empty for a flat one. */
    record Polygon(List<Vec3> corners, List<Vec3> normals) {

        void addTo(MeshBuilder builder) {
            if (normals.isEmpty()) {
                builder.addPolygon(corners);
            } else {
                builder.addPolygon(corners, normals);
            }
        }

        Vec3 faceNormal() {
            return new Triangle(corners.get(0), corners.get(1), corners.get(2)).normal();
        }
    }

    /** A capsule of radius 1 whose caps are centred at y = ±1. */
    private static final List<Triangle> UNIT_CAPSULE = unitCapsule(16);

    private static final List<Triangle> COARSE_CAPSULE = unitCapsule(8);

    private ShapePolygons() {}

    static Stream<Polygon> of(Shape shape) {
        if (shape instanceof Box box) {
            return Wireframes.faces(box).stream().map(corners -> new Polygon(corners, List.of()));
        }
        if (shape instanceof Capsule capsule) {
            return of(capsule, UNIT_CAPSULE);
        }
        MeshInstance mesh = (MeshInstance) shape;
        return IntStream.range(0, mesh.mesh().triangleCount())
                .mapToObj(mesh::triangle)
                .map(triangle -> new Polygon(List.of(triangle.a(), triangle.b(), triangle.c()), List.of()));
    }

    /** Tessellates a shape at a lower level of detail. Only spheres and capsules differ from the full one. */
    static Stream<Polygon> coarse(Shape shape) {
        return shape instanceof Capsule capsule ? of(capsule, COARSE_CAPSULE) : of(shape);
    }

    private static Stream<Polygon> of(Capsule capsule, List<Triangle> unit) {
        return unit.stream()
                .map(triangle -> stretch(triangle, capsule))
                .filter(polygon -> polygon.faceNormal().length() > 0);
    }

    private static Polygon stretch(Triangle unit, Capsule capsule) {
        List<Vec3> corners = new ArrayList<>(3);
        List<Vec3> normals = new ArrayList<>(3);
        for (int i = 0; i < 3; i++) {
            double axialPosition = Math.max(-1, Math.min(1, unit.corner(i).y()));
            Vec3 normal = capsule.axes()
                    .toWorld(unit.corner(i).plus(0, -axialPosition, 0).normalised());
            corners.add(capsule.center()
                    .plusScaled(capsule.axes().up(), axialPosition * capsule.halfLength())
                    .plusScaled(normal, capsule.radius()));
            normals.add(normal);
        }
        return new Polygon(corners, normals);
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
