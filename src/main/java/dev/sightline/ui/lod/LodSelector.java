package dev.sightline.ui.lod;

import dev.sightline.geometry.Aabb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;

/** Chooses the nodes to draw, by splitting the one whose error looks largest on screen until none is noticeable. */
public final class LodSelector {
    private static final double FINE_PIXELS = 1;
    /** With more triangles than this in view, an error of up to {@link #COARSE_PIXELS} is accepted. */
    private static final int SMOOTH_BUDGET = 50_000;

    private static final double COARSE_PIXELS = 3;
    private static final int MAX_TRIANGLES = 250_000;

    private record Candidate(int tree, LodTree.Node node, double pixels, int visibleTriangles) {}

    private LodSelector() {}

    /**
     * For each tree, nodes that cover it once. {@code pixelsPerMetre} gives the largest scale on screen within some
     * bounds, or zero if they are out of view.
     */
    public static List<List<LodTree.Node>> select(List<LodTree> trees, ToDoubleFunction<Aabb> pixelsPerMetre) {
        PriorityQueue<Candidate> open = new PriorityQueue<>(
                Comparator.comparingDouble(Candidate::pixels).reversed());
        List<List<LodTree.Node>> chosen = new ArrayList<>();
        long triangles = 0;
        for (int tree = 0; tree < trees.size(); tree++) {
            chosen.add(new ArrayList<>());
            triangles += offer(open, tree, trees.get(tree).root(), pixelsPerMetre);
        }
        while (!open.isEmpty()) {
            Candidate worst = open.remove();
            if (triangles < MAX_TRIANGLES
                    && worst.pixels() > (triangles < SMOOTH_BUDGET ? FINE_PIXELS : COARSE_PIXELS)) {
                triangles -= worst.visibleTriangles();
                for (LodTree.Node child : worst.node().children()) {
                    triangles += offer(open, worst.tree(), child, pixelsPerMetre);
                }
            } else {
                chosen.get(worst.tree()).add(worst.node());
            }
        }
        return chosen;
    }

    private static int offer(
            PriorityQueue<Candidate> open, int tree, LodTree.Node node, ToDoubleFunction<Aabb> pixelsPerMetre) {
        double scale = pixelsPerMetre.applyAsDouble(node.bounds());
        // The scale is infinite for an eye inside the bounds, where only an exact node will do.
        Candidate candidate = new Candidate(
                tree, node, node.error() < 1e-4 ? 0 : node.error() * scale, scale == 0 ? 0 : node.triangleCount());
        open.add(candidate);
        return candidate.visibleTriangles();
    }
}
