package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.ui.lod.LodCache;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.viewport.BodyClassifier.StaticShape;
import dev.sightline.ui.viewport.StaticBatches.TileKey;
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
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import org.jspecify.annotations.Nullable;

/**
 * Draws the level's static geometry, batched into square tiles of merged meshes. After an edit, only the tiles that
 * changed are rebuilt, in the background. Terrain and very detailed meshes are left to a {@link LodMeshView}.
 */
final class StaticGeometryView {
    /** Lines are rebuilt whenever the camera moves, so on a large level only the nearest edges are drawn. */
    private static final int MAX_EDGES = 7000;

    private static final double MIN_FEATURE_PIXELS = 4;
    private static final double MIN_SIDE_PIXELS = 2;

    /** With more shapes than this in view, the sides of low boxes are culled at a larger size on screen. */
    private static final int CROWDED_SHAPE_COUNT = 1500;

    private static final double MIN_SIDE_PIXELS_CROWDED = 7;

    final Group opaque = new Group();
    final Group transparent = new Group();

    private record BuildRequest(Level level, BodyClassifier classifier, double cutHeight, Openings openings) {}

    private final Executor buildExecutor;
    private final Executor uiExecutor;
    private final Runnable onChange;
    private final LodCache lodCache;
    private final LodMeshView lodMeshes;
    private final Group opaqueTiles = new Group();
    private Map<TileKey, StaticMeshTile> tiles = Map.of();
    private @Nullable BuildRequest latestRequest;
    private Map<Surface, PhongMaterial> materials = Map.of();
    private boolean building;

    StaticGeometryView(LodCache lodCache, Executor buildExecutor, Executor uiExecutor, Runnable onChange) {
        this.buildExecutor = buildExecutor;
        this.uiExecutor = uiExecutor;
        this.onChange = onChange;
        this.lodCache = lodCache;
        lodMeshes = new LodMeshView(buildExecutor, uiExecutor, onChange);
        opaque.getChildren().addAll(opaqueTiles, lodMeshes.group);
    }

    boolean isBuilding() {
        return building || lodMeshes.isBuilding();
    }

    boolean showsTerrain() {
        return lodMeshes.showsTerrain();
    }

    void show(Level level, BodyClassifier classifier, double cut, Openings openings) {
        if (latestRequest == null
                || latestRequest.cutHeight() != cut
                || !latestRequest.openings().equals(openings)
                || !latestRequest.level().sharesStaticBodiesWith(level)
                || !latestRequest.classifier().staticGeometryKey().equals(classifier.staticGeometryKey())) {
            latestRequest = new BuildRequest(level, classifier, cut, openings);
            if (!building) {
                build(latestRequest);
            }
        }
    }

    private void build(BuildRequest request) {
        building = true;
        Map<TileKey, StaticMeshTile> old = tiles;
        buildExecutor.execute(() -> {
            List<LodMeshView.Batch> simplified = new ArrayList<>();
            try {
                StaticBatches batches = StaticBatches.of(request.classifier().staticShapes());
                Map<TileKey, StaticMeshTile> built = new LinkedHashMap<>();
                batches.tiles().forEach((key, shapes) -> built.put(key, reuseOrBuild(old.get(key), shapes, request)));
                // The tiles do not wait for the slower simplification.
                uiExecutor.execute(() -> install(built));
                simplified.addAll(
                        batches.lodBatches(lodCache, request.level(), request.cutHeight(), request.openings()));
            } finally {
                uiExecutor.execute(() -> finish(simplified, request));
            }
        });
    }

    private static StaticMeshTile reuseOrBuild(
            @Nullable StaticMeshTile old, List<StaticShape> shapes, BuildRequest request) {
        return old != null && old.matches(shapes, request.cutHeight(), request.openings())
                ? old
                : new StaticMeshTile(shapes, request.cutHeight(), request.openings());
    }

    private void install(Map<TileKey, StaticMeshTile> built) {
        tiles = built;
        Map<Boolean, List<MeshView>> byTransparency = tiles.values().stream()
                .flatMap(tile -> tile.views.entrySet().stream())
                .collect(Collectors.partitioningBy(
                        view -> view.getValue() == Surface.GLASS,
                        Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        opaqueTiles.getChildren().setAll(byTransparency.get(false));
        transparent.getChildren().setAll(byTransparency.get(true));
        paintTiles();
        onChange.run();
    }

    private void finish(List<LodMeshView.Batch> simplified, BuildRequest request) {
        lodMeshes.show(simplified);
        building = false;
        onChange.run();
        if (latestRequest != null && !latestRequest.equals(request)) {
            build(latestRequest);
        }
    }

    void applyPalette(Palette colours) {
        materials = new EnumMap<>(Surface.class);
        for (Surface surface : Surface.values()) {
            materials.put(
                    surface,
                    surface == Surface.TERRAIN
                            ? TerrainMesh.material(colours)
                            : Materials.of(colours.of(surface), surface == Surface.GLASS ? 0.3 : 1));
        }
        paintTiles();
        lodMeshes.setMaterials(materials);
    }

    private void paintTiles() {
        tiles.values().forEach(tile -> tile.views.forEach((view, surface) -> view.setMaterial(materials.get(surface))));
    }

    /** Chooses the levels of detail of the simplified meshes. */
    void chooseDetail(ViewCuller culler) {
        lodMeshes.setCamera(culler);
    }

    /**
     * Hides the tiles that are out of view, and the sides of low boxes that are only a few pixels high. From above, a
     * flat map of tens of thousands of boxes needs only their tops.
     */
    void cull(OrbitCamera camera) {
        ViewCuller culler = ViewCuller.of(camera);
        chooseDetail(culler);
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
        ToDoubleFunction<StaticMeshTile.Outline> eyeDistance =
                tile -> tile.bounds().asBox().nearest(eye).distance(eye);
        ViewCuller culler = ViewCuller.of(camera);
        for (StaticMeshTile.Outline tile : Stream.concat(
                        tiles.values().stream().map(StaticMeshTile::outline), lodMeshes.outlines())
                .filter(each -> !each.edges().isEmpty() && culler.isVisible(each.bounds()))
                .sorted(Comparator.comparingDouble(eyeDistance))
                .toList()) {
            double smallest = MIN_FEATURE_PIXELS * eyeDistance.applyAsDouble(tile) / camera.focalLength();
            tile.edges().stream()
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
