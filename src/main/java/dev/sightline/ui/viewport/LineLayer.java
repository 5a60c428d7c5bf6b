package dev.sightline.ui.viewport;

import dev.sightline.overlay.LineStyle.DepthMode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;

/**
 * A layer of lines, batched into one {@link LineMesh} for each combination of colour, opacity and depth mode.
 * It is redrawn whenever the camera or the lines change.
 */
final class LineLayer {
    private static final double OCCLUDED_OPACITY = 0.22;

    private record BatchKey(Color color, double opacity, DepthMode depth) {}

    private record Batch(LineMesh lines, List<MeshView> views) {}

    final Group group = new Group();

    private final double depthScale;
    private Map<BatchKey, Batch> batches = new LinkedHashMap<>();
    private Map<BatchKey, Batch> previousBatches = new LinkedHashMap<>();

    LineLayer(double depthScale) {
        this.depthScale = depthScale;
    }

    void begin() {
        previousBatches = batches;
        batches = new LinkedHashMap<>();
    }

    LineMesh meshFor(OrbitCamera camera, Color color, double opacity, DepthMode depth) {
        return batches.computeIfAbsent(new BatchKey(color, opacity, depth), key -> {
                    Batch reused = previousBatches.containsKey(key) ? previousBatches.get(key) : create(key);
                    reused.lines().begin(camera, depthScale);
                    return reused;
                })
                .lines();
    }

    void end() {
        batches.values().forEach(batch -> batch.lines().end());
        // JavaFX does not sort translucent nodes, and a faint line would hide a strong one drawn after it.
        List<MeshView> views = batches.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<BatchKey, Batch> entry) ->
                                entry.getKey().depth() == DepthMode.ALWAYS_ON_TOP)
                        .thenComparingDouble(entry -> -entry.getKey().opacity()))
                .flatMap(entry -> entry.getValue().views().stream())
                .toList();
        Groups.setChildren(group, views);
    }

    private static Batch create(BatchKey key) {
        LineMesh lines = new LineMesh();
        MeshView main = view(lines, key.color(), key.opacity(), key.depth() != DepthMode.ALWAYS_ON_TOP);
        return new Batch(
                lines,
                key.depth() == DepthMode.FAINT_BEHIND
                        ? List.of(view(lines, key.color(), key.opacity() * OCCLUDED_OPACITY, false), main)
                        : List.of(main));
    }

    private static MeshView view(LineMesh lines, Color color, double opacity, boolean depthTested) {
        MeshView view = new MeshView();
        view.meshProperty().bind(lines.meshProperty());
        view.setMaterial(Materials.of(color, opacity));
        view.setCullFace(CullFace.NONE);
        view.setDepthTest(depthTested ? DepthTest.ENABLE : DepthTest.DISABLE);
        return view;
    }
}
