package dev.sightline.geometry;

import java.util.function.Predicate;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/**
 * One instance of a shared mesh under any affine transform. Rays are transformed into the mesh's local space, so
 * instances share the triangles and the BVH.
 */
public final class MeshInstance implements Shape {
    private static final double MIN_HEIGHTFIELD_SCALE = 1e-8;

    final Matrix4x3dc toWorld;
    final Matrix4x3dc toMesh;

    private final Mesh mesh;
    private final Aabb bounds;
    private final Box orientedBounds;
    private final boolean mirrored;

    private MeshInstance(Mesh mesh, Matrix4x3dc toWorld, Aabb bounds, Box orientedBounds) {
        this.mesh = mesh;
        this.toWorld = toWorld;
        this.toMesh = toWorld.invert(new Matrix4x3d());
        this.bounds = bounds;
        this.orientedBounds = orientedBounds;
        mirrored = toWorld.determinant() < 0;
    }

    /** Creates an instance of a mesh of at least one triangle, offset by {@code center} in the pose's local space. */
    public static MeshInstance of(Mesh mesh, Pose pose, Vec3 center) {
        Matrix4x3d matrix = pose.matrix().translate(center.mutable(), new Matrix4x3d());
        Vec3 position = pose.transformPoint(center);
        Aabb bounds = Aabb.EMPTY;
        Aabb localBounds = Aabb.EMPTY;
        Vector3d scratch = new Vector3d();
        // A heightfield's box stands in for its million vertices. Its bounds stay exact unless it is rotated.
        Box corners = mesh.heightfield().map(field -> field.bounds().asBox()).orElse(null);
        for (int i = 0; i < (corners == null ? mesh.vertexCount() : 8); i++) {
            Vec3 vertex = corners == null ? mesh.vertex(i) : corners.corner(i);
            Vec3 point = Vec3.of(matrix.transformPosition(scratch.set(vertex.x(), vertex.y(), vertex.z())));
            bounds = bounds.including(point);
            localBounds = localBounds.including(pose.rotation().toLocal(point.minus(position)));
        }
        Box orientedBounds = new Box(
                position.plus(pose.rotation().toWorld(localBounds.center())),
                pose.rotation(),
                localBounds.size().times(0.5));
        if (Math.abs(matrix.determinant()) > 1e-18) {
            return new MeshInstance(mesh, matrix, bounds, orientedBounds);
        }
        if (corners != null) {
            // A heightfield has too many triangles to copy, so a scale of zero becomes a very small one.
            matrix.fma(pose.rotation().matrix(Vec3.ZERO, Vec3.ONE), MIN_HEIGHTFIELD_SCALE);
            return new MeshInstance(mesh, matrix, bounds, orientedBounds);
        }
        // A scale of zero leaves no inverse to transform rays with, so this instance gets its own flattened copy.
        Mesh flattened = mesh.transformed(matrix.setTranslation(0, 0, 0));
        return new MeshInstance(flattened, new Matrix4x3d().translation(position.mutable()), bounds, orientedBounds);
    }

    public Mesh mesh() {
        return mesh;
    }

    /** A triangle in world space, wound so that its front stays its front under a mirroring scale. */
    public Triangle triangle(int index) {
        return new Triangle(corner(index, 0), corner(index, mirrored ? 2 : 1), corner(index, mirrored ? 1 : 2));
    }

    /** Like {@link #triangle}, but writes into a mutable triangle and does not allocate. */
    MutableTriangle loadTriangle(int index, MutableTriangle out) {
        for (int corner = 0; corner < 3; corner++) {
            toWorld.transformPosition(
                    mesh.vertex(mesh.vertexOf(index, mirrored ? (3 - corner) % 3 : corner), out.corners[corner]));
        }
        return out;
    }

    private Vec3 corner(int triangle, int corner) {
        return Vec3.of(toWorld.transformPosition(
                mesh.vertex(mesh.vertexOf(triangle, corner)).mutable()));
    }

    @Override
    public Aabb bounds() {
        return bounds;
    }

    @Override
    public Box orientedBounds() {
        return orientedBounds;
    }

    @Override
    public double cast(Ray ray, double limit) {
        Ray local = ray.inMeshSpace(toMesh).hitsBackFaces(ray.hitsBackFaces() || mesh.isTwoSided());
        // In a bundle of rays, the triangle that stopped the last one is the best first guess.
        if (local.anyHit && ray.sharesOrigin && local.hitItem >= 0 && local.hitItem < mesh.triangleCount()) {
            double distance = mesh.castTriangle(local.hitItem, local, limit);
            if (distance != Ray.MISS) {
                return distance;
            }
        }
        return mesh.cast(local, limit);
    }

    @Override
    public Vec3 normalHitBy(Ray ray, double distance) {
        Vec3 normal = triangle(ray.meshRay().hitItem).normal();
        return normal.dot(ray.direction()) > 0 ? normal.times(-1) : normal;
    }

    /** Writes the vertex that lies furthest in a direction, in world space. */
    Vector3d furthestVertex(double x, double y, double z, Vector3d out) {
        Matrix4x3dc m = toWorld;
        int vertex = mesh.furthestVertex(
                m.m00() * x + m.m01() * y + m.m02() * z,
                m.m10() * x + m.m11() * y + m.m12() * z,
                m.m20() * x + m.m21() * y + m.m22() * z);
        return m.transformPosition(mesh.vertex(vertex, out));
    }

    @Override
    public boolean contains(double x, double y, double z) {
        return false;
    }

    @Override
    public double nearest(double x, double y, double z, Vector3d out) {
        return MeshQuery.forCurrentThread().nearest(this, x, y, z, out);
    }

    @Override
    public Vec3 normalAt(Vec3 point, Vec3 viewer) {
        Vec3 normal = triangle(MeshQuery.forCurrentThread().nearestTriangle(this, point.x(), point.y(), point.z()))
                .normal();
        return normal.dot(viewer.minus(point)) < 0 ? normal.times(-1) : normal;
    }

    @Override
    public boolean touches(Box box) {
        return MeshQuery.forCurrentThread().touches(this, box);
    }

    /** Offers at least the triangles that reach into a region, until one is accepted. */
    public boolean anyTriangleNear(Aabb region, Predicate<Triangle> accept) {
        return mesh.anyTriangle(transform(region.expanded(SKIN), toMesh), index -> accept.test(triangle(index)));
    }

    /**
     * Offers boxes that together enclose at least the triangles in a region, until one is accepted. Each is the bounds of one
     * triangle, or of several that span no more than {@code maxSize} metres.
     */
    public boolean anyPartIn(AabbFilter region, double maxSize, Predicate<Aabb> accept) {
        return new MeshPartSearch(this, region, maxSize, accept).run();
    }

    private static Aabb transform(Aabb box, Matrix4x3dc matrix) {
        Vector3d min = box.min().mutable();
        Vector3d max = box.max().mutable();
        matrix.transformAab(min, max, min, max);
        return new Aabb(min.x, min.y, min.z, max.x, max.y, max.z);
    }

    @Override
    public MeshInstance translated(Vec3 offset) {
        return new MeshInstance(
                mesh,
                toWorld.translateLocal(offset.mutable(), new Matrix4x3d()),
                bounds.translated(offset),
                orientedBounds.translated(offset));
    }
}
