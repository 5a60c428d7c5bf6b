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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import org.jspecify.annotations.Nullable;

/**
 * Draws the level's static geometry, batched into square tiles of merged meshes. After an edit, only the tiles that
 * changed are rebuilt, in the background. Terrain and very detailed meshes are left to a {@link LodMeshView}.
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
    private final Group opaqueTiles = new Group();
    private Map<TileKey, StaticMeshTile> tiles = Map.of();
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

    /** A view that is tinted but bakes no light, for a second picture of the same level. */
    static StaticGeometryView unbaked(
            LodCache lodCache, Executor buildExecutor, Executor uiExecutor, Runnable onChange) {
        return new StaticGeometryView(lodCache, buildExecutor, uiExecutor, onChange, false);
    }

    private StaticGeometryView(
            LodCache lodCache, Executor buildExecutor, Executor uiExecutor, Runnable onChange, boolean bakesLight) {
        this.buildExecutor = buildExecutor;
        this.uiExecutor = uiExecutor;
        this.onChange = onChange;
        this.lodCache = lodCache;
        bakes = bakesLight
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
            Map<TileKey, StaticMeshTile> built = new LinkedHashMap<>();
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
        Map<TileKey, StaticMeshTile> old = tiles;
        tiles = built;
        if (!builtStoreys.equals(storeys)) {
            storeys = builtStoreys;
            createMaterials();
            paintTiles();
        }
        // Adding a node to the scene is dear, so the tiles that an edit left alone stay where they are.
        Set<Node> removed = partsOnlyIn(old, built).map(StaticMeshes.Part::view).collect(Collectors.toSet());
        opaqueTiles.getChildren().removeAll(removed);
        List<Node> added = new ArrayList<>();
        partsOnlyIn(built, old).forEach(part -> {
            part.paint(materials);
            if (!isGlass(part)) {
                added.add(part.view());
            }
        });
        opaqueTiles.getChildren().addAll(added);
        // Glass is blended in the order of the nodes, which must not depend on the order of edits.
        if (Stream.concat(partsOnlyIn(old, built), partsOnlyIn(built, old)).anyMatch(StaticGeometryView::isGlass)) {
            transparent
                    .getChildren()
                    .setAll(built.values().stream()
                            .flatMap(tile -> tile.parts.stream())
                            .filter(StaticGeometryView::isGlass)
                            .map(StaticMeshes.Part::view)
                            .toList());
        }
        onChange.run();
    }

    private static Stream<StaticMeshes.Part> partsOnlyIn(
            Map<TileKey, StaticMeshTile> some, Map<TileKey, StaticMeshTile> others) {
        return some.entrySet().stream()
                .filter(entry -> !entry.getValue().equals(others.get(entry.getKey())))
                .flatMap(entry -> entry.getValue().parts.stream());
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
            paintTiles();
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

    private void paintTiles() {
        tiles.values().forEach(tile -> tile.parts.forEach(part -> part.paint(materials)));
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
            tile.parts.forEach(part ->
                    part.view().setVisible(inView && (tall || !part.batch().isSide())));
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
