package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Palette.Surface;
import dev.sightline.ui.viewport.Casting.Prop;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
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

/**
 * Draws the level's static geometry, batched into square tiles of merged meshes. After an edit, only the tiles that
 * changed are rebuilt, in the background.
 */
final class SceneryView {
    private static final double TILE_SIDE = 40;
    /** Lines are rebuilt whenever the camera moves, so on a large level only the nearest edges are drawn. */
    private static final int MOST_EDGES = 7000;

    private static final double LEAST_FEATURE_PIXELS = 4;
    private static final double LEAST_SIDE_PIXELS = 2;

    /** With more shapes than this in view, the sides of low boxes are culled at a larger size on screen. */
    private static final int MANY_PROPS = 1500;

    private static final double LEAST_SIDE_PIXELS_OF_MANY = 7;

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
                                prop -> squareOf(prop.shape().hull().center()),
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

    private static Square squareOf(Vec3 point) {
        return new Square(Math.round(point.x() / TILE_SIDE), Math.round(point.z() / TILE_SIDE));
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

    /**
     * Hides the tiles that are out of view, and the sides of low boxes that are only a few pixels high. From above, a
     * flat map of tens of thousands of boxes needs only their tops.
     */
    void dropWhatIsTooSmallFor(Lens lens) {
        ViewCone sight = ViewCone.of(lens);
        int props = tiles.values().stream()
                .filter(tile -> sight.reach(tile.bounds))
                .mapToInt(tile -> tile.props.size())
                .sum();
        double least = props > MANY_PROPS ? LEAST_SIDE_PIXELS_OF_MANY : LEAST_SIDE_PIXELS;
        for (Tile tile : tiles.values()) {
            boolean inView = sight.reach(tile.bounds);
            boolean tall = tile.sideHeight * sight.pixelsAMetre(tile.bounds) >= least;
            tile.views.keySet().forEach(view -> view.setVisible(inView && (tall || !tile.sides.contains(view))));
        }
    }

    /** The edges of whatever is large enough on screen to show them, nearest tiles first. */
    List<Tile.Edge> edgesFor(Lens lens) {
        Vec3 eye = lens.eye();
        List<Tile.Edge> shown = new ArrayList<>();
        ToDoubleFunction<Tile> remoteness =
                tile -> tile.bounds.asBox().nearest(eye).distance(eye);
        ViewCone sight = ViewCone.of(lens);
        for (Tile tile : tiles.values().stream()
                .filter(each -> sight.reach(each.bounds))
                .sorted(Comparator.comparingDouble(remoteness))
                .toList()) {
            double smallest = LEAST_FEATURE_PIXELS * remoteness.applyAsDouble(tile) / lens.focalLength();
            tile.edges.stream()
                    .takeWhile(edge -> edge.size() >= smallest)
                    .filter(edge -> edge.size() * lens.focalLength()
                            >= LEAST_FEATURE_PIXELS
                                    * eye.nearestOnSegment(edge.from(), edge.to())
                                            .distance(eye))
                    .limit(MOST_EDGES - shown.size())
                    .forEach(shown::add);
        }
        return shown;
    }

    List<Tile.Edge> triggerEdges() {
        return tiles.values().stream()
                .flatMap(tile -> tile.triggerEdges.stream())
                .limit(MOST_EDGES)
                .toList();
    }
}
