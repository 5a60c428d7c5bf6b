package dev.sightline.ui.panels;

import dev.sightline.ui.controls.Buttons;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The tabs beneath the viewport. Each can put a few controls of its own in the row of tabs. */
public final class BottomTabs extends BorderPane {
    private final HBox tabs = new HBox();
    private final StackPane controls = new StackPane();
    private final ToggleGroup group = new ToggleGroup();

    public BottomTabs() {
        HBox header = new HBox(tabs, Buttons.spring(), controls);
        header.getStyleClass().add("tab-row");
        tabs.setMinWidth(USE_PREF_SIZE);
        setTop(header);
        setMinHeight(90);
    }

    /** Adds a tab, whose button has the id {@code tab-} and its title in lower case. */
    public ToggleButton add(String title, Ikon icon, Region content, Node ownControls) {
        // Unlike a plain toggle, a tab that is clicked again stays open.
        ToggleButton tab = new ToggleButton(title, new FontIcon(icon)) {
            @Override
            public void fire() {
                setSelected(true);
            }
        };
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
        tab.getStyleClass().setAll("panel-tab");
        tab.setFocusTraversable(false);
        tab.setToggleGroup(group);
        content.setMinHeight(0);
        if (ownControls instanceof HBox row) {
            row.setAlignment(Pos.CENTER_RIGHT);
        }
        tab.selectedProperty().addListener((property, was, selected) -> {
            if (selected) {
                setCenter(content);
                controls.getChildren().setAll(ownControls);
            }
        });
        tabs.getChildren().add(tab);
        tab.setSelected(group.getSelectedToggle() == null);
        return tab;
    }
}
