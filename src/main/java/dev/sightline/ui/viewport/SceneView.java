package dev.sightline.ui.viewport;

import dev.sightline.analysis.lightmap.FloorLight;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.LineStyle.DepthMode;
import dev.sightline.ui.lod.LodCache;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.settings.ViewSettings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;

/**
 * Renders an engine snapshot from a camera. It handles no input, so the window and the {@code render} command both use
 * it. Call it on the JavaFX thread.
 */
public final class SceneView extends StackPane {
    private static final double LEGEND_MARGIN = 10;

    private final ViewSettings settings;
    private final ObjectProperty<OrbitCamera> camera =
            new SimpleObjectProperty<>(new OrbitCamera(Vec3.ZERO, -25, 50, 25, 800, 600, false));
    private final PerspectiveCamera fxCamera = new PerspectiveCamera(true);
    private final Affine viewTransform = new Affine();
    private final SubScene subScene;
    final LodCache lodCache;
    private final StaticGeometryView staticGeometry;
    private final ActorView actors = new ActorView();
    private final FigureView figures = new FigureView(false);
    private final AmbientLight levelLight = new AmbientLight(Color.WHITE);
    private final FloorLightLayer floorLight = new FloorLightLayer();
    private final CellOverlayLayer cells = new CellOverlayLayer();
    private final SearchCellAnnotations searchLabels = new SearchCellAnnotations();
    private final FillLayer fills = new FillLayer();
    private final FillLayer analysisFills = new FillLayer();
    private final LineLayer groundLines = new LineLayer(0.9992);
    private final LineLayer levelLines = new LineLayer(0.9965);
    private final GizmoLineView gizmoLines = new GizmoLineView();
    private final LabelLayer labels = new LabelLayer();
    private final Legend legend = new Legend();
    private final StoreyLegend storeys = new StoreyLegend();
    private final VBox legends = new VBox(4, storeys, legend);
    private EngineSnapshot snapshot;
    private DrawList extra = new DrawList(Set.of());
    private List<Rectangle2D> handleAreas = List.of();
    private Openings openings = Openings.NONE;
    private Optional<ViewTile> tile = Optional.empty();
    private double groundHeight;
    private boolean snapshotChanged = true;
    private boolean levelLinesChanged = true;
    private boolean gizmosChanged = true;
    private boolean tileChanged;

    /** Static meshes are built on {@code buildExecutor} and installed through {@code uiExecutor}. */
    public SceneView(ViewSettings settings, EngineSnapshot first, Executor buildExecutor, Executor uiExecutor) {
        this(settings, first, new LodCache(), buildExecutor, uiExecutor);
    }

    private SceneView(
            ViewSettings settings,
            EngineSnapshot first,
            LodCache lodCache,
            Executor buildExecutor,
            Executor uiExecutor) {
        this.settings = settings;
        this.lodCache = lodCache;
        snapshot = first;
        staticGeometry = new StaticGeometryView(lodCache, buildExecutor, uiExecutor, this::cameraChanged);
        subScene = new SubScene(buildRoot(), 1, 1, true, SceneAntialiasing.BALANCED);
        subScene.setManaged(false);
        subScene.setMouseTransparent(true);
        subScene.setCamera(fxCamera);

        legends.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        legends.setMouseTransparent(true);
        legends.setCache(true);
        legends.visibleProperty().bind(settings.legendProperty());
        setAlignment(legends, Pos.BOTTOM_LEFT);
        setMargin(legends, new Insets(LEGEND_MARGIN));
        getChildren().addAll(subScene, searchLabels, labels, legends);
        setMinSize(0, 0);
        setPickOnBounds(true);
        camera.addListener((property, before, now) -> cameraChanged());
        layoutBoundsProperty()
                .addListener(
                        (property, before, now) -> camera.set(camera.get().resized(now.getWidth(), now.getHeight())));
        settings.labelOffsetProperty().addListener((property, before, now) -> cameraChanged());
        settings.analysisOverlayProperty().addListener((property, before, now) -> show(snapshot));
        settings.cutHeightProperty().addListener((property, before, now) -> {
            openings = Openings.NONE;
            show(snapshot);
        });
        settings.paletteProperty().addListener((property, before, now) -> repaint());
        repaint();
    }

    /** Translucent nodes come last, since JavaFX does not sort them. Gizmos get only flat ambient light. */
    private Group buildRoot() {
        Group opaque = new Group(staticGeometry.opaque, actors.group, figures.group);
        Group transparent = new Group(staticGeometry.transparent);
        Group lights = Lighting.createLights(viewTransform, levelLight, opaque, transparent);
        AmbientLight flat = new AmbientLight(Color.WHITE);
        flat.getScope()
                .addAll(
                        groundLines.group,
                        floorLight.group,
                        cells.group,
                        analysisFills.group,
                        fills.group,
                        cells.drapedGroup,
                        levelLines.group,
                        gizmoLines.group);
        return new Group(
                lights,
                flat,
                opaque,
                floorLight.group,
                groundLines.group,
                cells.group,
                analysisFills.group,
                fills.group,
                cells.drapedGroup,
                levelLines.group,
                gizmoLines.group,
                transparent);
    }

    /**
     * A view of another size that shows what this one shows now, but for the pointer's feedback. It has a copy of the
     * settings, and reuses this view's baked light and simplified meshes.
     */
    public SceneView copy(double width, double height, Executor buildExecutor, Executor uiExecutor) {
        SceneView copy = new SceneView(settings.copy(), snapshot, lodCache, buildExecutor, uiExecutor);
        copy.staticGeometry.reuseLightOf(staticGeometry);
        copy.openings = openings;
        copy.groundHeight = groundHeight;
        copy.resize(width, height);
        copy.camera.set(camera().fittedTo(width, height));
        return copy;
    }

    public ViewSettings settings() {
        return settings;
    }

    /** The snapshot that is shown. */
    public EngineSnapshot engineSnapshot() {
        return snapshot;
    }

    /** From now on draws only this part of the view, in as much detail as its scale needs. */
    public void showTile(ViewTile next) {
        if (!tile.equals(Optional.of(next))) {
            tile = Optional.of(next);
            // At a large scale, the cached image of a label or of the legend would not fit in a texture.
            legends.setCache(false);
            labels.stopCaching();
            tileChanged = true;
            requestLayout();
        }
    }

    private ViewTile tile() {
        return tile.orElseGet(() -> ViewTile.whole(camera()));
    }

    /** Stops baking the light, for a view that is no longer wanted. */
    public void stopBaking() {
        staticGeometry.stopBaking();
    }

    public ObjectProperty<OrbitCamera> cameraProperty() {
        return camera;
    }

    public OrbitCamera camera() {
        return camera.get();
    }

    public void show(EngineSnapshot next) {
        snapshot = next;
        snapshotChanged = true;
        gizmosChanged = true;
        requestLayout();
    }

    /** Moves the camera as far as an entity has moved from one snapshot to another, if it is in both. */
    public void follow(String id, EngineSnapshot before, EngineSnapshot now) {
        positionIn(now, id)
                .flatMap(here -> positionIn(before, id).map(here::minus))
                .ifPresent(step -> camera.set(camera().moved(step)));
    }

    static Optional<Vec3> positionIn(EngineSnapshot snapshot, String id) {
        return Optional.of(snapshot.level().indexOf(id))
                .filter(entity -> entity >= 0)
                .map(entity -> snapshot.world().pose(entity).position());
    }

    /** Sets the cutaway height, with openings that last until that height is changed. */
    void setCutaway(double height, Openings holes) {
        settings.cutHeightProperty().set(height);
        openings = holes;
        show(snapshot);
    }

    public Openings openings() {
        return openings;
    }

    /** Moves the ground grid, which would otherwise be drawn over a level that lies below zero. */
    void setGroundHeight(double height) {
        groundHeight = height;
        cameraChanged();
    }

    /** Draws extra lines and labels over the snapshot's, for pointer feedback that cannot wait for the engine. */
    public void showExtra(DrawList drawList) {
        if (!drawList.lines().equals(extra.lines())
                || !drawList.labels().equals(extra.labels())
                || !drawList.markers().equals(extra.markers())) {
            extra = drawList;
            redrawGizmos();
        }
    }

    /** Labels stay out of these areas, which are those of the handles. */
    public void keepLabelsClearOf(List<Rectangle2D> areas) {
        if (!areas.equals(handleAreas)) {
            handleAreas = areas;
            redrawGizmos();
        }
    }

    void redrawGizmos() {
        gizmosChanged = true;
        requestLayout();
    }

    /** The areas of the handles, and of the legend and the other controls that float over the view. */
    private List<Rectangle2D> labelObstacles() {
        Stream<Node> floating = Stream.ofNullable(getParent())
                .flatMap(parent -> parent.getChildrenUnmodifiable().stream())
                .filter(sibling -> !sibling.equals(this))
                .flatMap(sibling -> Stream.of(".floating", ".eye-view", ".axis-tip")
                        .flatMap(style -> sibling.lookupAll(style).stream()));
        return Stream.concat(
                        handleAreas.stream(),
                        Stream.concat(legends.getChildren().stream().filter(key -> legends.isVisible()), floating)
                                .filter(Node::isVisible)
                                .map(node -> sceneToLocal(node.localToScene(node.getLayoutBounds())))
                                .map(box ->
                                        new Rectangle2D(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight())))
                .toList();
    }

    /** Whether everything has been drawn, with no redraw or mesh build pending. */
    public boolean isSettled() {
        return !snapshotChanged && !gizmosChanged && !staticGeometry.isBuilding();
    }

    public OptionalInt labelledEntityAt(double x, double y) {
        return labels.entityAt(x, y);
    }

    private void cameraChanged() {
        levelLinesChanged = true;
        gizmosChanged = true;
        requestLayout();
    }

    private void repaint() {
        staticGeometry.applyPalette(settings.palette());

        cameraChanged();
        show(snapshot);
    }

    /** Redraws the dirty layers. Changes only set flags, so each layer is drawn at most once per frame. */
    @Override
    protected void layoutChildren() {
        placeTile();
        double cut = settings.cutHeightProperty().get();
        Palette palette = settings.palette();
        AnalysisDrawData overlay = settings.gizmosProperty()
                        .get()
                        .contains(settings.analysisOverlayProperty().get().gizmo())
                ? settings.analysisOverlayProperty().get()
                : AnalysisDrawData.NONE;
        DrawList drawList = overlay.replacesGroundAreas() ? snapshot.drawList().decluttered() : snapshot.drawList();
        if (snapshotChanged || levelLinesChanged || tileChanged) {
            tileChanged = false;
            searchLabels.show(snapshot, camera(), tile(), cut, palette);
        }
        if (snapshotChanged || levelLinesChanged) {
            cells.show(drawList.cellOverlay(), camera(), cut, palette);
            figures.show(drawList.figures(), ViewCuller.of(camera()), cut, palette);
        }
        if (snapshotChanged) {
            snapshotChanged = false;
            BodyClassifier classifier = new BodyClassifier(snapshot);
            staticGeometry.show(snapshot.level(), classifier, cut, openings);
            actors.show(classifier.actors(), cut, palette);
            showLight(drawList.floorLight(), cut, palette);
            fills.show(drawList.fills(), camera(), cut, palette);
            analysisFills.show(overlay.floor(), camera(), cut, palette);
            legend.show(snapshot, overlay.legend(), palette);
            groundLines.group.setVisible(snapshot.drawList().cellOverlay().isEmpty());
        }
        if (levelLinesChanged) {
            aimCamera();
            levelLinesChanged = false;
            drawLevelLines();
            storeys.show(staticGeometry.storeySwatches());
        }
        legend.fitWithin(getWidth() - 2 * LEGEND_MARGIN);
        // Labels keep clear of the legend, which has to be in its place first.
        super.layoutChildren();
        legends.layout();
        if (gizmosChanged) {
            gizmosChanged = false;
            List<DrawList> drawLists = List.of(drawList, overlay.markers(), extra);
            gizmoLines.show(drawLists, figures.dots(), camera(), cut, palette);
            labels.show(
                    drawLists, camera(), palette, settings.labelOffsetProperty().get(), labelObstacles());
        }
    }

    private void placeTile() {
        ViewTile drawn = tile();
        subScene.setLayoutX(drawn.area().getMinX());
        subScene.setLayoutY(drawn.area().getMinY());
        subScene.setWidth(drawn.area().getWidth());
        subScene.setHeight(drawn.area().getHeight());
        fxCamera.setFieldOfView(drawn.fieldOfView(camera()));
        tile.ifPresent(part -> fxCamera.getTransforms().setAll(part.cameraShear(camera())));
    }

    /** The background is dimmed with the level, because it is the floor of a scene that has none. */
    private void showLight(FloorLight light, double cut, Palette palette) {
        Color shade = palette.shadeAt(light.ambient());
        Color background = palette.of(Surface.BACKGROUND);
        levelLight.setColor(shade);
        subScene.setFill(Color.color(
                background.getRed() * shade.getRed(),
                background.getGreen() * shade.getGreen(),
                background.getBlue() * shade.getBlue()));
        floorLight.show(light, cut, palette);
    }

    private void aimCamera() {
        Groups.setTransform(viewTransform, camera().viewTransform());
        fills.setCamera(camera());
        floorLight.setCamera(camera());
        actors.setCamera(camera());
        analysisFills.setCamera(camera());
        double scale = tile().scale();
        staticGeometry.cull(ViewCuller.of(camera().resized(scale * camera().width(), scale * camera().height())));
        fxCamera.setNearClip(camera().nearClip());
        fxCamera.setFarClip(camera().farClip());
    }

    private void drawLevelLines() {
        Palette palette = settings.palette();
        groundLines.begin();
        // A flat grid would cut through valleys, and show through the holes of caves.
        if (!staticGeometry.showsTerrain()) {
            GroundGrid.draw(groundLines, camera(), groundHeight, palette.of(Surface.GRID));
        }
        groundLines.end();
        levelLines.begin();
        LineMesh edges = levelLines.meshFor(camera(), palette.of(Surface.EDGE), 0.55, DepthMode.HIDDEN_BEHIND);
        staticGeometry.edgesFor(camera()).forEach(edge -> edges.addLine(edge.from(), edge.to(), 1, false));
        LineMesh triggers = levelLines.meshFor(camera(), palette.of(ColourRole.NEUTRAL), 0.25, DepthMode.HIDDEN_BEHIND);
        staticGeometry.triggerEdges().forEach(edge -> triggers.addLine(edge.from(), edge.to(), 1, true));
        levelLines.end();
    }

    /** Whether the level's meshes are in the scene, though their light may still be baking. */
    boolean hasLevelMeshes() {
        return !snapshotChanged && !staticGeometry.isBuildingTiles();
    }
}
