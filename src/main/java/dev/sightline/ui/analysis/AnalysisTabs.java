package dev.sightline.ui.analysis;

import static java.util.Objects.requireNonNull;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.nav.Destination;
import dev.sightline.nav.PathResult;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.GridDebugData;
import dev.sightline.scene.Check;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.compare.PinCommands;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.BottomTabs;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Adds the Analyse and Checks tabs to the window, and provides the Analyse menu. */
public final class AnalysisTabs {
    private final AnalysePanel analysePanel = new AnalysePanel();
    private final ChecksPanel checksPanel;
    private final PinCommands pinCommands;
    private final Action showComparison;
    private final List<MenuItem> menuItems = new ArrayList<>();

    public AnalysisTabs(Workspace workspace, FileCommands files, Dialogs dialogs, BottomTabs tabs) {
        checksPanel = new ChecksPanel(workspace);
        tabs.getStylesheets()
                .add(requireNonNull(AnalysisTabs.class.getResource("analysis.css"))
                        .toExternalForm());
        ToggleButton analyseTab =
                tabs.addBeforeLast("Analyse", MaterialDesignR.RADAR, analysePanel, analysePanel.controls());
        ToggleButton checksTab =
                tabs.addBeforeLast("Checks", MaterialDesignP.PIN_OUTLINE, checksPanel, checksPanel.controls());
        analyseTab.selectedProperty().addListener((property, was, open) -> analysePanel.setOpen(open));
        // Clear a clicked check's route when the tab or the scene on show changes, since it may be out of date.
        for (ObservableValue<?> input : List.of(
                checksTab.selectedProperty(),
                workspace.document().sceneProperty(),
                workspace.comparison().flippedProperty())) {
            input.addListener((property, before, now) -> {
                if (!analyseTab.isSelected()) {
                    workspace.view().analysisOverlayProperty().set(AnalysisDrawData.NONE);
                }
            });
        }
        checksPanel.failureCountProperty().addListener((property, before, now) -> {
            checksTab.setText(now.intValue() == 0 ? "Checks" : "Checks (" + now + ")");
            checksTab.pseudoClassStateChanged(PseudoClass.getPseudoClass("failing"), now.intValue() > 0);
        });
        addAnalysis(
                "Coverage", MaterialDesignF.FIRE, "Where is it safe?", new CoveragePane(workspace, files), analyseTab);
        addAnalysis("Sneak", MaterialDesignS.SHOE_PRINT, "Can it be sneaked?", new SneakPane(workspace), analyseTab);
        addAnalysis(
                "Audit",
                MaterialDesignS.SCALE_BALANCE,
                "Does the game's check lie?",
                new AuditPane(workspace),
                analyseTab);
        pinCommands = new PinCommands(workspace, files, dialogs, this::showComparison);
        showComparison = addAnalysis(
                "Compare",
                MaterialDesignC.COMPARE_HORIZONTAL,
                "What did my edits change?",
                new ComparePane(workspace, pinCommands),
                analyseTab);
        menuItems.addAll(List.of(
                new SeparatorMenuItem(),
                pinCommands.pin.menuItem(),
                pinCommands.chooseFile.menuItem(),
                pinCommands.flip.menuItem(),
                pinCommands.unpin.menuItem(),
                new SeparatorMenuItem(),
                Action.of("Checks", () -> checksTab.setSelected(true))
                        .icon(MaterialDesignP.PIN_OUTLINE)
                        .menuItem(),
                Action.of("Pin the Path panel’s path", () -> pinPath(workspace))
                        .icon(MaterialDesignM.MAP_MARKER_PATH)
                        .menuItem(),
                Action.of("Tune by example", () -> {
                            checksTab.setSelected(true);
                            checksPanel.tuneBar().startTuning();
                        })
                        .icon(MaterialDesignT.TUNE_VARIANT)
                        .menuItem()));
    }

    private void showComparison() {
        showComparison.run();
    }

    /** Returns the action that opens the pane. */
    private Action addAnalysis(
            String title, Ikon icon, String question, AbstractAnalysisPane<?> pane, ToggleButton tab) {
        ToggleButton button = analysePanel.add(title, icon, question, pane);
        Action show = Action.of(
                        title + ": " + question.substring(0, 1).toLowerCase(Locale.ROOT) + question.substring(1),
                        () -> {
                            button.setSelected(true);
                            tab.setSelected(true);
                        })
                .icon(icon);
        menuItems.add(show.menuItem());
        return show;
    }

    private static void pinPath(Workspace workspace) {
        EngineSnapshot snapshot = workspace.snapshot();
        Optional<PathResult> path = snapshot.grid().flatMap(GridDebugData::path).filter(PathResult::isFound);
        if (path.map(PathResult::destination).orElse(null) instanceof Destination.AtCollider solid) {
            String agent = snapshot.level()
                    .id(snapshot.request().path().agentIn(snapshot.frame()).orElseThrow());
            String target = snapshot.level().id(solid.body().entity());
            new CheckCommands(workspace)
                    .pin(Check.of(agent + "-reaches-" + target, Check.Type.REACHABLE)
                            .with(Check.AGENT, agent)
                            .with(Check.TARGET, target));
        } else {
            workspace.noticeProperty().set("First, in the Path tab, send an agent to an object that it can reach.");
        }
    }

    public List<MenuItem> menuItems() {
        return List.copyOf(menuItems);
    }

    public List<Action> withShortcuts() {
        return List.of(pinCommands.flip);
    }

    /** Whether every visible analysis has its final result. */
    public boolean isSettled() {
        return !analysePanel.isBusy() && !checksPanel.isBusy();
    }
}
