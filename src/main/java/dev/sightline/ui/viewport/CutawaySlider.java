package dev.sightline.ui.viewport;

import atlantafx.base.theme.Styles;
import dev.sightline.geometry.Aabb;
import dev.sightline.text.Numbers;
import dev.sightline.ui.settings.ViewSettings;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;

/** The slider for the cutaway height, which hides roofs and upper floors. At its maximum, nothing is cut. */
final class CutawaySlider extends VBox {
    private final Slider slider = new Slider();
    private final Label heightLabel = new Label();
    private final DoubleProperty cutHeight;
    private boolean syncing;

    CutawaySlider(DoubleProperty cut) {
        this.cutHeight = cut;
        getStyleClass().addAll("floating", "cutaway");
        setMaxSize(USE_PREF_SIZE, 180);
        slider.setId("cutaway");
        slider.setOrientation(Orientation.VERTICAL);
        slider.setFocusTraversable(false);
        slider.getStyleClass().add(Styles.SMALL);
        slider.setMinHeight(30);
        setVgrow(slider, Priority.ALWAYS);
        Tooltip.install(this, new Tooltip("Cutaway: hides the level above this height. Sight is not affected."));
        getChildren().addAll(new FontIcon(MaterialDesignB.BOX_CUTTER), slider, heightLabel);
        slider.valueProperty().addListener((property, before, now) -> {
            if (!syncing) {
                cut.set(
                        now.doubleValue() >= slider.getMax() - 1e-6
                                ? ViewSettings.NO_CUT
                                : Numbers.round(now.doubleValue(), 1) + 0.001);
            }
        });
        cut.addListener((property, before, now) -> sync());
        sync();
    }

    void setRange(Aabb levelBounds) {
        syncing = true;
        slider.setMin(levelBounds.isEmpty() ? 0 : levelBounds.minY());
        slider.setMax(levelBounds.isEmpty() ? 3 : levelBounds.maxY() + 0.1);
        sync();
    }

    private void sync() {
        syncing = true;
        if (!slider.isValueChanging()) {
            slider.setValue(Math.min(slider.getMax(), cutHeight.get()));
        }
        heightLabel.setText(cutHeight.get() == ViewSettings.NO_CUT ? "all" : Numbers.rounded(cutHeight.get(), 1));
        syncing = false;
    }
}
