package dev.sightline.ui.compare;

import atlantafx.base.theme.Styles;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.ComparisonState;
import dev.sightline.ui.model.PinnedScene;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** The baseline's name, which can be edited, and the buttons that flip to it and unpin it. */
public final class BaselineBar extends HBox {
    public BaselineBar(ComparisonState state, PinCommands commands) {
        super(6);
        Label caption = Controls.styledLabel("Baseline", Styles.TEXT_MUTED);
        caption.setMinWidth(USE_PREF_SIZE);
        TextField name = new TextField();
        name.setId("compare-name");
        name.setPrefWidth(110);
        name.setMinWidth(50);
        name.setFocusTraversable(false);
        name.setTooltip(Controls.tooltip("The baseline’s name, for the banner and for reports."));
        name.setOnAction(event -> requestFocus());
        Runnable showName =
                () -> name.setText(state.pinned().map(PinnedScene::name).orElse(""));
        name.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                if (!name.getText().isBlank()) {
                    state.rename(name.getText().strip());
                }
                showName.run();
            }
        });
        state.pinnedProperty().subscribe(pinned -> showName.run());
        Button flip = Controls.text("Flip (V)", commands.flip.icon().orElseThrow(), commands.flip::run);
        flip.setId("compare-flip");
        flip.setTooltip(
                Controls.tooltip("Show the baseline in the viewport, at the same tick and with the same camera."));
        setAlignment(Pos.CENTER_RIGHT);
        getChildren().addAll(caption, name, flip, commands.unpin.button("compare-unpin"));
    }
}
