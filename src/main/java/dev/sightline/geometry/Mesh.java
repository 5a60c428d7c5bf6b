package dev.sightline.geometry;

import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/**
 * An indexed triangle mesh in local space, with one BVH that all its instances share. Rays are tested against triangles
 * with the Möller–Trumbore algorithm. Immutable.
 */
public final class Mesh {
    /**
     * A ray that misses a triangle by less than this, in barycentric coordinates, may still graze an edge. Its distance
     * from the edges is checked before it counts as a miss.
     */
    private static final double EDGE_TOLERANCE = 1e-3;

    /** A sight ray that starts within this many metres of a triangle's plane starts on the triangle. */
    private static final double RESTING_GAP = 1e-5;

    private final float[] vertices;
    private final int[] indices;
    private final Bvh bvh;
    private final RayIndex.ItemCast triangleCast = this::castTriangle;

    /** Takes ownership of both arrays: x, y and z for each vertex, and three vertex indices for each triangle. */
    public Mesh(float[] vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
        this.bvh = Bvh.of(triangleCount(), this::boundsOf, triangle -> Bvh.ALL_LAYERS);
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public int vertexCount() {
        return vertices.length / 3;
    }

    public Vec3 vertex(int index) {
        return new Vec3(vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]);
    }

    Vector3d vertex(int index, Vector3d out) {
        return out.set(vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]);
    }

    /** The index of the vertex at one corner (0 to 2) of a triangle. */
    public int vertexOf(int triangle, int corner) {
        return indices[3 * triangle + corner];
    }

    /** The index of the vertex that lies furthest in a direction. */
    int furthestVertex(double x, double y, double z) {
        int furthest = 0;
        double maxDot = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < vertexCount(); i++) {
            double dot = x * vertices[3 * i] + y * vertices[3 * i + 1] + z * vertices[3 * i + 2];
            if (dot > maxDot) {
                maxDot = dot;
                furthest = i;
            }
        }
        return furthest;
    }

    Bvh bvh() {
        return bvh;
    }

    double cast(Ray ray, double limit) {
        return bvh.cast(ray, limit, limit, Bvh.ALL_LAYERS, triangleCast);
    }

    /** A copy with the matrix applied to every vertex. */
    Mesh transformed(Matrix4x3dc matrix) {
        float[] moved = new float[vertices.length];
        for (int i = 0; i < vertexCount(); i++) {
            Vector3d point = matrix.transformPosition(vertex(i).mutable());
            moved[3 * i] = (float) point.x;
            moved[3 * i + 1] = (float) point.y;
            moved[3 * i + 2] = (float) point.z;
        }
        return new Mesh(moved, indices);
    }

    private Aabb boundsOf(int triangle) {
        return Aabb.around(vertex(vertexOf(triangle, 0)), Vec3.ZERO)
                .including(vertex(vertexOf(triangle, 1)))
                .including(vertex(vertexOf(triangle, 2)));
    }

    /** The Möller–Trumbore ray-triangle test. Its determinant is positive for a ray that meets the front. */
    double castTriangle(int triangle, Ray ray, double limit) {
        int a = 3 * indices[3 * triangle];
        int b = 3 * indices[3 * triangle + 1];
        int c = 3 * indices[3 * triangle + 2];
        double ax = vertices[a];
        double ay = vertices[a + 1];
        double az = vertices[a + 2];
        double abX = vertices[b] - ax;
        double abY = vertices[b + 1] - ay;
        double abZ = vertices[b + 2] - az;
        double acX = vertices[c] - ax;
        double acY = vertices[c + 1] - ay;
        double acZ = vertices[c + 2] - az;
        double px = ray.dy * acZ - ray.dz * acY;
        double py = ray.dz * acX - ray.dx * acZ;
        double pz = ray.dx * acY - ray.dy * acX;
        double determinant = abX * px + abY * py + abZ * pz;
        if (Math.abs(determinant) <= 1e-13 * (Math.abs(abX * px) + Math.abs(abY * py) + Math.abs(abZ * pz))) {
            return Ray.MISS;
        }
        double inverse = 1 / determinant;
        double sx = ray.x - ax;
        double sy = ray.y - ay;
        double sz = ray.z - az;
        double u = (sx * px + sy * py + sz * pz) * inverse;
        if (u < -EDGE_TOLERANCE || u > 1 + EDGE_TOLERANCE) {
            return Ray.MISS;
        }
        double qx = sy * abZ - sz * abY;
        double qy = sz * abX - sx * abZ;
        double qz = sx * abY - sy * abX;
        double v = (ray.dx * qx + ray.dy * qy + ray.dz * qz) * inverse;
        if (v < -EDGE_TOLERANCE || u + v > 1 + EDGE_TOLERANCE) {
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
        return counts && (onTriangle || grazesEdge(a, b, c, ray, distance))
                ? Math.max(0, Math.min(limit, distance))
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
    private boolean grazesEdge(int a, int b, int c, Ray ray, double distance) {
        float extent = 0;
        for (int axis = 0; axis < 3; axis++) {
            extent = Math.max(
                    Math.max(extent, Math.abs(vertices[a + axis])),
                    Math.max(Math.abs(vertices[b + axis]), Math.abs(vertices[c + axis])));
        }
        double x = ray.x + ray.dx * distance;
        double y = ray.y + ray.dy * distance;
        double z = ray.z + ray.dz * distance;
        return Math.min(
                        distanceToEdge(a, b, x, y, z),
                        Math.min(distanceToEdge(b, c, x, y, z), distanceToEdge(c, a, x, y, z)))
                <= Math.ulp(extent) + Shape.SKIN;
    }

    private double distanceToEdge(int from, int to, double x, double y, double z) {
        double edgeX = (double) vertices[to] - vertices[from];
        double edgeY = (double) vertices[to + 1] - vertices[from + 1];
        double edgeZ = (double) vertices[to + 2] - vertices[from + 2];
        double offsetX = x - vertices[from];
        double offsetY = y - vertices[from + 1];
        double offsetZ = z - vertices[from + 2];
        double along =
                (offsetX * edgeX + offsetY * edgeY + offsetZ * edgeZ) / (edgeX * edgeX + edgeY * edgeY + edgeZ * edgeZ);
        double fraction = Math.max(0, Math.min(1, along));
        return Vec3.length(offsetX - edgeX * fraction, offsetY - edgeY * fraction, offsetZ - edgeZ * fraction);
    }
}
