package dev.sightline.ui.analysis;

import static java.util.Objects.requireNonNull;

import dev.sightline.nav.Destination;
import dev.sightline.nav.PathResult;
import dev.sightline.overlay.GridView;
import dev.sightline.scene.Check;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.model.Dialogs;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Findings;
import dev.sightline.ui.model.Intents;
import dev.sightline.ui.model.Picture;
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
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Adds the Analyse and Checks tabs to the window, and provides the Analyse menu. */
public final class Analyses {
    private final AnalysePanel analyse = new AnalysePanel();
    private final ChecksPanel checks;
    private final List<MenuItem> menu = new ArrayList<>();

    public Analyses(Workspace workspace, FileCommands files, Dialogs dialogs, BottomTabs tabs) {
        checks = new ChecksPanel(workspace);
        tabs.getStylesheets()
                .add(requireNonNull(Analyses.class.getResource("analysis.css")).toExternalForm());
        ToggleButton analyseTab = tabs.insert("Analyse", MaterialDesignR.RADAR, analyse, analyse.controls());
        ToggleButton checksTab = tabs.insert("Checks", MaterialDesignP.PIN_OUTLINE, checks, checks.controls());
        analyseTab.selectedProperty().addListener((property, was, open) -> analyse.setOpen(open));
        // Clear a clicked check's route when the tab or the scene changes, since it may be out of date.
        for (ObservableValue<?> input :
                List.of(checksTab.selectedProperty(), workspace.document().sceneProperty())) {
            input.addListener((property, before, now) -> {
                if (!analyseTab.isSelected()) {
                    workspace.view().findingsProperty().set(Findings.NONE);
                }
            });
        }
        checks.failuresProperty().addListener((property, before, now) -> {
            checksTab.setText(now.intValue() == 0 ? "Checks" : "Checks (" + now + ")");
            checksTab.pseudoClassStateChanged(PseudoClass.getPseudoClass("failing"), now.intValue() > 0);
        });
        offer(
                "Coverage",
                MaterialDesignF.FIRE,
                "Where is it safe?",
                new CoveragePane(workspace, files, dialogs),
                analyseTab);
        offer("Sneak", MaterialDesignS.SHOE_PRINT, "Can it be sneaked?", new SneakPane(workspace), analyseTab);
        offer(
                "Audit",
                MaterialDesignS.SCALE_BALANCE,
                "Does the game's check lie?",
                new AuditPane(workspace),
                analyseTab);
        menu.addAll(List.of(
                new SeparatorMenuItem(),
                Action.of("Checks", () -> checksTab.setSelected(true))
                        .icon(MaterialDesignP.PIN_OUTLINE)
                        .menuItem(),
                Action.of("Pin the Path panel’s path", () -> pinPath(workspace))
                        .icon(MaterialDesignM.MAP_MARKER_PATH)
                        .menuItem(),
                Action.of("Tune by example", () -> {
                            checksTab.setSelected(true);
                            checks.tune().begin();
                        })
                        .icon(MaterialDesignT.TUNE_VARIANT)
                        .menuItem()));
    }

    private void offer(String title, Ikon icon, String question, AnalysisPane<?> pane, ToggleButton tab) {
        ToggleButton choice = analyse.add(title, icon, question, pane);
        menu.add(Action.of(
                        title + ": " + question.substring(0, 1).toLowerCase(Locale.ROOT) + question.substring(1),
                        () -> {
                            choice.setSelected(true);
                            tab.setSelected(true);
                        })
                .icon(icon)
                .menuItem());
    }

    private static void pinPath(Workspace workspace) {
        Picture picture = workspace.picture();
        Optional<PathResult> path = picture.grid().flatMap(GridView::path).filter(PathResult::isFound);
        if (path.map(PathResult::destination).orElse(null) instanceof Destination.Solid solid) {
            String agent = picture.level()
                    .id(picture.request().path().agentIn(picture.frame()).orElseThrow());
            String target = picture.level().id(solid.body().entity());
            new Intents(workspace)
                    .pin(Check.of(agent + "-reaches-" + target, Check.Type.REACHABLE)
                            .with(Check.AGENT, agent)
                            .with(Check.TARGET, target));
        } else {
            workspace.noticeProperty().set("First, in the Path tab, send an agent to an object that it can reach.");
        }
    }

    public List<MenuItem> menuItems() {
        return List.copyOf(menu);
    }

    /** Whether every visible analysis has its final result. */
    public boolean isSettled() {
        return !analyse.isBusy() && !checks.isBusy();
    }
}
