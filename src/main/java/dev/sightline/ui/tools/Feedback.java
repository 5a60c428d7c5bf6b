package dev.sightline.ui.tools;

import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.Sketch;
import dev.sightline.ui.model.Probe;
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
final class Feedback {
    final StringProperty hint = new SimpleStringProperty("");

    private final Workspace workspace;
    private final SceneView view;
    private final Editing editing;
    private final HandleLayer layer;
    private List<Handle> shown = List.of();
    private Optional<Handle> hot = Optional.empty();

    Feedback(Workspace workspace, Viewport viewport, Editing editing) {
        this.workspace = workspace;
        this.editing = editing;
        view = viewport.view();
        layer = new HandleLayer(view, workspace.view());
        viewport.getChildren().add(viewport.getChildren().indexOf(view) + 1, layer);
    }

    /** Whether moving the pointer here changes what is shown. It saves repainting the viewport on every mouse move. */
    boolean isChangedBy(Pointer pointer) {
        return editing.gesture().isPresent()
                || workspace.pathProperty().get().panelOpen()
                || !Handle.under(pointer, shown).equals(hot);
    }

    void show(Optional<Pointer> hovering, Optional<Ruler> ruler, Optional<Rectangle2D> box, boolean flying) {
        Optional<Pointer> pointer = hovering.filter(at -> editing.gesture().isEmpty());
        boolean driving = workspace.driver().drivenProperty().get().isPresent();
        Handles handles = new Handles(workspace, view.lens());
        shown = driving || editing.isPlacing() ? List.of() : handles.all();
        hot = pointer.flatMap(at -> Handle.under(at, shown));

        layer.clear();
        shown.forEach(handle -> handle.draw(layer, false));
        view.keepLabelsClearOf(layer.taken());
        hot.ifPresent(handle -> handle.draw(layer, true));
        ruler.ifPresent(measure -> measure.draw(layer));
        box.ifPresent(layer::box);
        editing.drawReadout(layer);

        Sketch sketch = new Sketch(Set.of(Gizmo.SELECTION, Gizmo.LABELS));
        handles.route().filter(route -> !shown.isEmpty()).ifPresent(route -> route.annotate(sketch));
        pointer.filter(at -> hot.isEmpty() && workspace.pathProperty().get().panelOpen())
                .ifPresent(at -> Picking.describeCell(at, sketch));
        view.showExtra(sketch);

        Tool tool = workspace.toolProperty().get();
        Optional<Probe> probe = workspace.probeProperty().get();
        view.setCursor(
                hot.isPresent() ? Cursor.HAND : tool.selects() && probe.isEmpty() ? Cursor.DEFAULT : Cursor.CROSSHAIR);
        hint.set(
                driving
                        ? DrivingKeys.HINT
                        : flying
                                ? Hints.FLYING
                                : editing.gesture()
                                        .map(Gesture::hint)
                                        .or(() -> hot.map(Handle::hint))
                                        .or(() -> probe.map(Probe::hint))
                                        .orElse(Hints.forTool(
                                                tool, workspace.selection().size() == 1)));
    }
}
