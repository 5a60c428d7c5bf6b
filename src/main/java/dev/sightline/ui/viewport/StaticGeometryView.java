package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.viewport.BodyClassifier.StaticShape;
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
final class StaticGeometryView {
    private static final double TILE_SIDE = 40;
    /** Lines are rebuilt whenever the camera moves, so on a large level only the nearest edges are drawn. */
    private static final int MAX_EDGES = 7000;

    private static final double MIN_FEATURE_PIXELS = 4;
    private static final double MIN_SIDE_PIXELS = 2;

    /** With more shapes than this in view, the sides of low boxes are culled at a larger size on screen. */
    private static final int CROWDED_SHAPE_COUNT = 1500;

    private static final double MIN_SIDE_PIXELS_CROWDED = 7;

    final Group opaque = new Group();
    final Group transparent = new Group();

    private record BuildRequest(Level level, BodyClassifier classifier, double cutHeight) {}

    private record TileKey(long x, long z) {}

    private final Executor buildExecutor;
    private final Executor uiExecutor;
    private final Runnable onChange;
    private Map<TileKey, StaticMeshTile> tiles = Map.of();
    private @Nullable BuildRequest latestRequest;
    private @Nullable Palette palette;
    private boolean building;

    StaticGeometryView(Executor buildExecutor, Executor uiExecutor, Runnable onChange) {
        this.buildExecutor = buildExecutor;
        this.uiExecutor = uiExecutor;
        this.onChange = onChange;
    }

    boolean isBuilding() {
        return building;
    }

    void show(Level level, BodyClassifier classifier, double cut) {
        if (latestRequest == null
                || latestRequest.cutHeight() != cut
                || !latestRequest.level().sharesStaticBodiesWith(level)
                || !latestRequest.classifier().staticGeometryKey().equals(classifier.staticGeometryKey())) {
            latestRequest = new BuildRequest(level, classifier, cut);
            if (!building) {
                build(latestRequest);
            }
        }
    }

    private void build(BuildRequest request) {
        building = true;
        Map<TileKey, StaticMeshTile> old = tiles;
        buildExecutor.execute(() -> {
            Map<TileKey, StaticMeshTile> built = new LinkedHashMap<>();
            try {
                request.classifier().staticShapes().stream()
                        .collect(Collectors.groupingBy(
                                staticShape -> tileKeyOf(
                                        staticShape.shape().orientedBounds().center()),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .forEach((key, shapes) ->
                                built.put(key, reuseOrBuild(old.get(key), shapes, request.cutHeight())));
            } finally {
                uiExecutor.execute(() -> install(built, request));
            }
        });
    }

    private static StaticMeshTile reuseOrBuild(@Nullable StaticMeshTile old, List<StaticShape> shapes, double cut) {
        return old != null && old.matches(shapes, cut) ? old : new StaticMeshTile(shapes, cut);
    }

    private static TileKey tileKeyOf(Vec3 point) {
        return new TileKey(Math.round(point.x() / TILE_SIDE), Math.round(point.z() / TILE_SIDE));
    }

    private void install(Map<TileKey, StaticMeshTile> built, BuildRequest request) {
        tiles = built;
        Map<Boolean, List<MeshView>> byTransparency = tiles.values().stream()
                .flatMap(tile -> tile.views.entrySet().stream())
                .collect(Collectors.partitioningBy(
                        view -> view.getValue() == Surface.GLASS,
                        Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        opaque.getChildren().setAll(byTransparency.get(false));
        transparent.getChildren().setAll(byTransparency.get(true));
        if (palette != null) {
            applyPalette(palette);
        }

        building = false;
        onChange.run();
        if (latestRequest != null && !latestRequest.equals(request)) {
            build(latestRequest);
        }
    }

    void applyPalette(Palette colours) {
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
    void cull(OrbitCamera camera) {
        ViewCuller culler = ViewCuller.of(camera);
        int shapeCount = tiles.values().stream()
                .filter(tile -> culler.isVisible(tile.bounds))
                .mapToInt(tile -> tile.shapes.size())
                .sum();
        double minPixels = shapeCount > CROWDED_SHAPE_COUNT ? MIN_SIDE_PIXELS_CROWDED : MIN_SIDE_PIXELS;
        for (StaticMeshTile tile : tiles.values()) {
            boolean inView = culler.isVisible(tile.bounds);
            boolean tall = tile.sideHeight * culler.pixelsPerMetre(tile.bounds) >= minPixels;
            tile.views.keySet().forEach(view -> view.setVisible(inView && (tall || !tile.sides.contains(view))));
        }
    }

    /** The edges of whatever is large enough on screen to show them, nearest tiles first. */
    List<StaticMeshTile.Edge> edgesFor(OrbitCamera camera) {
        Vec3 eye = camera.eye();
        List<StaticMeshTile.Edge> shown = new ArrayList<>();
        ToDoubleFunction<StaticMeshTile> eyeDistance =
                tile -> tile.bounds.asBox().nearest(eye).distance(eye);
        ViewCuller culler = ViewCuller.of(camera);
        for (StaticMeshTile tile : tiles.values().stream()
                .filter(each -> culler.isVisible(each.bounds))
                .sorted(Comparator.comparingDouble(eyeDistance))
                .toList()) {
            double smallest = MIN_FEATURE_PIXELS * eyeDistance.applyAsDouble(tile) / camera.focalLength();
            tile.edges.stream()
                    .takeWhile(edge -> edge.size() >= smallest)
                    .filter(edge -> edge.size() * camera.focalLength()
                            >= MIN_FEATURE_PIXELS
                                    * eye.nearestOnSegment(edge.from(), edge.to())
                                            .distance(eye))
                    .limit(MAX_EDGES - shown.size())
                    .forEach(shown::add);
        }
        return shown;
    }

    List<StaticMeshTile.Edge> triggerEdges() {
        return tiles.values().stream()
                .flatMap(tile -> tile.triggerEdges.stream())
                .limit(MAX_EDGES)
                .toList();
    }
}
