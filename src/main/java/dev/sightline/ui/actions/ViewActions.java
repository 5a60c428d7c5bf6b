package dev.sightline.ui.actions;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;

import dev.sightline.ui.controls.Action;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.viewport.Viewport;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The View menu's actions, which aim the camera, toggle the legend and the sensor view, and switch the theme. */
public final class ViewActions {
    public final Action frameSelection;
    public final Action frameAll;
    public final Action topDown;
    public final Action follow;

    private final ViewSettings settings;

    ViewActions(Workspace workspace, Optional<Viewport> viewport) {
        settings = workspace.view();
        frameSelection = Action.of("Frame selection", () -> viewport.ifPresent(Viewport::frameSelection))
                .icon(MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS)
                .key(KeyCode.F);
        frameAll = Action.of("Frame everything", () -> viewport.ifPresent(Viewport::frameAll))
                .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
                .key(KeyCode.HOME);
        topDown = Action.of("Plan view", () -> viewport.ifPresent(Viewport::toggleTopDown))
                .icon(MaterialDesignF.FLOOR_PLAN)
                .key(KeyCode.DIGIT2);
        follow = Action.of("Follow selection", () -> viewport.ifPresent(Viewport::toggleFollowing))
                .icon(MaterialDesignC.CROSSHAIRS_GPS)
                .key(KeyCode.F, SHIFT_DOWN);
    }

    /** Creates the View menu's items. */
    public List<MenuItem> menuItems() {
        CheckMenuItem legend = new CheckMenuItem("Legend");
        legend.selectedProperty().bindBidirectional(settings.legendProperty());
        CheckMenuItem sensorView = new CheckMenuItem("Guard’s own view");
        sensorView.selectedProperty().bindBidirectional(settings.sensorViewProperty());
        CheckMenuItem light = new CheckMenuItem("Light theme");
        light.setOnAction(event -> settings.setDark(!light.isSelected()));
        settings.paletteProperty().subscribe(palette -> light.setSelected(!palette.dark()));
        return List.of(
                frameSelection.menuItem(),
                frameAll.menuItem(),
                follow.menuItem(),
                topDown.menuItem(),
                new SeparatorMenuItem(),
                legend,
                sensorView,
                light);
    }

    List<Action> withShortcuts() {
        return List.of(frameSelection, frameAll, follow, topDown);
    }
}
