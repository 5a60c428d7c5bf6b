package dev.sightline.ui.lod;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A hierarchy of levels of detail for some meshes (chunked LOD). The leaves are compact patches of the real triangles,
 * and each other node is a simplified copy of its children. A node keeps the vertices where it joins the rest of the
 * tree, so any mix of nodes that covers the leaves once has no cracks. Immutable once it is built.
 */
public final class LodTree {
    private static final int LEAF_TRIANGLES = 3000;
    private static final int MIN_ROOT_TRIANGLES = 200;
    /** A node's tolerance is this fraction of its size, so a small node never gives up a wall to save triangles. */
    private static final double TOLERANCE_PER_METRE = 1 / 40.0;

    /** A patch of the surface at one level of detail. */
    public final class Node {
        private final int from;
        private final int to;
        private final List<Node> children;
        private Aabb bounds = Aabb.EMPTY;
        private double error;
        /** Null in a leaf, whose triangles are read from the real meshes again when they are wanted. */
        private @Nullable IndexedTriangles simplified;

        private Node(int from, int to, List<Node> children) {
            this.from = from;
            this.to = to;
            this.children = children;
        }

        public LodTree tree() {
            return LodTree.this;
        }

        public List<Node> children() {
            return children;
        }

        /** The bounds of the real triangles under this node, in world space. */
        public Aabb bounds() {
            return bounds;
        }

        /** An estimate of how far it strays from the real surface, in metres. */
        public double error() {
            return error;
        }

        public int triangleCount() {
            return simplified == null ? to - from : simplified.triangleCount();
        }

        /** Its triangles, relative to the tree's origin. */
        public IndexedTriangles triangles() {
            return simplified == null ? source.read(from, to, origin) : simplified;
        }
    }

    /** An edit to the scene's structure makes new instances of unchanged meshes, so they are compared by this. */
    record Placement(Mesh mesh, Box bounds, Triangle first) {}

    final List<Placement> placements;
    private final TrianglePartition source;
    private final Vec3 origin;
    private final Node root;

    /** Builds the tree, which takes seconds for millions of triangles. There must be at least one mesh. */
    public LodTree(List<MeshInstance> meshes) {
        this(meshes, UnaryOperator.identity());
    }

    /** {@code drawnAs} gives the triangles that the leaves hold for a mesh. */
    LodTree(List<MeshInstance> meshes, UnaryOperator<MeshInstance> drawnAs) {
        origin = meshes.stream()
                .map(MeshInstance::bounds)
                .reduce(Aabb.EMPTY, Aabb::union)
                .center();
        placements = placementsOf(meshes);
        source = new TrianglePartition(meshes.stream().map(drawnAs).toList());
        List<List<Node>> byDepth = new ArrayList<>();
        Node top = split(0, source.size(), source.splitter(origin), 0, byDepth);
        List<Node> leaves = byDepth.stream()
                .flatMap(List::stream)
                .filter(node -> node.children.isEmpty())
                .toList();
        ParallelLoop<Object> loop = new ParallelLoop<>(Object::new);
        loop.forEach(
                leaves.size(),
                Progress.NONE,
                (none, i) -> leaves.get(i).bounds = source.bounds(leaves.get(i).from, leaves.get(i).to));
        for (int depth = byDepth.size() - 1; depth >= 0; depth--) {
            List<Node> parents = byDepth.get(depth).stream()
                    .filter(node -> !node.children.isEmpty())
                    .toList();
            loop.forEach(parents.size(), Progress.NONE, (none, i) -> simplify(parents.get(i), 1, leaves));
        }
        // Further levels above the whole are for when it is far away.
        for (int level = 0; level < 3 && top.triangleCount() > MIN_ROOT_TRIANGLES; level++) {
            Node coarser = new Node(top.from, top.to, List.of(top));
            simplify(coarser, Math.pow(3, level), leaves);
            top = coarser.triangleCount() < 0.8 * top.triangleCount() ? coarser : top;
        }
        root = top;
    }

    static List<Placement> placementsOf(List<MeshInstance> meshes) {
        return meshes.stream()
                .map(mesh -> new Placement(mesh.mesh(), mesh.orientedBounds(), mesh.triangle(0)))
                .toList();
    }

    public Vec3 origin() {
        return origin;
    }

    public Node root() {
        return root;
    }

    /** Halves a range twice, so that a node has about as many triangles as each of its children. */
    private Node split(int from, int to, IntBinaryOperator splitter, int depth, List<List<Node>> byDepth) {
        if (byDepth.size() == depth) {
            byDepth.add(new ArrayList<>());
        }
        List<Node> children = new ArrayList<>();
        if (to - from > LEAF_TRIANGLES) {
            int middle = splitter.applyAsInt(from, to);
            for (int[] half : new int[][] {{from, middle}, {middle, to}}) {
                int quarter = half[1] - half[0] > LEAF_TRIANGLES ? splitter.applyAsInt(half[0], half[1]) : half[1];
                children.add(split(half[0], quarter, splitter, depth + 1, byDepth));
                if (quarter < half[1]) {
                    children.add(split(quarter, half[1], splitter, depth + 1, byDepth));
                }
            }
        }
        Node node = new Node(from, to, List.copyOf(children));
        byDepth.get(depth).add(node);
        return node;
    }

    private void simplify(Node node, double toleranceFactor, List<Node> leaves) {
        IndexedTriangles.Builder merged = new IndexedTriangles.Builder(
                node.children.stream().mapToInt(Node::triangleCount).sum());
        double inherited = 0;
        for (Node child : node.children) {
            IndexedTriangles triangles = child.triangles();
            merged.add(triangles.points, triangles.corners, triangles.corners.length);
            node.bounds = node.bounds.union(child.bounds);
            inherited = Math.max(inherited, child.error);
        }
        // A vertex that another leaf uses lies in that leaf's bounds, give or take its rounding to a float.
        double rounding = 1e-6
                * (node.bounds.center().distance(origin) + node.bounds.size().length());
        List<Aabb> neighbours = leaves.stream()
                .filter(leaf -> leaf.to <= node.from || leaf.from >= node.to)
                .map(leaf -> leaf.bounds.expanded(rounding))
                .filter(node.bounds::accepts)
                .map(bounds -> bounds.translated(origin.times(-1)))
                .toList();
        MeshSimplifier.Result result = MeshSimplifier.simplify(
                merged.build(),
                toleranceFactor * TOLERANCE_PER_METRE * node.bounds.size().maxComponent(),
                point -> neighbours.stream()
                        .anyMatch(bounds -> bounds.distanceTo(point.x(), point.y(), point.z()) == 0));
        node.simplified = result.mesh();
        // The worst places of two levels seldom coincide, so their errors are not simply added.
        node.error = Math.hypot(inherited, result.error());
    }
}
