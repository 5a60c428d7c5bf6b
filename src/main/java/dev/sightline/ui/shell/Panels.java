package dev.sightline.ui.shell;

import dev.sightline.scene.Scene;
import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.behaviour.BehaviourPanel;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.BottomTabs;
import dev.sightline.ui.panels.HearingPanel;
import dev.sightline.ui.panels.PathPanel;
import dev.sightline.ui.panels.ProblemsPanel;
import dev.sightline.ui.panels.SightingsPanel;
import dev.sightline.ui.timeline.TimelinePanel;
import javafx.beans.property.ObjectProperty;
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
public final class Panels {
    private Panels() {}

    public static BottomTabs create(Workspace workspace, Actions actions, BehaviourPanel behaviour) {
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
        HearingPanel.addTo(tabs, workspace, sightingsTab);
        timelineTab.selectedProperty().bindBidirectional(workspace.playback().timelineOpenProperty());
        Button fitGrid = Controls.text("Fit grid to level", MaterialDesignG.GRID, workspace::fitGrid);
        fitGrid.setId("fit-grid");
        linkPathTabToTool(
                workspace,
                tabs.add("Path", MaterialDesignM.MAP_MARKER_PATH, new PathPanel(workspace), new HBox(fitGrid)),
                sightingsTab);
        tabs.add("Behaviour", MaterialDesignF.FILE_TREE_OUTLINE, behaviour, behaviour.controls());
        ProblemsPanel problems = new ProblemsPanel(workspace, actions.view.frameSelection::run);
        ToggleButton problemsTab = tabs.add("Problems", MaterialDesignA.ALERT_OUTLINE, problems, problems.controls());

        problems.countProperty().addListener((property, before, count) -> {
            problemsTab.setText(count.intValue() == 0 ? "Problems" : "Problems (" + count + ")");
            problemsTab.pseudoClassStateChanged(PseudoClass.getPseudoClass("warning"), count.intValue() > 0);
        });
        return tabs;
    }

    /** Opening the Path panel selects the path tool, and selecting that tool opens the panel. */
    private static void linkPathTabToTool(Workspace workspace, ToggleButton tab, ToggleButton defaultTab) {
        ObjectProperty<Tool> tool = workspace.toolProperty();
        tab.selectedProperty().addListener((property, was, open) -> {
            workspace.pathProperty().set(workspace.pathProperty().get().withPanelOpen(open));
            tool.set(open ? Tool.PATH_GOAL : tool.get() == Tool.PATH_GOAL ? Tool.MOVE : tool.get());
        });
        tool.addListener((property, before, now) -> tab.setSelected(tab.isSelected() || now == Tool.PATH_GOAL));
        // A scene with a grid and no sensors is about pathfinding, so it opens on the Path tab.
        workspace.document().onReplaced(() -> {
            if (workspace.document().scene().has(Scene.GRID)
                    && workspace.document().scene().entities().stream()
                            .allMatch(entity -> entity.sensors().isEmpty())) {
                tab.setSelected(true);
            } else if (tab.isSelected()) {
                defaultTab.setSelected(true);
            }
        });
    }
}
