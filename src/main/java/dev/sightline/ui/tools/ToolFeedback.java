package dev.sightline.ui.tools;

import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.ui.model.FloorClickHandler;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.ui.viewport.Viewport;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;

/** Draws the handles and hover feedback, and sets the cursor and the status bar's hint for the current tool. */
final class ToolFeedback {
    final StringProperty hint = new SimpleStringProperty("");

    private final Workspace workspace;
    private final SceneView view;
    private final GestureController gestures;
    private final HandleLayer layer;
    private List<Handle> visibleHandles = List.of();
    private Optional<Handle> hovered = Optional.empty();

    ToolFeedback(Workspace workspace, Viewport viewport, GestureController gestures) {
        this.workspace = workspace;
        this.gestures = gestures;
        view = viewport.view();
        layer = new HandleLayer(view, workspace.view());
        viewport.getChildren().add(viewport.getChildren().indexOf(view) + 1, layer);
        workspace.comparison().snapshotProperty().addListener((property, before, now) -> {
            if (before.isPresent() != now.isPresent()) {
                show(Optional.empty(), Optional.empty(), Optional.empty(), false);
            }
        });
    }

    /** Whether moving the pointer here changes what is shown. It saves repainting the viewport on every mouse move. */
    boolean isChangedBy(PointerRay pointer) {
        return gestures.gesture().isPresent()
                || workspace.pathProperty().get().panelOpen()
                || !Handle.under(pointer, visibleHandles).equals(hovered);
    }

    void show(Optional<PointerRay> hovering, Optional<Ruler> ruler, Optional<Rectangle2D> marquee, boolean flying) {
        Optional<PointerRay> pointer = hovering.filter(at -> gestures.gesture().isEmpty());
        boolean recording =
                workspace.inputRecorder().controlledAgentProperty().get().isPresent();
        HandleProvider provider = new HandleProvider(workspace, view.camera());
        boolean showsBaseline = workspace.comparison().snapshotProperty().get().isPresent();
        visibleHandles = recording || showsBaseline || gestures.isPlacing() ? List.of() : provider.all();
        hovered = pointer.flatMap(at -> Handle.under(at, visibleHandles));

        layer.clear();
        List<StartMarker> starts = visibleHandles.isEmpty() ? List.of() : provider.startMarkers();
        starts.forEach(marker -> marker.draw(layer, view.camera()));
        visibleHandles.forEach(handle -> handle.draw(layer, false));
        gestures.drawReadout(layer);
        view.keepLabelsClearOf(layer.occupiedAreas());
        hovered.ifPresent(handle -> handle.draw(layer, true));
        ruler.ifPresent(measure -> measure.draw(layer));
        marquee.ifPresent(layer::drawMarquee);

        DrawList drawList = new DrawList(Set.of(GizmoType.SELECTION, GizmoType.LABELS));
        starts.forEach(marker -> marker.addLabel(drawList));
        provider.routeHandles()
                .filter(route -> !visibleHandles.isEmpty())
                .ifPresent(route -> route.addLabels(drawList));
        pointer.filter(at -> hovered.isEmpty()
                        && !showsBaseline
                        && workspace.pathProperty().get().panelOpen())
                .ifPresent(at -> ToolClickHandler.describeCell(at, drawList));
        view.showExtra(drawList);

        Tool tool = workspace.toolProperty().get();
        Optional<FloorClickHandler> clickHandler =
                workspace.floorClickHandlerProperty().get();
        view.setCursor(
                hovered.isPresent()
                        ? Cursor.HAND
                        : tool.selects() && clickHandler.isEmpty() ? Cursor.DEFAULT : Cursor.CROSSHAIR);
        if (showsBaseline && !flying) {
            hint.set("This is the baseline, which cannot be edited. A click or V goes back to your scene.");
            return;
        }
        hint.set(
                recording
                        ? MovementKeys.HINT
                        : flying
                                ? StatusHints.FLYING
                                : gestures.gesture()
                                        .map(Gesture::hint)
                                        .or(() -> hovered.map(Handle::hint))
                                        .or(() -> clickHandler.map(FloorClickHandler::hint))
                                        .or(() -> Optional.of(workspace
                                                        .snapshot()
                                                        .frame()
                                                        .tick())
                                                .filter(tick -> provider.editsStart())
                                                .map(StatusHints::forStart))
                                        .orElse(StatusHints.forTool(
                                                tool, workspace.selectedIds().size() == 1)));
    }
}
