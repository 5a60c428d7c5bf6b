package dev.sightline.ui.viewport;

import atlantafx.base.theme.Styles;
import dev.sightline.geometry.Aabb;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.ViewSettings;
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
    private final Label height = new Label();
    private final DoubleProperty cut;
    private boolean following;

    CutawaySlider(DoubleProperty cut) {
        this.cut = cut;
        getStyleClass().addAll("floating", "cutaway");
        setMaxSize(USE_PREF_SIZE, 180);
        slider.setId("cutaway");
        slider.setOrientation(Orientation.VERTICAL);
        slider.setFocusTraversable(false);
        slider.getStyleClass().add(Styles.SMALL);
        slider.setMinHeight(30);
        setVgrow(slider, Priority.ALWAYS);
        Tooltip.install(this, new Tooltip("Cutaway: hides the level above this height. Sight is not affected."));
        getChildren().addAll(new FontIcon(MaterialDesignB.BOX_CUTTER), slider, height);
        slider.valueProperty().addListener((property, before, now) -> {
            if (!following) {
                cut.set(
                        now.doubleValue() >= slider.getMax() - 1e-6
                                ? ViewSettings.NO_CUT
                                : Numbers.round(now.doubleValue(), 1) + 0.001);
            }
        });
        cut.addListener((property, before, now) -> follow());
        follow();
    }

    void span(Aabb level) {
        following = true;
        slider.setMin(level.isEmpty() ? 0 : level.minY());
        slider.setMax(level.isEmpty() ? 3 : level.maxY() + 0.1);
        follow();
    }

    private void follow() {
        following = true;
        if (!slider.isValueChanging()) {
            slider.setValue(Math.min(slider.getMax(), cut.get()));
        }
        height.setText(cut.get() == ViewSettings.NO_CUT ? "all" : Numbers.rounded(cut.get(), 1));
        following = false;
    }
}
