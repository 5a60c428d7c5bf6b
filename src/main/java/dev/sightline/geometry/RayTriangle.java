package dev.sightline.geometry;

import org.joml.Matrix4x3dc;

/** The Möller–Trumbore ray-triangle test, for a triangle of a mesh in the mesh's local space. */
final class RayTriangle {
    /**
     * A ray that misses a triangle by less than this, in barycentric coordinates, may still graze an edge. Its distance
     * from the edges is checked before it counts as a miss.
     */
    private static final double EDGE_TOLERANCE = 1e-3;

    /** A sight ray that starts within this many metres of a triangle's plane starts on the triangle. */
    private static final double RESTING_GAP = 1e-5;

    private RayTriangle() {}

    /** Casts a ray at the triangle ABC. The determinant is positive for a ray that meets the front. */
    static double cast(
            float ax,
            float ay,
            float az,
            float bx,
            float by,
            float bz,
            float cx,
            float cy,
            float cz,
            Ray ray,
            double limit) {
        double abX = (double) bx - ax;
        double abY = (double) by - ay;
        double abZ = (double) bz - az;
        double acX = (double) cx - ax;
        double acY = (double) cy - ay;
        double acZ = (double) cz - az;
        double px = ray.dy * acZ - ray.dz * acY;
        double py = ray.dz * acX - ray.dx * acZ;
        double pz = ray.dx * acY - ray.dy * acX;
        double determinant = abX * px + abY * py + abZ * pz;
        double sx = ray.x - ax;
        double sy = ray.y - ay;
        double sz = ray.z - az;
        double qx = sy * abZ - sz * abY;
        double qy = sz * abX - sx * abZ;
        double qz = sx * abY - sy * abX;
        double inverse = 1 / determinant;
        double u = (sx * px + sy * py + sz * pz) * inverse;
        double v = (ray.dx * qx + ray.dy * qy + ray.dz * qz) * inverse;
        // One test of the three sign bits is mispredicted less often than three tests would be.
        long outside = Double.doubleToRawLongBits(u + EDGE_TOLERANCE)
                | Double.doubleToRawLongBits(v + EDGE_TOLERANCE)
                | Double.doubleToRawLongBits(1 + EDGE_TOLERANCE - (u + v));
        if (outside < 0
                || Math.abs(determinant) <= 1e-13 * (Math.abs(abX * px) + Math.abs(abY * py) + Math.abs(abZ * pz))) {
            return Ray.MISS;
        }

        double distance = (acX * qx + acY * qy + acZ * qz) * inverse;
        Matrix4x3dc toMesh = ray.sightToMesh;
        if (toMesh != null && Math.abs(distance) < 1) {
            distance = distanceForSight(
                    toMesh, distance, determinant, abY * acZ - abZ * acY, abZ * acX - abX * acZ, abX * acY - abY * acX);
        }
        boolean counts =
                distance >= -Shape.SKIN && distance <= limit + Shape.SKIN && (determinant > 0 || ray.hitsBackFaces());
        boolean onTriangle = u >= 0 && v >= 0 && u + v <= 1;
        return counts && (onTriangle || grazesEdge(ax, ay, az, bx, by, bz, cx, cy, cz, ray, distance))
                ? (distance <= 0 ? 0 : distance < limit ? distance : limit)
                : Ray.MISS;
    }

    /**
     * Corrects the distance to the triangle with this normal for a sight ray that starts on it. The result is then 0 if the
     * ray goes through, and -1 if it leaves. The eye counts as being on the front. It also counts as being on top of a
     * triangle that faces down, since a floor may be two-sided or wound either way.
     */
    private static double distanceForSight(
            Matrix4x3dc m, double distance, double determinant, double x, double y, double z) {
        // A normal goes to world space by the transpose of the inverse matrix.
        double upward = m.m10() * x + m.m11() * y + m.m12() * z;
        double length =
                Vec3.length(m.m00() * x + m.m01() * y + m.m02() * z, upward, m.m20() * x + m.m21() * y + m.m22() * z);
        if (Math.abs(distance * determinant) > RESTING_GAP * length) {
            return distance;
        }
        return determinant < 0 || upward < -length / 2 ? -1 : 0;
    }

    /**
     * Whether the ray passes within one float ulp of an edge. Vertices are floats, so an edge is known no better than
     * that, and rays must not leak between meshes that are placed edge to edge.
     */
    private static boolean grazesEdge(
            float ax,
            float ay,
            float az,
            float bx,
            float by,
            float bz,
            float cx,
            float cy,
            float cz,
            Ray ray,
            double distance) {
        float extent = Math.max(extentOf(ax, ay, az), Math.max(extentOf(bx, by, bz), extentOf(cx, cy, cz)));
        double x = ray.x + ray.dx * distance;
        double y = ray.y + ray.dy * distance;
        double z = ray.z + ray.dz * distance;
        return Math.min(
                        distanceToEdge(ax, ay, az, bx, by, bz, x, y, z),
                        Math.min(
                                distanceToEdge(bx, by, bz, cx, cy, cz, x, y, z),
                                distanceToEdge(cx, cy, cz, ax, ay, az, x, y, z)))
                <= Math.ulp(extent) + Shape.SKIN;
    }

    private static float extentOf(float x, float y, float z) {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }

    private static double distanceToEdge(
            double fromX,
            double fromY,
            double fromZ,
            double toX,
            double toY,
            double toZ,
            double x,
            double y,
            double z) {
        double edgeX = toX - fromX;
        double edgeY = toY - fromY;
        double edgeZ = toZ - fromZ;
        double offsetX = x - fromX;
        double offsetY = y - fromY;
        double offsetZ = z - fromZ;
        double along =
                (offsetX * edgeX + offsetY * edgeY + offsetZ * edgeZ) / (edgeX * edgeX + edgeY * edgeY + edgeZ * edgeZ);
        double fraction = Math.max(0, Math.min(1, along));
        return Vec3.length(offsetX - edgeX * fraction, offsetY - edgeY * fraction, offsetZ - edgeZ * fraction);
    }
}
