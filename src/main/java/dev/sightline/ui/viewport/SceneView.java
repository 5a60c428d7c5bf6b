package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Pen.Depth;
import dev.sightline.overlay.Sketch;
import dev.sightline.overlay.Tone;
import dev.sightline.ui.model.Findings;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Palette.Surface;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.ViewSettings;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;

/**
 * Renders an engine snapshot from a camera. It handles no input, so the window and the {@code render} command both use
 * it. Call it on the JavaFX thread.
 */
public final class SceneView extends StackPane {
    private final ViewSettings settings;
    private final ObjectProperty<Lens> lens =
            new SimpleObjectProperty<>(new Lens(Vec3.ZERO, -25, 50, 25, 800, 600, false));
    private final PerspectiveCamera camera = new PerspectiveCamera(true);
    private final Affine view = new Affine();
    private final SubScene subScene;
    private final SceneryView scenery;
    private final FigureView figures = new FigureView();
    private final SheetLayer cells = new SheetLayer();
    private final SearchDetail searchDetail = new SearchDetail();
    private final WashLayer washes = new WashLayer();
    private final WashLayer analysed = new WashLayer();
    private final LineLayer groundLines = new LineLayer(0.9992);
    private final LineLayer levelLines = new LineLayer(0.9965);
    private final LineLayer gizmoLines = new LineLayer(0.994);
    private final NoteLayer notes = new NoteLayer();
    private final Legend legend = new Legend();
    private Picture picture;
    private Sketch extra = new Sketch(Set.of());
    private boolean pictureChanged = true;
    private boolean levelLinesChanged = true;
    private boolean gizmosChanged = true;

    /** Static meshes are built on {@code buildExecutor} and installed through {@code uiExecutor}. */
    public SceneView(ViewSettings settings, Picture first, Executor builder, Executor window) {
        this.settings = settings;
        picture = first;
        scenery = new SceneryView(builder, window, this::lensChanged);
        subScene = new SubScene(root(), 1, 1, true, SceneAntialiasing.BALANCED);
        subScene.setManaged(false);
        subScene.setMouseTransparent(true);
        subScene.setCamera(camera);

        setAlignment(legend, Pos.BOTTOM_LEFT);
        setMargin(legend, new Insets(10));
        legend.visibleProperty().bind(settings.legendProperty());
        getChildren().addAll(subScene, searchDetail, notes, legend);
        setMinSize(0, 0);
        setPickOnBounds(true);
        lens.addListener((property, before, now) -> lensChanged());
        layoutBoundsProperty()
                .addListener((property, before, now) -> lens.set(lens.get().resized(now.getWidth(), now.getHeight())));
        settings.labelOffsetProperty().addListener((property, before, now) -> lensChanged());
        settings.findingsProperty().addListener((property, before, now) -> show(picture));
        settings.cutHeightProperty().addListener((property, before, now) -> show(picture));
        settings.paletteProperty().addListener((property, before, now) -> repaint());
        repaint();
    }

    /** Translucent nodes come last, since JavaFX does not sort them. Gizmos get only flat ambient light. */
    private Group root() {
        Group solids = new Group(scenery.solids, figures.group);
        Group panes = new Group(scenery.panes);
        Group lights = Daylight.on(view, solids, panes);
        AmbientLight flat = new AmbientLight(Color.WHITE);
        flat.getScope()
                .addAll(
                        groundLines.group,
                        cells.group,
                        analysed.group,
                        washes.group,
                        levelLines.group,
                        gizmoLines.group);
        return new Group(
                lights,
                flat,
                solids,
                groundLines.group,
                cells.group,
                analysed.group,
                washes.group,
                levelLines.group,
                gizmoLines.group,
                panes);
    }

    public ObjectProperty<Lens> lensProperty() {
        return lens;
    }

    public Lens lens() {
        return lens.get();
    }

    public void show(Picture next) {
        picture = next;
        pictureChanged = true;
        gizmosChanged = true;
        requestLayout();
    }

    /** Draws extra lines and labels over the snapshot's, for pointer feedback that cannot wait for the engine. */
    public void showExtra(Sketch sketch) {
        if (!sketch.lines().equals(extra.lines())
                || !sketch.notes().equals(extra.notes())
                || !sketch.marks().equals(extra.marks())) {
            extra = sketch;
            gizmosChanged = true;
            requestLayout();
        }
    }

    /** Labels stay out of these areas where they can. */
    public void keepLabelsClearOf(List<Rectangle2D> areas) {
        if (notes.keepClearOf(areas)) {
            gizmosChanged = true;
            requestLayout();
        }
    }

    /** Whether everything has been drawn, with no redraw or mesh build pending. */
    public boolean isSettled() {
        return !pictureChanged && !gizmosChanged && !scenery.isBuilding();
    }

    public OptionalInt labelledEntityAt(double x, double y) {
        return notes.entityAt(x, y);
    }

    private void lensChanged() {
        levelLinesChanged = true;
        gizmosChanged = true;
        requestLayout();
    }

    private void repaint() {
        subScene.setFill(settings.palette().of(Surface.BACKGROUND));
        scenery.paint(settings.palette());

        lensChanged();
        show(picture);
    }

    /** Redraws the dirty layers. Changes only set flags, so each layer is drawn at most once per frame. */
    @Override
    protected void layoutChildren() {
        subScene.setWidth(getWidth());
        subScene.setHeight(getHeight());
        double cut = settings.cutHeightProperty().get();
        Palette palette = settings.palette();
        Findings findings = settings.gizmosProperty()
                        .get()
                        .contains(settings.findingsProperty().get().gizmo())
                ? settings.findingsProperty().get()
                : Findings.NONE;
        Sketch sketch = findings.coversFloor() ? picture.sketch().quietened() : picture.sketch();
        if (pictureChanged || levelLinesChanged) {
            cells.show(sketch.sheet(), lens(), cut, palette);
            searchDetail.show(picture, lens(), cut, palette);
        }
        if (pictureChanged) {
            pictureChanged = false;
            Casting casting = new Casting(picture);
            scenery.show(picture.level(), casting, cut);
            figures.show(casting.figures(), cut, palette);
            washes.show(sketch.washes(), lens(), cut, palette);
            analysed.show(findings.floor(), lens(), cut, palette);
            legend.show(picture, findings.legend(), palette);
            groundLines.group.setVisible(picture.sketch().sheet().isEmpty());
        }
        if (levelLinesChanged) {
            levelLinesChanged = false;
            aimCamera();
            drawLevelLines();
        }
        if (gizmosChanged) {
            gizmosChanged = false;
            drawGizmos(List.of(sketch, findings.marks(), extra));
        }
        super.layoutChildren();
    }

    private void aimCamera() {
        view.setToTransform(lens().viewTransform());
        washes.look(lens());
        figures.look(lens());
        analysed.look(lens());
        scenery.dropWhatIsTooSmallFor(lens());
        camera.setNearClip(lens().nearClip());
        camera.setFarClip(lens().farClip());
        camera.setFieldOfView(lens().fieldOfView());
    }

    private void drawLevelLines() {
        Palette palette = settings.palette();
        groundLines.begin();
        GroundGrid.draw(groundLines, lens(), palette.of(Surface.GRID));
        groundLines.end();
        levelLines.begin();
        Ribbons edges = levelLines.ribbons(lens(), palette.of(Surface.EDGE), 0.55, Depth.HIDDEN_BEHIND);
        scenery.edgesFor(lens()).forEach(edge -> edges.line(edge.from(), edge.to(), 1, false));
        Ribbons triggers = levelLines.ribbons(lens(), palette.of(Tone.NEUTRAL), 0.5, Depth.HIDDEN_BEHIND);
        scenery.triggerEdges().forEach(edge -> triggers.line(edge.from(), edge.to(), 1, true));
        levelLines.end();
    }

    private void drawGizmos(List<Sketch> sketches) {
        Palette palette = settings.palette();
        gizmoLines.begin();
        for (Sketch sketch : sketches) {
            sketch.lines().forEach((pen, segments) -> {
                Ribbons ribbons = gizmoLines.ribbons(lens(), palette.of(pen.ink()), pen.opacity(), pen.depth());
                double ceiling = pen.ink().gizmo().liesOnFloors()
                        ? settings.cutHeightProperty().get()
                        : ViewSettings.NO_CUT;
                segments.stream()
                        .filter(segment -> segment.from().y() <= ceiling)
                        .forEach(segment -> ribbons.line(segment.from(), segment.to(), pen.width(), pen.dashed()));
            });
            sketch.marks()
                    .forEach(mark -> gizmoLines
                            .ribbons(lens(), palette.of(mark.ink()), 1, Depth.ALWAYS_ON_TOP)
                            .symbol(mark.at(), mark.symbol(), mark.pixels()));
        }
        gizmoLines.end();
        notes.show(
                sketches.stream().flatMap(sketch -> sketch.notes().stream()).toList(),
                lens(),
                palette,
                settings.labelOffsetProperty().get());
    }
}
