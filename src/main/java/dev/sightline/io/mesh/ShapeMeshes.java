package dev.sightline.io.mesh;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Collider;
import java.util.ArrayList;
import java.util.List;

/**
 * Tessellates the shapes that no primitive collider can stand for. Faces point outward, and round shapes lie along Y.
 *
 * @param sides the number of sides of a circle
 */
public record ShapeMeshes(Object file, int sides) {
    /** With 32 sides, the middle of one is half a percent of the radius inside the true surface. */
    public ShapeMeshes(Object file) {
        this(file, 32);
    }

    /** A circle about the Y axis. */
    private record Ring(double radius, double y) {}

    public Mesh of(Collider primitive) throws FileException {
        if (primitive.is(Collider.Type.BOX)) {
            return box(primitive.get(Collider.SIZE));
        }
        double radius = primitive.get(Collider.RADIUS);
        return capsule(
                radius, radius, primitive.is(Collider.Type.SPHERE) ? 0 : primitive.get(Collider.HEIGHT) - 2 * radius);
    }

    private Mesh box(Vec3 size) throws FileException {
        IndexedMeshBuilder builder = new IndexedMeshBuilder(file);
        for (int axis = 0; axis < 3; axis++) {
            for (int side = -1; side <= 1; side += 2) {
                addRectangle(
                        builder,
                        halfAxis(size, axis).times(side),
                        halfAxis(size, (axis + 1) % 3).times(side),
                        halfAxis(size, (axis + 2) % 3));
            }
        }
        return builder.build().orElseThrow();
    }

    private static Vec3 halfAxis(Vec3 size, int axis) {
        return Vec3.ZERO.with(axis, size.get(axis) / 2);
    }

    /** A rectangle in the XZ plane that faces up. */
    public Mesh plane(double sizeX, double sizeZ, boolean doubleSided) throws FileException {
        IndexedMeshBuilder builder = new IndexedMeshBuilder(file);
        Vec3 x = new Vec3(sizeX / 2, 0, 0);
        Vec3 z = new Vec3(0, 0, sizeZ / 2);
        addRectangle(builder, Vec3.ZERO, z, x);
        if (doubleSided) {
            addRectangle(builder, Vec3.ZERO, x, z);
        }
        return builder.build().orElseThrow();
    }

    /** Adds the rectangle {@code center ± u ± v}, which faces along u × v. */
    private static void addRectangle(IndexedMeshBuilder builder, Vec3 center, Vec3 u, Vec3 v) throws FileException {
        int first = builder.addVertex(center.minus(u).minus(v));
        int second = builder.addVertex(center.plus(u).minus(v));
        int third = builder.addVertex(center.plus(u).plus(v));
        builder.addTriangle(first, second, third);
        builder.addTriangle(first, third, builder.addVertex(center.minus(u).plus(v)));
    }

    public Mesh cylinder(double bottomRadius, double topRadius, double height) throws FileException {
        return revolve(List.of(
                new Ring(0, -height / 2),
                new Ring(bottomRadius, -height / 2),
                new Ring(topRadius, height / 2),
                new Ring(0, height / 2)));
    }

    /**
     * The convex hull of two spheres whose centres are a distance apart. The cone between them touches both at the same
     * latitude, whose sine is the difference of the radii over that distance.
     */
    public Mesh capsule(double bottomRadius, double topRadius, double distance) throws FileException {
        List<Ring> rings = new ArrayList<>();
        double difference = bottomRadius - topRadius;
        if (Math.abs(difference) >= distance) {
            double y = difference > 0 ? -distance / 2 : distance / 2;
            addArc(rings, Math.max(bottomRadius, topRadius), y, -90, 0);
            addArc(rings, Math.max(bottomRadius, topRadius), y, 0, 90);
        } else {
            double latitude = Degrees.atan2(difference, Math.sqrt(distance * distance - difference * difference));
            addArc(rings, bottomRadius, -distance / 2, -90, latitude);
            addArc(rings, topRadius, distance / 2, latitude, 90);
        }
        return revolve(rings);
    }

    private void addArc(List<Ring> rings, double radius, double y, double from, double to) {
        int steps = (int) Math.ceil(sides * (to - from) / 360);
        for (int step = 0; step <= steps; step++) {
            double latitude = step == steps ? to : from + (to - from) * step / steps;
            rings.add(new Ring(
                    Math.abs(latitude) == 90 ? 0 : radius * Degrees.cos(latitude), y + radius * Degrees.sin(latitude)));
        }
    }

    /** Joins rings, listed from the bottom up. A ring without a radius is one vertex. */
    private Mesh revolve(List<Ring> rings) throws FileException {
        IndexedMeshBuilder builder = new IndexedMeshBuilder(file);
        int[] below = new int[0];
        for (Ring ring : rings.stream().distinct().toList()) {
            int[] vertices = new int[sides];
            for (int side = 0; side < sides; side++) {
                vertices[side] = side > 0 && ring.radius() == 0
                        ? vertices[0]
                        : builder.addVertex(Degrees.heading(360.0 * side / sides)
                                .times(ring.radius())
                                .withY(ring.y()));
            }
            for (int side = 0; side < below.length; side++) {
                int next = (side + 1) % sides;
                builder.addTriangle(below[side], below[next], vertices[next]);
                builder.addTriangle(below[side], vertices[next], vertices[side]);
            }
            below = vertices;
        }
        return builder.build().orElseThrow();
    }
}
