package dev.sightline.ui.viewport;

import dev.sightline.ui.model.Workspace;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;

/** Lies over the viewport, and holds the inset that shows the selected guard's view. */
final class SensorViewPane extends StackPane {
    private final SensorViewInset inset;

    SensorViewPane(Workspace workspace, SceneView view) {
        inset = new SensorViewInset(view.lodCache);
        setPickOnBounds(false);
        setMinSize(0, 0);
        setAlignment(inset, Pos.BOTTOM_RIGHT);
        setMargin(inset, new Insets(10));
        getChildren().add(inset);
        for (ObservableValue<?> input : List.of(
                workspace.snapshotProperty(),
                workspace.view().paletteProperty(),
                workspace.view().sensorViewProperty(),
                heightProperty())) {
            input.addListener((property, before, now) -> inset.show(
                    workspace.snapshot(),
                    workspace.view().palette(),
                    workspace.view().sensorViewProperty().get(),
                    getHeight()));
        }
    }

    boolean isSettled() {
        return inset.isSettled();
    }
}
