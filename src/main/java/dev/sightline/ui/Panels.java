package dev.sightline.ui;

import dev.sightline.analysis.Problem;
import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.BehaviourPanel;
import dev.sightline.ui.panels.BottomTabs;
import dev.sightline.ui.panels.PathPanel;
import dev.sightline.ui.panels.ProblemsPanel;
import dev.sightline.ui.panels.SightingsPanel;
import dev.sightline.ui.timeline.TimelinePanel;
import javafx.beans.property.ObjectProperty;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Creates the tabs beneath the viewport, and links their open state to the workspace. */
final class Panels {
    private Panels() {}

    static BottomTabs create(Workspace workspace, Actions actions) {
        BottomTabs tabs = new BottomTabs();
        TimelinePanel timeline = new TimelinePanel(workspace);
        ToggleButton timelineTab = tabs.add(
                "Timeline",
                MaterialDesignC.CHART_TIMELINE,
                timeline,
                timeline.controls(actions.time.previousEvent, actions.time.nextEvent));
        SightingsPanel sightings = new SightingsPanel(workspace);
        ToggleButton sightingsTab = tabs.add("Sightings", MaterialDesignE.EYE_OUTLINE, sightings, sightings.controls());
        sightingsTab.setSelected(true);
        timelineTab.selectedProperty().bindBidirectional(workspace.playback().timelineOpenProperty());
        Button fit = Buttons.text("Fit grid to level", MaterialDesignG.GRID, workspace::fitGrid);
        fit.setId("fit-grid");
        followPathTool(
                workspace,
                tabs.add("Path", MaterialDesignM.MAP_MARKER_PATH, new PathPanel(workspace), new HBox(fit)),
                sightingsTab);
        BehaviourPanel behaviour = new BehaviourPanel(workspace);
        tabs.add("Behaviour", MaterialDesignF.FILE_TREE_OUTLINE, behaviour, behaviour.controls());
        ProblemsPanel found = new ProblemsPanel(workspace, actions.view.frameSelection::run);
        ToggleButton problems = tabs.add("Problems", MaterialDesignA.ALERT_OUTLINE, found, new HBox());

        found.getItems().addListener((ListChangeListener<Problem>) change -> {
            problems.setText(
                    found.getItems().isEmpty()
                            ? "Problems"
                            : "Problems (" + found.getItems().size() + ")");
            problems.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("warning"), !found.getItems().isEmpty());
        });
        return tabs;
    }

    /** Opening the Path panel selects the path tool, and selecting that tool opens the panel. */
    private static void followPathTool(Workspace workspace, ToggleButton tab, ToggleButton usual) {
        ObjectProperty<Tool> tool = workspace.toolProperty();
        tab.selectedProperty().addListener((property, was, open) -> {
            workspace.pathProperty().set(workspace.pathProperty().get().open(open));
            tool.set(open ? Tool.PATH_GOAL : tool.get() == Tool.PATH_GOAL ? Tool.MOVE : tool.get());
        });
        tool.addListener((property, before, now) -> tab.setSelected(tab.isSelected() || now == Tool.PATH_GOAL));
        // A scene with a grid and no sensors is about pathfinding, so it opens on the Path tab.
        workspace.document().sourceProperty().addListener((property, before, now) -> {
            if (now.navigation().isPresent()
                    && now.level().scene().entities().stream()
                            .allMatch(entity -> entity.sensors().isEmpty())) {
                tab.setSelected(true);
            } else if (tab.isSelected()) {
                usual.setSelected(true);
            }
        });
    }
}
