package dev.sightline.geometry;

import static java.util.Objects.requireNonNull;

import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Finds which triangle of a mesh lies across an edge of another, and caches that in the mesh. Triangles share an edge if its
 * ends are at the same positions, whatever their indices. Reusable, and not thread-safe.
 */
final class TriangleAdjacency {
    static final int NONE = -1;

    /** The neighbours that have been looked for in one mesh. Threads that race to fill it store equal values. */
    static final class Cache {
        /** A level's triangles are many, and few of them ever hide anything, so memory is taken a page at a time. */
        private static final int PAGE_BITS = 8;

        /** Each entry is a neighbour plus 2, or 0 while it is unknown. */
        private final int[] @Nullable [] pages;

        Cache(int triangleCount) {
            pages = new int[(triangleCount >> PAGE_BITS) + 1][];
        }

        private int[] pageOf(int triangle) {
            int[] page = pages[triangle >> PAGE_BITS];
            if (page == null) {
                page = new int[3 << PAGE_BITS];
                pages[triangle >> PAGE_BITS] = page;
            }
            return page;
        }

        private static int slotOf(int triangle, int edge) {
            return 3 * (triangle & ((1 << PAGE_BITS) - 1)) + edge;
        }
    }

    private final Vector3d start = new Vector3d();
    private final Vector3d end = new Vector3d();
    private final Vector3d inward = new Vector3d();
    private final Vector3d vertex = new Vector3d();
    private final MutableAabb midpoint = new MutableAabb();
    private final IntPredicate consider = this::consider;
    private @Nullable Mesh searched;
    private int best;
    private double bestCosine;

    /**
     * The triangle across the edge from corner {@code edge} to the next, or {@link #NONE}. If several share that edge, it is
     * the one that carries the surface on most nearly flat.
     */
    int across(Mesh mesh, int triangle, int edge) {
        int[] page = mesh.adjacency().pageOf(triangle);
        int slot = Cache.slotOf(triangle, edge);
        if (page[slot] == 0) {
            page[slot] = search(mesh, triangle, edge) + 2;
        }
        return page[slot] - 2;
    }

    private int search(Mesh mesh, int triangle, int edge) {
        mesh.vertex(mesh.vertexOf(triangle, edge), start);
        mesh.vertex(mesh.vertexOf(triangle, (edge + 1) % 3), end);
        inward.set(awayFromEdge(mesh.vertex(mesh.vertexOf(triangle, (edge + 2) % 3), vertex)));
        start.lerp(end, 0.5, vertex);
        searched = mesh;
        best = NONE;
        // The triangle itself, and any copy of it that faces the other way, have a cosine of 1.
        bestCosine = 1 - 1e-9;
        mesh.anyTriangle(midpoint.clear().include(vertex.x, vertex.y, vertex.z).expand(Shape.SKIN), consider);
        searched = null;
        return best;
    }

    private boolean consider(int triangle) {
        Mesh mesh = requireNonNull(searched);
        int startCorner = cornerAt(mesh, triangle, start);
        int endCorner = cornerAt(mesh, triangle, end);
        if (startCorner >= 0 && endCorner >= 0 && startCorner != endCorner) {
            double cosine = awayFromEdge(mesh.vertex(mesh.vertexOf(triangle, 3 - startCorner - endCorner), vertex))
                    .dot(inward);
            if (cosine < bestCosine) {
                best = triangle;
                bestCosine = cosine;
            }
        }
        return false;
    }

    private int cornerAt(Mesh mesh, int triangle, Vector3d position) {
        for (int corner = 0; corner < 3; corner++) {
            if (mesh.vertex(mesh.vertexOf(triangle, corner), vertex).distanceSquared(position) == 0) {
                return corner;
            }
        }
        return -1;
    }

    /** Turns a point into the unit direction from the edge's line toward it. That is NaN for a point on the line. */
    private Vector3d awayFromEdge(Vector3d point) {
        double x = end.x - start.x;
        double y = end.y - start.y;
        double z = end.z - start.z;
        double along = point.sub(start).dot(x, y, z) / (x * x + y * y + z * z);
        return point.sub(along * x, along * y, along * z).normalize();
    }
}
