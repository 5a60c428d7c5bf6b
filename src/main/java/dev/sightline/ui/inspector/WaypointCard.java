package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.edit.RouteEdits;
import dev.sightline.scene.Waypoint;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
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
        workspace.toolSettings().waypointProperty().subscribe(this::show);
        workspace.document().sceneProperty().addListener((property, before, now) -> form.ifPresent(Form::refresh));
    }

    private void show(Optional<Integer> selectedIndex) {
        form = selectedIndex.flatMap(index -> workspace.selected().map(agentId -> formFor(agentId, index)));
        getChildren().setAll(form.stream().toList());
        setVisible(form.isPresent());
    }

    private Form formFor(String agentId, int index) {
        Form rows = new Form(workspace);
        rows.addSubheading(
                "Waypoint " + (index + 1),
                Controls.icon(MaterialDesignD.DELETE_OUTLINE, "Remove waypoint  (Delete)", () -> {
                    workspace.toolSettings().waypointProperty().set(Optional.empty());
                    rows.editAction(
                                    "Remove waypoint",
                                    PartRef.entity(agentId),
                                    current -> RouteEdits.remove(current, index))
                            .run();
                }),
                Controls.icon(
                        MaterialDesignC.CLOSE,
                        "Close  (Esc)",
                        () -> workspace.toolSettings().waypointProperty().set(Optional.empty())));
        rows.addFields(RouteEdits.waypoint(agentId, index), List.of(Waypoint.WAIT, Waypoint.LOOK, Waypoint.CROUCH));
        rows.refresh();
        return rows;
    }
}
