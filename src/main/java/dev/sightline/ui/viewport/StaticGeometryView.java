package dev.sightline.ui.viewport;

import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.task.LatestTask;
import dev.sightline.ui.lod.LodCache;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.shading.BakedLight;
import dev.sightline.ui.shading.DrawnLevel;
import dev.sightline.ui.shading.LightBaker;
import dev.sightline.ui.shading.MeshFloors;
import dev.sightline.ui.shading.Storeys;
import dev.sightline.ui.shading.SurfaceColours;
import dev.sightline.ui.viewport.StaticBatches.TileKey;
import dev.sightline.world.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import org.jspecify.annotations.Nullable;

/**
 * Draws the level's static geometry, batched into square tiles of merged meshes. After an edit, only the tiles that
 * changed are rebuilt, in the background. Terrain and very detailed meshes are left to a {@link LodMeshView}.
 *
 * <p>Only the tiles in view are in the scene graph, because JavaFX visits every node of it for each frame, visible or not.
 *
 * <p>A shape is first drawn with its tint alone. Once edits pause, the light is baked on another thread, and the tiles
 * whose light has changed are built again. Until then, every shape that an edit left alone keeps the light that it had.
 */
final class StaticGeometryView {
    /** Lines are rebuilt whenever the camera moves, so on a large level only the nearest edges are drawn. */
    private static final int MAX_EDGES = 7000;

    private static final double MIN_FEATURE_PIXELS = 4;
    private static final double MIN_SIDE_PIXELS = 2;

    /** With more shapes than this in view, the sides of low boxes are culled at a larger size on screen. */
    private static final int CROWDED_SHAPE_COUNT = 1500;

    private static final double MIN_SIDE_PIXELS_CROWDED = 7;

    /** A bake waits this long for the next edit, so that it takes no time from a drag. */
    private static final Duration BAKE_DELAY = Duration.ofMillis(120);

    final Group opaque = new Group();
    final Group transparent = new Group();

    private record BuildRequest(Level level, BodyClassifier classifier, double cutHeight, Openings openings) {}

    /** What the tiles are built from. */
    private record Inputs(BuildRequest request, boolean dark, BakedLight light) {}

    private final Executor buildExecutor;
    private final Executor uiExecutor;
    private final Runnable onChange;
    private final LodCache lodCache;
    private final LodMeshView lodMeshes;
    private final Optional<LatestTask> bakes;
    private final boolean isMainView;
    private final Group opaqueTiles = new Group();
    private Map<TileKey, StaticMeshTile> tiles = Map.of();
    private List<StaticMeshTile> tilesInView = List.of();
    private Optional<ViewCuller> latestCuller = Optional.empty();
    private @Nullable BuildRequest latestRequest;
    private Palette palette = Palette.standard(true);
    private Storeys storeys = Storeys.FLAT;
    private BakedLight light = BakedLight.NONE;
    private Map<Surface, PhongMaterial> materials = Map.of();
    /** Only builds use it, and they never overlap. */
    private Map<Shape, MeshFloors> meshFloors = Map.of();

    private boolean building;
    /** The level whose light is being baked. */
    private @Nullable DrawnLevel baking;

    /** {@code uiExecutor} must run its work on the JavaFX thread. */
    StaticGeometryView(LodCache lodCache, Executor buildExecutor, Executor uiExecutor, Runnable onChange) {
        this(lodCache, buildExecutor, uiExecutor, onChange, true);
    }

    /** A view through a guard's eyes. It bakes no light, and keeps the sides of boxes however small they are on screen. */
    static StaticGeometryView forInset(
            LodCache lodCache, Executor buildExecutor, Executor uiExecutor, Runnable onChange) {
        return new StaticGeometryView(lodCache, buildExecutor, uiExecutor, onChange, false);
    }

    private StaticGeometryView(
            LodCache lodCache, Executor buildExecutor, Executor uiExecutor, Runnable onChange, boolean isMainView) {
        this.isMainView = isMainView;
        this.buildExecutor = buildExecutor;
        this.uiExecutor = uiExecutor;
        this.onChange = onChange;
        this.lodCache = lodCache;
        bakes = isMainView
                ? Optional.of(
                        new LatestTask("sightline-light", new LatestTask.Policy(BAKE_DELAY, Duration.ZERO), uiExecutor))
                : Optional.empty();
        lodMeshes = new LodMeshView(buildExecutor, uiExecutor, onChange);
        opaque.getChildren().addAll(opaqueTiles, lodMeshes.group);
        Lighting.markBaked(opaque);
        Lighting.markBaked(transparent);
    }

    /** Starts from the light that another view has baked. Call it before the first {@link #show}. */
    void reuseLightOf(StaticGeometryView other) {
        light = other.light;
    }

    /** Stops the bake that is running, and starts no other. */
    void stopBaking() {
        bakes.ifPresent(LatestTask::close);
    }

    boolean isBuildingTiles() {
        return building;
    }

    boolean isBuilding() {
        return building || baking != null || lodMeshes.isBuilding();
    }

    /** The storeys under the cutaway with the colours of their floors, from the lowest up. */
    List<SurfaceColours.Swatch> storeySwatches() {
        return new SurfaceColours(palette.dark(), storeys)
                .swatches(latestRequest == null ? ViewSettings.NO_CUT : latestRequest.cutHeight());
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
            build();
        }
    }

    private Optional<Inputs> inputs() {
        return Optional.ofNullable(latestRequest).map(request -> new Inputs(request, palette.dark(), light));
    }

    /** Starts a build, unless one is running. That one starts the next when it finds that its inputs are out of date. */
    private void build() {
        Optional<Inputs> inputs = inputs();
        if (!building && inputs.isPresent()) {
            building = true;
            Map<TileKey, StaticMeshTile> old = tiles;
            buildExecutor.execute(() -> buildInBackground(inputs.get(), old));
        }
    }

    private void buildInBackground(Inputs inputs, Map<TileKey, StaticMeshTile> old) {
        BuildRequest request = inputs.request();
        List<LodMeshView.Batch> simplified = new ArrayList<>();
        try {
            SurfaceClassifier.Result level =
                    SurfaceClassifier.classify(request.classifier().staticBodies(), meshFloors);
            meshFloors = level.meshFloors();
            StaticBatches batches = StaticBatches.of(level.shapes());
            StaticMeshTile.Style style = new StaticMeshTile.Style(
                    request.cutHeight(),
                    request.openings(),
                    new SurfaceColours(inputs.dark(), level.storeys()),
                    inputs.light());
            // Glass, and faces in one plane, are drawn in the order of the tiles. So no edit may change that order.
            Map<TileKey, StaticMeshTile> built = new TreeMap<>(TileKey.ORDER);
            batches.tiles().forEach((key, shapes) -> built.put(key, StaticMeshTile.of(shapes, style, old.get(key))));
            DrawnLevel drawn = batches.drawn(
                    request.cutHeight(), request.openings(), level.storeys().unit());
            boolean isBaked = inputs.light().isBakedFrom(drawn);
            // The tiles do not wait for the slower simplification.
            uiExecutor.execute(() -> {
                install(built, level.storeys());
                bakes.ifPresent(
                        task -> bake(task, drawn, isBaked && inputs.light().equals(light)));
            });
            simplified.addAll(batches.lodBatches(
                    lodCache, request.level(), request.cutHeight(), request.openings(), level.storeys()));
        } finally {
            uiExecutor.execute(() -> finish(simplified, inputs));
        }
    }

    private void bake(LatestTask task, DrawnLevel drawn, boolean isBaked) {
        if (isBaked) {
            task.stop();
            baking = null;
        } else if (!drawn.equals(baking)) {
            baking = drawn;
            BakedLight earlier = light;
            task.<BakedLight>start(
                    (progress, publish) -> publish.accept(LightBaker.bake(drawn, earlier, progress)),
                    baked -> {
                        light = baked;
                        build();
                    },
                    // A bug has been reported by now, and a level that is short of memory does without its shade.
                    failure -> baking = null);
        }
    }

    private void install(Map<TileKey, StaticMeshTile> built, Storeys builtStoreys) {
        tiles = built;
        if (!builtStoreys.equals(storeys)) {
            storeys = builtStoreys;
            createMaterials();
        }
        latestCuller.ifPresent(this::showTiles);
        onChange.run();
    }

    private static boolean isGlass(StaticMeshes.Part part) {
        return part.batch().surface() == Surface.GLASS;
    }

    private void finish(List<LodMeshView.Batch> simplified, Inputs inputs) {
        lodMeshes.show(simplified);
        building = false;
        onChange.run();
        if (!inputs().equals(Optional.of(inputs))) {
            build();
        }
    }

    void applyPalette(Palette colours) {
        boolean themeChanged = colours.dark() != palette.dark();
        palette = colours;
        if (themeChanged || materials.isEmpty()) {
            createMaterials();
            latestCuller.ifPresent(this::showTiles);
            build();
        }
    }

    private void createMaterials() {
        SurfaceColours colours = new SurfaceColours(palette.dark(), storeys);
        materials = new EnumMap<>(Map.of(Surface.TERRAIN, TerrainMesh.material(palette)));
        for (Surface surface : List.of(Surface.FLOOR, Surface.WALL, Surface.PROP, Surface.CUT, Surface.GLASS)) {
            materials.put(surface, Materials.textured(colours.ramp(surface), surface == Surface.GLASS ? 0.3 : 1));
        }
        lodMeshes.setMaterials(materials);
    }

    /** Chooses what is drawn for a camera, and in how much detail. */
    void cull(ViewCuller culler) {
        lodMeshes.setCamera(culler);
        if (!latestCuller.equals(Optional.of(culler))) {
            latestCuller = Optional.of(culler);
            showTiles(culler);
        }
    }

    /**
     * Shows the tiles that are in view, without the sides of low boxes that are only a few pixels high. From above, a
     * flat map of tens of thousands of boxes needs only their tops.
     */
    private void showTiles(ViewCuller culler) {
        tilesInView = tiles.values().stream()
                .filter(tile -> culler.isVisible(tile.bounds))
                .toList();
        int shapeCount =
                tilesInView.stream().mapToInt(tile -> tile.shapes.size()).sum();
        double minPixels = shapeCount > CROWDED_SHAPE_COUNT ? MIN_SIDE_PIXELS_CROWDED : MIN_SIDE_PIXELS;
        List<Node> solid = new ArrayList<>();
        List<Node> glass = new ArrayList<>();
        for (StaticMeshTile tile : tilesInView) {
            boolean showsSides = !isMainView || tile.sideHeight * culler.pixelsPerMetre(tile.bounds) >= minPixels;
            for (StaticMeshes.Part part : tile.parts) {
                if (showsSides || !part.batch().isSide()) {
                    part.paint(materials);
                    (isGlass(part) ? glass : solid).add(part.view());
                }
            }
        }
        Groups.setChildren(opaqueTiles, solid);
        Groups.setChildren(transparent, glass);
    }

    /** The edges of whatever is large enough on screen to show them, nearest tiles first. */
    List<StaticMeshTile.Edge> edgesFor(OrbitCamera camera) {
        Vec3 eye = camera.eye();
        List<StaticMeshTile.Edge> shown = new ArrayList<>();
        ToDoubleFunction<StaticMeshTile.Outline> eyeDistance =
                tile -> tile.bounds().asBox().nearest(eye).distance(eye);
        ViewCuller culler = ViewCuller.of(camera);
        for (StaticMeshTile.Outline tile : Stream.concat(
                        tilesInView.stream().map(StaticMeshTile::outline), lodMeshes.outlines())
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
        return tilesInView.stream()
                .flatMap(tile -> tile.triggerEdges.stream())
                .limit(MAX_EDGES)
                .toList();
    }
}
