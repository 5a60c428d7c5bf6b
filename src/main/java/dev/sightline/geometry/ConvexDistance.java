package dev.sightline.geometry;

import org.joml.Vector3d;

/**
 * Finds the distance between two solids with the Gilbert–Johnson–Keerthi (GJK) algorithm. A mesh counts as its convex
 * hull. Reusable, and not thread-safe.
 *
 * <p>The distance is that from the origin to the Minkowski difference of the solids. The search keeps a simplex of up to
 * four points of that difference. Each step adds the point that lies furthest toward the origin, and keeps only the face
 * of the simplex that is nearest to it. A capsule takes part as its segment, and its radius is subtracted at the end.
 */
public final class ConvexDistance {
    /** Solids that are no more than this many metres apart touch. */
    private static final double TOLERANCE = 1e-7;

    private static final int MAX_STEPS = 64;

    private final Vector3d[] simplex = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d[] edges = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d nearest = new Vector3d();
    private final Vector3d projection = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private int size;

    /** The gap between two solids in metres, which is 0 if they touch or overlap. */
    public double between(Shape a, Shape b) {
        double radii = radiusOf(a) + radiusOf(b);
        loadSupport(a, b, 1, 0, 0, simplex[0]);
        size = 1;
        double distance = nearest.set(simplex[0]).length();
        for (int step = 0; step < MAX_STEPS && size < 4 && distance > radii + TOLERANCE; step++) {
            Vector3d added = loadSupport(a, b, -nearest.x, -nearest.y, -nearest.z, simplex[size]);
            double lowerBound = added.dot(nearest) / distance;
            if (distance - lowerBound <= TOLERANCE / 100 || !reduceSimplex()) {
                break;
            }
            distance = nearest.length();
        }
        return distance > radii + TOLERANCE ? distance - radii : 0;
    }

    private static double radiusOf(Shape shape) {
        return shape instanceof Capsule capsule ? capsule.radius() : 0;
    }

    private Vector3d loadSupport(Shape a, Shape b, double x, double y, double z, Vector3d out) {
        return support(a, x, y, z, out).sub(support(b, -x, -y, -z, scratch));
    }

    /** Writes the point of a box, a capsule's segment or a mesh that lies furthest in a direction. */
    private static Vector3d support(Shape shape, double x, double y, double z, Vector3d out) {
        if (shape instanceof MeshInstance mesh) {
            return mesh.furthestVertex(x, y, z, out);
        }
        Basis axes = shape.obbAxes();
        if (shape instanceof Capsule capsule) {
            out.set(0, Math.copySign(capsule.halfLength(), axes.up().dot(x, y, z)), 0);
        } else {
            out.set(
                    Math.copySign(shape.obbHalfExtent(0), axes.right().dot(x, y, z)),
                    Math.copySign(shape.obbHalfExtent(1), axes.up().dot(x, y, z)),
                    Math.copySign(shape.obbHalfExtent(2), axes.forward().dot(x, y, z)));
        }
        Vec3 center = shape.obbCenter();
        return axes.toWorld(out).add(center.x(), center.y(), center.z());
    }

    /**
     * Of the faces that include the added point, keeps the one nearest to the origin. Returns false if none is nearer
     * than the simplex was.
     */
    private boolean reduceSimplex() {
        int best = -1;
        for (int subset = 0; subset < 1 << size; subset++) {
            if (projectOrigin(subset) && projection.lengthSquared() < nearest.lengthSquared()) {
                nearest.set(projection);
                best = subset;
            }
        }
        if (best < 0) {
            return false;
        }
        int kept = 0;
        for (int i = 0; i <= size; i++) {
            if (i == size || (best & (1 << i)) != 0) {
                simplex[kept++].set(simplex[i]);
            }
        }
        size = kept;
        return true;
    }

    /**
     * Projects the origin onto the face that joins the added point to a subset of the others, and says whether the
     * projection lies within that face.
     */
    private boolean projectOrigin(int subset) {
        Vector3d apex = simplex[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            if ((subset & (1 << i)) != 0) {
                simplex[i].sub(apex, edges[count++]);
            }
        }
        projection.set(apex);
        if (count == 0) {
            return true;
        }
        if (count == 1) {
            double along = -apex.dot(edges[0]) / edges[0].lengthSquared();
            projection.fma(along, edges[0]);
            return along >= 0 && along <= 1;
        }
        // Cramer's rule gives the origin's coordinates along the edges. A triangle's third edge is its normal.
        Vector3d third = count == 3 ? edges[2] : edges[0].cross(edges[1], normal);
        double volume = tripleProduct(edges[0], edges[1], third);
        double u = -tripleProduct(apex, edges[1], third) / volume;
        double v = -tripleProduct(edges[0], apex, third) / volume;
        double w = count == 3 ? -tripleProduct(edges[0], edges[1], apex) / volume : 0;
        // The point is rebuilt from its coordinates, so that a nearly flat face cannot claim one outside itself.
        projection.fma(u, edges[0]).fma(v, edges[1]).fma(w, third);
        return u >= 0 && v >= 0 && w >= 0 && u + v + w <= 1;
    }

    private double tripleProduct(Vector3d a, Vector3d b, Vector3d c) {
        return a.cross(b, scratch).dot(c);
    }
}
