package dev.sightline.ui;

import dev.sightline.edit.Prefab;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.inspector.WaypointCard;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.Lens;
import dev.sightline.ui.viewport.Viewport;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/**
 * The controls that float in the viewport's top left corner: buttons that create entities, the drawing tools, and the
 * card for the selected waypoint.
 */
final class ViewportTools extends HBox {
    ViewportTools(Workspace workspace, Actions actions, Viewport viewport) {
        super(6);
        setPickOnBounds(false);
        setFillHeight(false);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        StackPane.setMargin(this, new Insets(10));
        VBox strip = new VBox();
        strip.getStyleClass().addAll("floating", "tool-strip");
        for (Prefab prefab : List.of(Prefab.GUARD, Prefab.CAMERA, Prefab.PLAYER, Prefab.BOX)) {
            Button button = actions.tools.create(prefab).button("create-" + ValueType.Choice.keyword(prefab));
            button.setTooltip(Buttons.tip("Add a " + ValueType.Choice.keyword(prefab)));
            strip.getChildren().add(button);
        }
        strip.getChildren().add(new Separator());
        Arrays.stream(Tool.values())
                .filter(tool -> !tool.selects())
                .map(actions.tools::button)
                .forEach(strip.getChildren()::add);
        strip.getChildren()
                .addAll(
                        new Separator(),
                        Buttons.lit(
                                actions.view.plan.button("plan"),
                                viewport.view().lensProperty().map(Lens::plan)),
                        Buttons.lit(
                                actions.view.follow.button("follow"),
                                viewport.followedProperty().map(Optional::isPresent)));
        getChildren().addAll(strip, new WaypointCard(workspace));
    }

    /** A hint about what to do first, which is visible while the scene is empty. */
    static Node firstSteps(Workspace workspace) {
        EmptyState steps = new EmptyState(
                MaterialDesignW.WALL,
                "Press B and drag on the ground to draw walls, then add a guard and a player.\nOr drop a scene or a level here, or open File › Samples.");
        steps.setMouseTransparent(true);
        steps.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        steps.getStyleClass().add("floating");
        steps.visibleProperty()
                .bind(workspace
                        .document()
                        .sceneProperty()
                        .flatMap(scene -> workspace
                                .toolProperty()
                                .map(tool -> scene.entities().isEmpty() && tool.selects())));
        return steps;
    }
}
