package dev.sightline.ui.compare;

import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.ComparisonState;
import dev.sightline.ui.model.PinnedScene;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/**
 * Lies over the viewport, and gives it a frame and a banner while it shows the baseline. The camera moves as usual, but a
 * click that could select or edit only flips back, because what is under the pointer is not the document.
 */
public final class FlipOverlay extends StackPane {
    private final ComparisonState state;
    private boolean ignoringPress;

    /** {@code view} is the node that takes the viewport's mouse events. */
    public FlipOverlay(Workspace workspace, Node view) {
        state = workspace.comparison();
        Region frame = new Region();
        frame.getStyleClass().add("flip-frame");
        frame.setMouseTransparent(true);
        Label text = new Label();
        text.setMnemonicParsing(false);
        Button back = Controls.text("Back to your scene (V)", MaterialDesignS.SWAP_HORIZONTAL, state::flipBack);
        text.getStyleClass().add("flip-title");
        HBox banner = new HBox(new VBox(text, new Label("The panels still show your scene.")), back);
        banner.setId("flip-banner");
        banner.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(banner, Pos.TOP_CENTER);
        getChildren().addAll(frame, banner);
        setPickOnBounds(false);
        setMinSize(0, 0);
        visibleProperty().bind(state.flippedProperty());
        for (ObservableValue<?> input :
                List.of(state.flippedProperty(), state.snapshotProperty(), state.pinnedProperty())) {
            input.addListener((property, before, now) -> {
                boolean isShown = state.snapshotProperty().get().isPresent();
                frame.setVisible(isShown);
                banner.pseudoClassStateChanged(PseudoClass.getPseudoClass("waiting"), !isShown);
                text.setText(
                        isShown
                                ? "BASELINE: "
                                        + state.pinned().map(PinnedScene::name).orElse("")
                                : "Working out the baseline…");
            });
        }
        view.addEventFilter(MouseEvent.ANY, this::filter);
    }

    private void filter(MouseEvent event) {
        if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
            ignoringPress =
                    state.flippedProperty().get() && event.getButton() == MouseButton.PRIMARY && !event.isAltDown();
            if (ignoringPress) {
                state.flipBack();
            }
        }
        if (ignoringPress
                && List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED)
                        .contains(event.getEventType())) {
            event.consume();
        }
    }
}
