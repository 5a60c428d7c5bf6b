package dev.sightline.ui.lod;

import dev.sightline.geometry.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Simplifies a mesh by half-edge collapses, so every vertex that remains is one of the original's. It works in passes:
 * each vertex finds its cheapest collapse by the quadric error, and the cheaper of those are made in order, with each
 * vertex taking part in at most one.
 */
final class MeshSimplifier {
    private static final int MAX_PASSES = 16;
    /** A collapse may not turn a triangle by more than the angle with this cosine. */
    private static final double MIN_TURN_COSINE = 0.3;
    /** Where a surface is flat, this weight on an edge's squared length makes the short ones go first. */
    private static final double LENGTH_WEIGHT = 1e-7;

    /** A simplified mesh, and an estimate in metres of how far it strays from the one that it was made from. */
    record Result(IndexedTriangles mesh, double error) {}

    private final float[] points;
    private final int[] corners;
    private final int vertexCount;
    private final VertexPlanes planes;
    private final boolean[] locked;
    /** The vertex that each one has been collapsed into, or itself. */
    private final int[] collapsedTo;
    /** The corners at vertex v are those in {@code cornersByVertex} from {@code firstCorner[v]} to that of v + 1. */
    private final int[] firstCorner;

    private final int[] cornersByVertex;
    private final Vector3d normal = new Vector3d();
    private final Vector3d other = new Vector3d();
    private int cornerCount;

    private MeshSimplifier(IndexedTriangles mesh) {
        points = mesh.points;
        corners = mesh.corners.clone();
        cornerCount = corners.length;
        vertexCount = mesh.vertexCount();
        planes = new VertexPlanes(mesh);
        locked = new boolean[vertexCount];
        collapsedTo = IntStream.range(0, vertexCount).toArray();
        firstCorner = new int[vertexCount + 1];
        cornersByVertex = new int[cornerCount];
    }

    /**
     * Keeps about a quarter of the triangles, or more where a collapse would cost more than {@code tolerance} squared.
     * A vertex on an open edge stays if {@code isShared} says that another mesh may join this one there.
     */
    static Result simplify(IndexedTriangles mesh, double tolerance, Predicate<Vec3> isShared) {
        MeshSimplifier simplifier = new MeshSimplifier(mesh);
        simplifier.indexCorners();
        int target = mesh.triangleCount() / 4 + simplifier.addPlanes(vertex -> isShared.test(mesh.vertex(vertex))) / 2;
        for (int pass = 0; pass < MAX_PASSES && simplifier.cornerCount > 3 * 1.05 * target; pass++) {
            if (!simplifier.collapseCheapest((simplifier.cornerCount / 3 - target + 1) / 2, tolerance * tolerance)) {
                break;
            }
            simplifier.dropCollapsedTriangles();
            simplifier.indexCorners();
        }
        return new Result(
                new IndexedTriangles.Builder(simplifier.cornerCount / 3)
                        .add(mesh.points, simplifier.corners, simplifier.cornerCount)
                        .build(),
                simplifier.planes.maxDistance(simplifier::finalVertex));
    }

    private int finalVertex(int vertex) {
        int last = vertex;
        while (collapsedTo[last] != last) {
            last = collapsedTo[last];
        }
        return last;
    }

    private static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    private static int previous(int corner) {
        return corner % 3 == 0 ? corner + 2 : corner - 1;
    }

    private void indexCorners() {
        Arrays.fill(firstCorner, 0);
        for (int corner = 0; corner < cornerCount; corner++) {
            firstCorner[corners[corner]]++;
        }
        for (int vertex = 1; vertex <= vertexCount; vertex++) {
            firstCorner[vertex] += firstCorner[vertex - 1];
        }
        for (int corner = 0; corner < cornerCount; corner++) {
            cornersByVertex[--firstCorner[corners[corner]]] = corner;
        }
    }

    private Vector3d cross(int a, int b, int c, Vector3d out) {
        return difference(a, b, out)
                .cross(
                        (double) points[3 * c] - points[3 * a],
                        (double) points[3 * c + 1] - points[3 * a + 1],
                        (double) points[3 * c + 2] - points[3 * a + 2]);
    }

    private Vector3d difference(int from, int to, Vector3d out) {
        return out.set(points[3 * to], points[3 * to + 1], points[3 * to + 2])
                .sub(points[3 * from], points[3 * from + 1], points[3 * from + 2]);
    }

    /** Gives each triangle its plane, and each open edge one at right angles to that. Returns how many it locked. */
    private int addPlanes(IntPredicate isShared) {
        BitSet open = new BitSet();
        for (int first = 0; first < cornerCount; first += 3) {
            if (cross(corners[first], corners[first + 1], corners[first + 2], normal)
                            .lengthSquared()
                    == 0) {
                continue;
            }
            normal.normalize();
            planes.add(normal.x, normal.y, normal.z, corners[first], corners[first + 1], corners[first + 2]);
            for (int corner = first; corner < first + 3; corner++) {
                int from = corners[corner];
                int to = corners[next(corner)];
                if (isOpen(from, to)) {
                    difference(from, to, other).cross(normal).normalize();
                    planes.add(other.x, other.y, other.z, from, to, to);
                    open.set(from);
                    open.set(to);
                }
            }
        }
        int[] shared = open.stream().filter(isShared).toArray();
        Arrays.stream(shared).forEach(vertex -> locked[vertex] = true);
        return shared.length;
    }

    /** Whether no triangle continues the one with {@link #normal} past this edge. The back of a sheet does not. */
    private boolean isOpen(int from, int to) {
        for (int i = firstCorner[to]; i < firstCorner[to + 1]; i++) {
            int corner = cornersByVertex[i];
            if (corners[next(corner)] == from) {
                double along = cross(to, from, corners[previous(corner)], other).dot(normal);
                if (along > 0 || along > -0.9 * other.length()) {
                    return false;
                }
            }
        }
        return true;
    }

    private double cost(int from, int to) {
        return planes.cost(from, to)
                + LENGTH_WEIGHT * difference(from, to, other).lengthSquared();
    }

    /** Makes at most this many collapses, and returns whether it made any. */
    private boolean collapseCheapest(int wanted, double maxCost) {
        // The bits of a positive float sort as its value does, so each key holds a cost and then a vertex.
        long[] keys = new long[vertexCount];
        int count = 0;
        boolean[] touched = new boolean[vertexCount];
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            double least = Double.POSITIVE_INFINITY;
            for (int i = firstCorner[vertex]; i < firstCorner[vertex + 1] && !locked[vertex]; i++) {
                least = Math.min(least, cost(vertex, corners[next(cornersByVertex[i])]));
            }
            if (least <= maxCost) {
                keys[count++] = ((long) Float.floatToRawIntBits((float) least) << 32) | vertex;
            }
        }
        Arrays.sort(keys, 0, count);
        int made = 0;
        // Dearer collapses wait for the next pass, in which cheap ones that were in each other's way can be made.
        int considered = Math.min(count, Math.max(2 * count / 3, 8));
        double limit = count == 0
                ? 0
                : Math.min(
                        maxCost, 1.5 * Float.intBitsToFloat((int) (keys[Math.min(considered, 3 * wanted) - 1] >>> 32)));
        for (int i = 0; i < count && made < wanted && (i < considered || made == 0); i++) {
            int from = (int) keys[i];
            int to = touched[from] ? -1 : bestCollapse(from, touched, i < considered ? limit : maxCost);
            if (to >= 0) {
                collapsedTo[from] = to;
                planes.merge(from, to);
                touched[from] = true;
                touched[to] = true;
                made++;
            }
        }
        return made > 0;
    }

    private int bestCollapse(int from, boolean[] touched, double limit) {
        int best = -1;
        double least = limit;
        for (int i = firstCorner[from]; i < firstCorner[from + 1]; i++) {
            int to = corners[next(cornersByVertex[i])];
            double cost = touched[to] ? Double.POSITIVE_INFINITY : cost(from, to);
            if (cost <= least && !turnsATriangle(from, to)) {
                best = to;
                least = cost;
            }
        }
        return best;
    }

    private boolean turnsATriangle(int from, int to) {
        for (int i = firstCorner[from]; i < firstCorner[from + 1]; i++) {
            int b = collapsedTo[corners[next(cornersByVertex[i])]];
            int c = collapsedTo[corners[previous(cornersByVertex[i])]];
            if (b != to && c != to && b != c) {
                double along = cross(from, b, c, normal).dot(cross(to, b, c, other));
                double least = MIN_TURN_COSINE * MIN_TURN_COSINE * normal.lengthSquared() * other.lengthSquared();
                if (normal.lengthSquared() > 0 && (along <= 0 || along * along < least)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void dropCollapsedTriangles() {
        int kept = 0;
        for (int first = 0; first < cornerCount; first += 3) {
            int a = collapsedTo[corners[first]];
            int b = collapsedTo[corners[first + 1]];
            int c = collapsedTo[corners[first + 2]];
            if (a != b && b != c && a != c) {
                corners[kept++] = a;
                corners[kept++] = b;
                corners[kept++] = c;
            }
        }
        cornerCount = kept;
    }
}
