package dev.sightline.io.unity;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.mesh.MeshMaker;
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
    private static final int RINGS_A_CAP = 6;

    private BuiltInMeshes() {}

    static Optional<Mesh> of(long id) throws FileRefusal {
        MeshMaker maker = new MeshMaker("A built-in mesh");
        switch (id == (int) id ? (int) id : 0) {
            case CUBE -> {
                for (int side = 0; side < 6; side++) {
                    Vec3 half = Basis.WORLD.axis(side % 3).times(side < 3 ? 0.5 : -0.5);
                    Vec3 across = Basis.WORLD.axis((side + 1) % 3).times(0.5);
                    rectangle(maker, half, across, half.unit().cross(across));
                }
            }
            case PLANE -> rectangle(maker, Vec3.ZERO, new Vec3(0, 0, 5), new Vec3(5, 0, 0));
            case QUAD -> rectangle(maker, Vec3.ZERO, new Vec3(0, 0.5, 0), new Vec3(0.5, 0, 0));
            case CYLINDER ->
                spin(
                        maker,
                        List.of(new Vec3(0, -1, 0), new Vec3(0.5, -1, 0), new Vec3(0.5, 1, 0), new Vec3(0, 1, 0)),
                        20);
            case SPHERE -> spin(maker, roundOutline(0), 24);
            case CAPSULE -> spin(maker, roundOutline(0.5), 24);
            default -> {}
        }
        return maker.finish();
    }

    private static void rectangle(MeshMaker maker, Vec3 center, Vec3 u, Vec3 v) throws FileRefusal {
        int a = maker.vertex(center.minus(u).minus(v));
        int b = maker.vertex(center.plus(u).minus(v));
        int c = maker.vertex(center.plus(u).plus(v));
        maker.triangle(a, b, c);
        maker.triangle(a, c, maker.vertex(center.minus(u).plus(v)));
    }

    /**
     * The profile of a capsule from bottom to top: two quarter circles of radius 0.5, each {@code capOffset} from the
     * middle. An offset of 0 gives a sphere.
     */
    private static List<Vec3> roundOutline(double apart) {
        return IntStream.rangeClosed(0, 2 * RINGS_A_CAP + 1)
                .mapToObj(i -> {
                    boolean upper = i > RINGS_A_CAP;
                    double latitude = 90.0 * (upper ? i - 1 : i) / RINGS_A_CAP - 90;
                    return new Vec3(
                            0.5 * Degrees.cos(latitude), 0.5 * Degrees.sin(latitude) + (upper ? apart : -apart), 0);
                })
                .distinct()
                .toList();
    }

    /** Revolves a profile of radii (x) and heights (y) about the Y axis. */
    private static void spin(MeshMaker maker, List<Vec3> outline, int sides) throws FileRefusal {
        int[][] rings = new int[outline.size()][sides];
        for (int ring = 0; ring < rings.length; ring++) {
            Vec3 point = outline.get(ring);
            for (int side = 0; side < sides; side++) {
                rings[ring][side] = side > 0 && point.x() == 0
                        ? rings[ring][0]
                        : maker.vertex(Degrees.heading(360.0 * side / sides)
                                .times(point.x())
                                .withY(point.y()));
            }
            for (int side = 0; ring > 0 && side < sides; side++) {
                int next = (side + 1) % sides;
                maker.triangle(rings[ring - 1][side], rings[ring - 1][next], rings[ring][next]);
                maker.triangle(rings[ring - 1][side], rings[ring][next], rings[ring][side]);
            }
        }
    }
}
