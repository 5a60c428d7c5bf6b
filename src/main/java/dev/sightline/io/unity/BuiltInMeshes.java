package dev.sightline.io.unity;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Generates Unity's six primitive meshes at their standard sizes. The round ones are surfaces of revolution with about
 * as many sides as Unity's.
 */
final class BuiltInMeshes {
    static final String GUID = "0000000000000000e000000000000000";

    private static final int CUBE = 10202;
    private static final int CYLINDER = 10206;
    private static final int SPHERE = 10207;
    private static final int CAPSULE = 10208;
    private static final int PLANE = 10209;
    private static final int QUAD = 10210;
    private static final int RINGS_PER_CAP = 6;

    private BuiltInMeshes() {}

    static Optional<Mesh> of(long id) throws FileException {
        IndexedMeshBuilder builder = new IndexedMeshBuilder("A built-in mesh");
        switch (id == (int) id ? (int) id : 0) {
            case CUBE -> {
                for (int side = 0; side < 6; side++) {
                    Vec3 faceCenter = Basis.WORLD.axis(side % 3).times(side < 3 ? 0.5 : -0.5);
                    Vec3 tangent = Basis.WORLD.axis((side + 1) % 3).times(0.5);
                    addRectangle(
                            builder,
                            faceCenter,
                            tangent,
                            faceCenter.normalised().cross(tangent));
                }
            }
            case PLANE -> addRectangle(builder, Vec3.ZERO, new Vec3(0, 0, 5), new Vec3(5, 0, 0));
            case QUAD -> addRectangle(builder, Vec3.ZERO, new Vec3(0, 0.5, 0), new Vec3(0.5, 0, 0));
            case CYLINDER ->
                revolve(
                        builder,
                        List.of(new Vec3(0, -1, 0), new Vec3(0.5, -1, 0), new Vec3(0.5, 1, 0), new Vec3(0, 1, 0)),
                        20);
            case SPHERE -> revolve(builder, capsuleProfile(0), 24);
            case CAPSULE -> revolve(builder, capsuleProfile(0.5), 24);
            default -> {}
        }
        return builder.build();
    }

    private static void addRectangle(IndexedMeshBuilder builder, Vec3 center, Vec3 u, Vec3 v) throws FileException {
        int a = builder.addVertex(center.minus(u).minus(v));
        int b = builder.addVertex(center.plus(u).minus(v));
        int c = builder.addVertex(center.plus(u).plus(v));
        builder.addTriangle(a, b, c);
        builder.addTriangle(a, c, builder.addVertex(center.minus(u).plus(v)));
    }

    /**
     * The profile of a capsule from bottom to top: two quarter circles of radius 0.5, each {@code capOffset} from the
     * middle. An offset of 0 gives a sphere.
     */
    private static List<Vec3> capsuleProfile(double capOffset) {
        return IntStream.rangeClosed(0, 2 * RINGS_PER_CAP + 1)
                .mapToObj(i -> {
                    boolean upper = i > RINGS_PER_CAP;
                    double latitude = 90.0 * (upper ? i - 1 : i) / RINGS_PER_CAP - 90;
                    return new Vec3(
                            0.5 * Degrees.cos(latitude),
                            0.5 * Degrees.sin(latitude) + (upper ? capOffset : -capOffset),
                            0);
                })
                .distinct()
                .toList();
    }

    /** Revolves a profile of radii (x) and heights (y) about the Y axis. */
    private static void revolve(IndexedMeshBuilder builder, List<Vec3> profile, int sides) throws FileException {
        int[][] rings = new int[profile.size()][sides];
        for (int ring = 0; ring < rings.length; ring++) {
            Vec3 point = profile.get(ring);
            for (int side = 0; side < sides; side++) {
                rings[ring][side] = side > 0 && point.x() == 0
                        ? rings[ring][0]
                        : builder.addVertex(Degrees.heading(360.0 * side / sides)
                                .times(point.x())
                                .withY(point.y()));
            }
            for (int side = 0; ring > 0 && side < sides; side++) {
                int next = (side + 1) % sides;
                builder.addTriangle(rings[ring - 1][side], rings[ring - 1][next], rings[ring][next]);
                builder.addTriangle(rings[ring - 1][side], rings[ring][next], rings[ring][side]);
            }
        }
    }
}
