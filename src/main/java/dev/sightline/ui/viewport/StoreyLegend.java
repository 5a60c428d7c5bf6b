package dev.sightline.ui.viewport;

import dev.sightline.text.Numbers;
import dev.sightline.ui.shading.SurfaceColours.Swatch;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Says at which height the floors of each tint lie. It is hidden in a level with one storey. */
final class StoreyLegend extends HBox {
    private List<Swatch> shown = List.of();

    StoreyLegend() {
        getStyleClass().addAll("floating", "legend");
        setAlignment(Pos.CENTER_LEFT);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setVisible(false);
    }

    void show(List<Swatch> swatches) {
        if (swatches.equals(shown)) {
            return;
        }
        shown = swatches;
        setVisible(swatches.size() > 1);
        getChildren().setAll(new Label("Floors at"));
        for (Swatch swatch : swatches) {
            Rectangle sample = new Rectangle(16, 10, swatch.colour());
            sample.setStroke(Color.GRAY);
            getChildren().add(new Label(Numbers.rounded(swatch.height(), 1) + " m", sample));
        }
        // This runs during layout, after the pass that would have styled the new labels.
        applyCss();
    }
}
