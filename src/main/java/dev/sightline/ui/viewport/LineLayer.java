package dev.sightline.ui.viewport;

import dev.sightline.overlay.Pen.Depth;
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
 * A layer of lines, batched into one {@link Ribbons} for each combination of colour, opacity and depth mode.
 * It is redrawn whenever the camera or the lines change.
 */
final class LineLayer {
    private static final double THROUGH_WALLS = 0.22;

    private record Look(Color color, double opacity, Depth depth) {}

    private record Drawn(Ribbons ribbons, List<MeshView> views) {}

    final Group group = new Group();

    private final double depthShare;
    private Map<Look, Drawn> drawn = new LinkedHashMap<>();
    private Map<Look, Drawn> spare = new LinkedHashMap<>();

    LineLayer(double depthShare) {
        this.depthShare = depthShare;
    }

    void begin() {
        spare = drawn;
        drawn = new LinkedHashMap<>();
    }

    Ribbons ribbons(Lens lens, Color color, double opacity, Depth depth) {
        return drawn.computeIfAbsent(new Look(color, opacity, depth), look -> {
                    Drawn reused = spare.containsKey(look) ? spare.get(look) : create(look);
                    reused.ribbons().begin(lens, depthShare);
                    return reused;
                })
                .ribbons();
    }

    void end() {
        drawn.values().forEach(lines -> lines.ribbons().end());
        // JavaFX does not sort translucent nodes, and a faint line would hide a strong one drawn after it.
        List<MeshView> views = drawn.entrySet().stream()
                .sorted(Comparator.comparing(
                                (Map.Entry<Look, Drawn> entry) -> entry.getKey().depth() == Depth.ALWAYS_ON_TOP)
                        .thenComparingDouble(entry -> -entry.getKey().opacity()))
                .flatMap(entry -> entry.getValue().views().stream())
                .toList();
        if (!views.equals(group.getChildren())) {
            group.getChildren().setAll(views);
        }
    }

    private static Drawn create(Look look) {
        Ribbons ribbons = new Ribbons();
        MeshView main = view(ribbons, look.color(), look.opacity(), look.depth() != Depth.ALWAYS_ON_TOP);
        return new Drawn(
                ribbons,
                look.depth() == Depth.FAINT_BEHIND
                        ? List.of(view(ribbons, look.color(), look.opacity() * THROUGH_WALLS, false), main)
                        : List.of(main));
    }

    private static MeshView view(Ribbons ribbons, Color color, double opacity, boolean depthTested) {
        MeshView view = new MeshView();
        view.meshProperty().bind(ribbons.meshProperty());
        view.setMaterial(Materials.of(color, opacity));
        view.setCullFace(CullFace.NONE);
        view.setDepthTest(depthTested ? DepthTest.ENABLE : DepthTest.DISABLE);
        return view;
    }
}
