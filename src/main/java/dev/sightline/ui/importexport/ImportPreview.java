package dev.sightline.ui.importexport;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.geometry.Aabb;
import dev.sightline.io.FileException;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.task.TaskQueue;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.viewport.OpeningView;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** The level as it would be imported, drawn as the viewport would draw it. Dragging orbits, and the wheel zooms. */
final class ImportPreview extends StackPane {
    private static final double DEGREES_PER_PIXEL = 0.4;

    private final ViewSettings settings = new ViewSettings(Preferences.inMemory());
    private final Label message = ImportExportDialog.text("Drawing the level…", "muted");
    private Optional<SceneView> view = Optional.empty();
    private Optional<Aabb> framedBounds = Optional.empty();
    private Point2D lastPointer = Point2D.ZERO;
    private UnaryOperator<OrbitCamera> framing = UnaryOperator.identity();

    ImportPreview(Palette palette) {
        setId("preview");
        getStyleClass().add("preview");

        settings.setDark(palette.dark());
        settings.legendProperty().set(false);
        message.setMaxWidth(460);
        message.setAlignment(Pos.CENTER);
        getChildren().add(message);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setOnMousePressed(event -> lastPointer = new Point2D(event.getX(), event.getY()));
        setOnMouseDragged(event -> {
            Point2D moved = new Point2D(event.getX(), event.getY())
                    .subtract(lastPointer)
                    .multiply(DEGREES_PER_PIXEL);
            lastPointer = new Point2D(event.getX(), event.getY());
            moveCamera(camera -> camera.facing(camera.yaw() + moved.getX(), camera.pitch() + moved.getY()));
        });
        setOnScroll(event -> moveCamera(camera -> new OrbitCamera(
                camera.pivot(),
                camera.yaw(),
                camera.pitch(),
                camera.distance() * Math.exp(-event.getDeltaY() / 250),
                camera.width(),
                camera.height(),
                false)));
    }

    /**
     * Builds the snapshot to preview. It is slow, so do not call it on the JavaFX thread. Tracing a sensor's ground
     * area is expensive, so that is drawn for one selected guard but not for a whole level.
     */
    static EngineSnapshot buildSnapshot(ImportResult imported, Optional<String> selected) throws FileException {
        Level fullLevel = imported.level();
        List<Entity> entities = IntStream.range(0, fullLevel.size())
                .mapToObj(i ->
                        selected.isEmpty() || fullLevel.hierarchy().isInSubtree(i, fullLevel.indexOf(selected.get()))
                                ? fullLevel.entity(i)
                                : fullLevel.entity(i).without(Entity.SENSORS).without(Entity.AGENT))
                .toList();
        Level level = fullLevel.updated(
                imported.scene().without(Scene.GRID).without(Scene.SOURCE).with(Scene.ENTITIES, entities),
                fullLevel.meshes());
        Set<GizmoType> gizmos = GizmoType.defaults().stream()
                .filter(gizmo ->
                        gizmo != GizmoType.OVERLAP_BOX && (selected.isPresent() || gizmo != GizmoType.GROUND_AREA))
                .collect(Collectors.toSet());
        SceneFile sceneFile = new SceneFile(
                level,
                Optional.empty(),
                new MeshCache(imported.destination().folder(), level.meshes(), Map.of()),
                false);
        return SnapshotBuilder.buildStill(
                sceneFile, 0, selected.map(Selection::of).orElse(Selection.NONE), gizmos);
    }

    /** Shows a snapshot. The camera stays where the user put it until the subject's bounds change. */
    void show(EngineSnapshot snapshot) {
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            showMessage("This computer offers no 3D graphics, so there is no picture.");
            return;
        }
        List<Integer> selected = snapshot.request().selection().entitiesIn(snapshot.level());
        OpeningView opening = OpeningView.of(snapshot.frame(), selected);
        SceneView shown = view.orElseGet(() -> newView(snapshot));
        view = Optional.of(shown);
        shown.show(snapshot.withHidden(opening.hidden()));
        opening.cut(shown);
        getChildren().setAll(shown);
        Aabb subject =
                selected.isEmpty() ? opening.bounds() : snapshot.frame().world().subtreeBounds(selected.get(0));
        if (!framedBounds.equals(Optional.of(subject))) {
            framedBounds = Optional.of(subject);
            framing = opening::aim;
            shown.cameraProperty().set(framing.apply(shown.camera()));
        }
    }

    private SceneView newView(EngineSnapshot snapshot) {
        SceneView sceneView = new SceneView(settings, snapshot, new TaskQueue("sightline-preview"), Platform::runLater);
        // The first snapshot can arrive before the dialog has been laid out.
        sceneView
                .layoutBoundsProperty()
                .addListener(
                        (property, before, now) -> sceneView.cameraProperty().set(framing.apply(sceneView.camera())));
        return sceneView;
    }

    void showMessage(String text) {
        message.setText(text);
        getChildren().setAll(message);
    }

    private void moveCamera(UnaryOperator<OrbitCamera> change) {
        framing = UnaryOperator.identity();
        view.ifPresent(shown -> shown.cameraProperty().set(change.apply(shown.camera())));
    }
}
