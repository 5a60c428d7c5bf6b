package dev.sightline.ui.lod;

import dev.sightline.geometry.MeshInstance;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;

/** Shares trees between views and across edits, for as long as any view holds them. Thread-safe. */
public final class LodCache {
    /** Each tree holds its own key, so an entry, and the meshes that it names, go when the tree does. */
    private final Map<List<LodTree.Placement>, WeakReference<LodTree>> trees = new WeakHashMap<>();

    /** Builds the tree unless there is one already. Do not call it on the JavaFX thread of a window. */
    public synchronized LodTree treeOf(List<MeshInstance> meshes, UnaryOperator<MeshInstance> drawnAs) {
        WeakReference<LodTree> known = trees.get(LodTree.placementsOf(meshes));
        LodTree tree = known == null ? null : known.get();
        if (tree == null) {
            tree = new LodTree(meshes, drawnAs);
            trees.put(tree.placements, new WeakReference<>(tree));
        }
        return tree;
    }
}
