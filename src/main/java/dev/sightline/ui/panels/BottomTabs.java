package dev.sightline.ui.panels;

import dev.sightline.ui.controls.Controls;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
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
    private static final double MAX_CONTROLS_WIDTH = 420;

    private final HBox tabs = new HBox();
    private final StackPane controls = new StackPane();
    private final ToggleGroup group = new ToggleGroup();
    private final HBox header = new HBox(tabs, Controls.spacer(), controls);

    /** How much narrower the tabs are without their icons, or 0 while they have them. */
    private double savedWidth;

    private double widestControls;

    public BottomTabs() {
        header.getStyleClass().add("tab-row");
        tabs.setMinWidth(USE_PREF_SIZE);
        setTop(header);
        setMinHeight(90);
    }

    /** Adds a tab, whose button has the id {@code tab-} and its title in lower case. */
    public ToggleButton add(String title, Ikon icon, Region content, Node tabControls) {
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
        if (tabControls instanceof HBox row) {
            row.setAlignment(Pos.CENTER_RIGHT);
        }
        tab.selectedProperty().addListener((property, was, selected) -> {
            if (selected) {
                setCenter(content);
                controls.getChildren().setAll(tabControls);
            }
        });
        tabs.getChildren().add(tab);
        tab.setSelected(group.getSelectedToggle() == null);
        return tab;
    }

    /** Adds a tab before the last one, so that the last stays at the end. */
    public ToggleButton addBeforeLast(String title, Ikon icon, Region content, Node tabControls) {
        ToggleButton tab = add(title, icon, content, tabControls);
        tabs.getChildren().get(Math.max(0, tabs.getChildren().size() - 2)).toFront();
        return tab;
    }

    /** In a narrow window, the tabs hide their icons before the controls beside them are truncated. */
    @Override
    protected void layoutChildren() {
        // Allow for the widest controls seen so far, so that the tabs do not move when another is opened.
        widestControls = Math.max(widestControls, Math.min(MAX_CONTROLS_WIDTH, controls.prefWidth(-1)));
        boolean crowded = header.prefWidth(-1) - controls.prefWidth(-1) + widestControls + savedWidth > getWidth();
        if (crowded != (savedWidth > 0)) {
            double before = tabs.prefWidth(-1);
            tabs.getChildren()
                    .forEach(tab -> ((ToggleButton) tab)
                            .setContentDisplay(crowded ? ContentDisplay.TEXT_ONLY : ContentDisplay.LEFT));
            savedWidth = crowded ? Math.max(1, before - tabs.prefWidth(-1)) : 0;
        }
        super.layoutChildren();
    }
}
