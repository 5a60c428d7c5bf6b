package dev.sightline.ui.shell;

import dev.sightline.edit.EntityTemplate;
import dev.sightline.scene.NavLink;
import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.actions.EditActions;
import dev.sightline.ui.actions.TimeActions;
import dev.sightline.ui.actions.ToolActions;
import dev.sightline.ui.analysis.AnalysisTabs;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.files.Sample;
import dev.sightline.ui.help.FirstStepsCard;
import dev.sightline.ui.help.ManualWindow;
import dev.sightline.ui.importexport.ImportExportCommands;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.report.ReportDialog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/**
 * The menu bar. On a Mac it stays in the window too. JavaFX 21 hands even a consumed key to the system's menu bar
 * (JDK-8087863), so each shortcut would run twice, and letters typed into a box would run commands.
 */
public final class Menus extends MenuBar {

    public Menus(
            Workspace workspace,
            FileCommands files,
            Actions actions,
            ImportExportCommands importExport,
            AnalysisTabs analysisTabs,
            ManualWindow manual,
            FirstStepsCard firstSteps,
            Stage stage) {
        Menu samples = new Menu("Samples", new FontIcon(MaterialDesignS.SCHOOL_OUTLINE));
        Arrays.stream(Sample.values())
                .forEach(sample -> samples.getItems()
                        .add(Action.of(sample.label(), () -> files.open(sample)).menuItem()));
        Action quit =
                Action.of("Quit", () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        Document document = workspace.document();
        addMenu(
                "File",
                actions.file.newScene.menuItem(),
                actions.file.open.menuItem(),
                recentFilesMenu(files),
                samples,
                new SeparatorMenuItem(),
                actions.file.save.menuItem(),
                actions.file.saveAs.menuItem(),
                actions.file.savePicture.menuItem(),
                actions.file.saveClip.menuItem(),
                Action.of("Save report…", () -> ReportDialog.show(stage, workspace, files))
                        .icon(MaterialDesignF.FILE_CHART_OUTLINE)
                        .menuItem(),
                new SeparatorMenuItem(),
                quit.menuItem());
        getMenus().get(0).getItems().addAll(4, importExport.menuItems());
        EditActions edit = actions.edit;
        addMenu(
                "Edit",
                withStepName(edit.undo, document.undoLabelProperty()),
                withStepName(edit.redo, document.redoLabelProperty()),
                new SeparatorMenuItem(),
                new SeparatorMenuItem(),
                edit.selectAll.menuItem(),
                edit.deselect.menuItem());
        getMenus().get(1).getItems().addAll(3, edit.selectionMenuItems());
        addMenu("Create", createItems(actions.tools).toArray(MenuItem[]::new));
        addMenu("View", actions.view.menuItems().toArray(MenuItem[]::new));
        TimeActions time = actions.time;
        addMenu(
                "Simulation",
                time.play.menuItem(),
                time.step.menuItem(),
                time.stepBack.menuItem(),
                time.reset.menuItem(),
                new SeparatorMenuItem(),
                time.nextEvent.menuItem(),
                time.previousEvent.menuItem(),
                new SeparatorMenuItem(),
                time.drive.menuItem(),
                time.replayLog.menuItem());
        addMenu("Game", actions.link.menuItems().toArray(MenuItem[]::new));
        addMenu("Analyse", analysisTabs.menuItems().toArray(MenuItem[]::new));
        addMenu(
                "Help",
                Action.of("First steps", firstSteps::startAgain)
                        .icon(MaterialDesignF.FLAG_OUTLINE)
                        .menuItem(),
                Action.of("Tutorial", manual::showTutorial)
                        .icon(MaterialDesignS.SCHOOL_OUTLINE)
                        .menuItem(),
                Action.of("Manual", manual::showContents)
                        .icon(MaterialDesignB.BOOK_OPEN_OUTLINE)
                        .key(KeyCode.F1)
                        .menuItem(),
                new SeparatorMenuItem(),
                Action.of("Mouse and keys", () -> ShortcutSheet.show(stage, Shortcuts.groups(actions, analysisTabs)))
                        .icon(MaterialDesignK.KEYBOARD_OUTLINE)
                        .menuItem());
    }

    /** Alt and the title's first letter open the menu. */
    private void addMenu(String title, MenuItem... items) {
        getMenus().add(new Menu("_" + title, null, items));
    }

    private static MenuItem withStepName(Action action, ObservableValue<Optional<String>> step) {
        MenuItem item = action.menuItem();
        item.textProperty()
                .bind(step.map(
                        label -> action.label() + label.map(name -> " " + name).orElse("")));
        return item;
    }

    private static Menu recentFilesMenu(FileCommands files) {
        Menu menu = new Menu("Open recent", new FontIcon(MaterialDesignH.HISTORY));
        Runnable rebuild = () -> {
            menu.getItems()
                    .setAll(files.recent().files().stream()
                            .map(file -> {
                                MenuItem item = Action.of(
                                                file.getFileName() + "   " + file.getParent(), () -> files.open(file))
                                        .menuItem();
                                item.setMnemonicParsing(false);
                                return item;
                            })
                            .toList());
            menu.setDisable(menu.getItems().isEmpty());
        };
        files.recent().files().addListener((ListChangeListener<Path>) change -> rebuild.run());
        rebuild.run();
        return menu;
    }

    private static List<MenuItem> createItems(ToolActions tools) {
        List<MenuItem> items = new ArrayList<>();
        for (EntityTemplate template : EntityTemplate.values()) {
            if (template == EntityTemplate.NOISE) {
                items.addAll(List.of(tools.actionFor(Tool.WAYPOINTS).menuItem(), new SeparatorMenuItem()));
            }
            if (template == EntityTemplate.WALL) {
                items.addAll(List.of(
                        new SeparatorMenuItem(), tools.actionFor(Tool.WALL).menuItem()));
            } else if (template != EntityTemplate.PATH_OBSTACLE) {
                items.add(tools.createAction(template).menuItem());
            }
        }
        items.addAll(List.of(new SeparatorMenuItem(), tools.fitGrid.menuItem()));
        for (NavLink.Type type : NavLink.Type.values()) {
            items.add(tools.createAction(type).menuItem());
        }
        items.add(tools.createAction(EntityTemplate.PATH_OBSTACLE).menuItem());
        return items;
    }
}
