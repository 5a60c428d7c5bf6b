package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.edit.RouteEdits;
import dev.sightline.scene.Waypoint;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/**
 * A small form that floats in the viewport and edits the selected waypoint's wait, look direction and crouch, so that
 * they are within reach while a route is being drawn.
 */
public final class WaypointCard extends StackPane {
    private final Workspace workspace;
    private Optional<Form> form = Optional.empty();

    public WaypointCard(Workspace workspace) {
        this.workspace = workspace;
        setId("waypoint-card");
        getStyleClass().addAll("floating", "waypoint-card");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        workspace.handling().waypointProperty().subscribe(this::show);
        workspace.document().sceneProperty().addListener((property, before, now) -> form.ifPresent(Form::refresh));
    }

    private void show(Optional<Integer> chosen) {
        form = chosen.flatMap(index -> workspace.selected().map(walker -> formFor(walker, index)));
        getChildren().setAll(form.stream().toList());
        setVisible(form.isPresent());
    }

    private Form formFor(String walker, int index) {
        Form rows = new Form(workspace, new HashSet<>());
        rows.subheading(
                "Waypoint " + (index + 1),
                Buttons.icon(MaterialDesignD.DELETE_OUTLINE, "Remove waypoint  (Delete)", () -> {
                    workspace.handling().waypointProperty().set(Optional.empty());
                    rows.edit("Remove waypoint", Place.entity(walker), own -> RouteEdits.remove(own, index))
                            .run();
                }),
                Buttons.icon(
                        MaterialDesignC.CLOSE,
                        "Close  (Esc)",
                        () -> workspace.handling().waypointProperty().set(Optional.empty())));
        rows.fields(RouteEdits.waypoint(walker, index), List.of(Waypoint.WAIT, Waypoint.LOOK, Waypoint.CROUCH));
        rows.refresh();
        return rows;
    }
}
