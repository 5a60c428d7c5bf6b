package dev.sightline.ui.shell;

import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Banner;
import dev.sightline.ui.model.Banners;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Shows the queued banners beneath the toolbar, each with its buttons. */
public final class BannerBar extends VBox {
    /** Further banners stay queued, so that the viewport keeps its height. */
    private static final int MAX_SHOWN = 2;

    public BannerBar(Banners banners) {
        setId("banners");
        banners.shown().addListener((ListChangeListener<Banner>) change -> getChildren()
                .setAll(banners.shown().stream()
                        .limit(MAX_SHOWN)
                        .map(banner -> row(banner, banners))
                        .toList()));
    }

    private static HBox row(Banner banner, Banners banners) {
        Label text = new Label(
                banner.text(),
                new FontIcon(banner.isHint() ? MaterialDesignI.INFORMATION_OUTLINE : MaterialDesignA.ALERT_OUTLINE));
        text.setTooltip(Controls.tooltip(banner.text()));
        HBox row = new HBox(text);
        row.getStyleClass().add("banner");
        row.pseudoClassStateChanged(PseudoClass.getPseudoClass("hint"), banner.isHint());
        for (Banner.Choice choice : banner.choices()) {
            Button button = new Button(choice.label());
            button.setFocusTraversable(false);
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> choice.effect().run());
            row.getChildren().add(button);
        }
        row.getChildren()
                .addAll(
                        Controls.spacer(),
                        Controls.icon(MaterialDesignC.CLOSE, "Not now", () -> banners.dismiss(banner.topic())));
        return row;
    }
}
