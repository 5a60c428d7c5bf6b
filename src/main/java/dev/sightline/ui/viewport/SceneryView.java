package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Sketch.Segment;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Palette.Surface;
import dev.sightline.ui.viewport.Casting.Prop;
import dev.sightline.world.Level;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/** The fixed level as tiles of merged meshes. After an edit, only the tiles that differ are built, in the background. */
final class SceneryView {
    private static final double TILE_SIDE = 40;
    /** Lines are rebuilt whenever the camera moves, so on a large level only the nearest edges are drawn. */
    private static final int MOST_EDGES = 7000;

    final Group solids = new Group();
    final Group panes = new Group();

    private record Wanted(Level level, Casting casting, double cut) {}

    private record Square(long x, long z) {}

    private final Executor builder;
    private final Executor window;
    private final Runnable onChange;
    private Map<Square, Tile> tiles = Map.of();
    private @Nullable Wanted wanted;
    private @Nullable Palette palette;
    private boolean building;
    private List<Segment> edges = List.of();
    private @Nullable Square edgesAround;

    SceneryView(Executor builder, Executor window, Runnable onChange) {
        this.builder = builder;
        this.window = window;
        this.onChange = onChange;
    }

    boolean isBuilding() {
        return building;
    }

    void show(Level level, Casting casting, double cut) {
        if (wanted == null
                || wanted.cut() != cut
                || !wanted.level().sharesFixedBodiesWith(level)
                || !wanted.casting().sceneryKey().equals(casting.sceneryKey())) {
            wanted = new Wanted(level, casting, cut);
            if (!building) {
                build(wanted);
            }
        }
    }

    private void build(Wanted order) {
        building = true;
        Map<Square, Tile> old = tiles;
        builder.execute(() -> {
            Map<Square, Tile> built = new LinkedHashMap<>();
            try {
                order.casting().scenery().stream()
                        .collect(Collectors.groupingBy(
                                prop -> squareOf(prop.shape().hull().center(), TILE_SIDE),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .forEach((square, props) ->
                                built.put(square, reuseOrBuild(old.get(square), props, order.cut())));
            } finally {
                window.execute(() -> install(built, order));
            }
        });
    }

    private static Tile reuseOrBuild(@Nullable Tile old, List<Prop> props, double cut) {
        return old != null && old.shows(props, cut) ? old : new Tile(props, cut);
    }

    private static Square squareOf(Vec3 point, double side) {
        return new Square(Math.round(point.x() / side), Math.round(point.z() / side));
    }

    private void install(Map<Square, Tile> built, Wanted order) {
        tiles = built;
        Map<Boolean, List<MeshView>> byClearness = tiles.values().stream()
                .flatMap(tile -> tile.views.entrySet().stream())
                .collect(Collectors.partitioningBy(
                        view -> view.getValue() == Surface.GLASS,
                        Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        solids.getChildren().setAll(byClearness.get(false));
        panes.getChildren().setAll(byClearness.get(true));
        if (palette != null) {
            paint(palette);
        }
        edgesAround = null;
        building = false;
        onChange.run();
        if (wanted != null && !wanted.equals(order)) {
            build(wanted);
        }
    }

    void paint(Palette colours) {
        palette = colours;
        Map<Surface, PhongMaterial> materials = new EnumMap<>(Surface.class);
        tiles.values()
                .forEach(tile -> tile.views.forEach((view, surface) -> view.setMaterial(materials.computeIfAbsent(
                        surface, kind -> Materials.of(colours.of(kind), kind == Surface.GLASS ? 0.3 : 1)))));
    }

    List<Segment> edgesNear(Vec3 pivot) {
        Square around = squareOf(pivot, TILE_SIDE / 4);
        if (!around.equals(edgesAround)) {
            edgesAround = around;
            edges = tiles.values().stream().flatMap(tile -> tile.edges.stream()).toList();
            if (edges.size() > MOST_EDGES) {
                // Long edges shape the level, so they count as nearer than short ones.
                ToDoubleFunction<Segment> remoteness = edge -> (10 + edge.from().distance(pivot))
                        / (0.05 + Math.min(4, edge.from().distance(edge.to())));
                double limit = edges.stream()
                        .mapToDouble(remoteness)
                        .sorted()
                        .skip(MOST_EDGES)
                        .findFirst()
                        .orElseThrow();
                edges = edges.stream()
                        .filter(edge -> remoteness.applyAsDouble(edge) < limit)
                        .toList();
            }
        }
        return edges;
    }

    List<Segment> triggerEdges() {
        return tiles.values().stream()
                .flatMap(tile -> tile.triggerEdges.stream())
                .limit(MOST_EDGES)
                .toList();
    }
}
