package dev.sightline.ui.shell;

import dev.sightline.edit.EntityTemplate;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.inspector.WaypointCard;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.OrbitCamera;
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
public final class ViewportTools extends HBox {
    private static final double LEGENDS_PIXELS = 120;

    public ViewportTools(Workspace workspace, Actions actions, Viewport viewport) {
        super(6);
        setPickOnBounds(false);
        setFillHeight(false);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        StackPane.setMargin(this, new Insets(10));
        VBox strip = new VBox();
        strip.getStyleClass().addAll("floating", "tool-strip");
        // In a low viewport the buttons shrink, to leave the legends below them clear.
        strip.maxHeightProperty().bind(viewport.heightProperty().subtract(LEGENDS_PIXELS));
        for (EntityTemplate template :
                List.of(EntityTemplate.GUARD, EntityTemplate.CAMERA, EntityTemplate.PLAYER, EntityTemplate.BOX)) {
            Button button = actions.tools.createAction(template).button("create-" + ValueType.Choice.keyword(template));
            button.setTooltip(Controls.tooltip("Add a " + ValueType.Choice.keyword(template)));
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
                        Controls.highlightWhen(
                                actions.view.topDown.button("plan"),
                                viewport.view().cameraProperty().map(OrbitCamera::topDown)),
                        Controls.highlightWhen(
                                actions.view.follow.button("follow"),
                                viewport.followedProperty().map(Optional::isPresent)));
        getChildren().addAll(strip, new WaypointCard(workspace));
    }

    /** A hint about what to do first, which is visible while the scene is empty. */
    public static Node emptySceneHint(Workspace workspace) {
        EmptyState hint = new EmptyState(
                MaterialDesignW.WALL,
                "Press B and drag on the ground to draw walls, then add a guard and a player.\nOr drop a scene or a level here, open File › Samples, or choose Game › Connect to a game.");
        hint.setMouseTransparent(true);
        hint.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        hint.getStyleClass().add("floating");
        hint.visibleProperty()
                .bind(workspace
                        .document()
                        .sceneProperty()
                        .flatMap(scene -> workspace
                                .toolProperty()
                                .map(tool -> scene.entities().isEmpty() && tool.selects())));
        return hint;
    }
}
