package dev.sightline.ui;

import dev.sightline.edit.Prefab;
import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.actions.EditActions;
import dev.sightline.ui.actions.TimeActions;
import dev.sightline.ui.actions.ToolActions;
import dev.sightline.ui.analysis.Analyses;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.exchange.Exchange;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Sample;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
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
import javafx.stage.Stage;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The menu bar. */
final class Menus extends MenuBar {

    Menus(Workspace workspace, FileCommands files, Actions actions, Exchange exchange, Analyses analyses, Stage stage) {
        setUseSystemMenuBar(true);
        Menu samples = new Menu("Samples", new FontIcon(MaterialDesignS.SCHOOL_OUTLINE));
        Arrays.stream(Sample.values())
                .forEach(sample -> samples.getItems()
                        .add(Action.of(sample.label(), () -> files.open(sample)).menuItem()));
        Action quit = Action.of("Quit", () -> files.afterSettlingChanges(stage::close));
        Document document = workspace.document();
        menu(
                "File",
                actions.file.newScene.menuItem(),
                actions.file.open.menuItem(),
                recent(files),
                samples,
                new SeparatorMenuItem(),
                actions.file.save.menuItem(),
                actions.file.saveAs.menuItem(),
                actions.file.savePicture.menuItem(),
                new SeparatorMenuItem(),
                quit.menuItem());
        getMenus().get(0).getItems().addAll(4, exchange.menuItems());
        EditActions edit = actions.edit;
        menu(
                "Edit",
                named(edit.undo, document.undoLabelProperty()),
                named(edit.redo, document.redoLabelProperty()),
                new SeparatorMenuItem(),
                new SeparatorMenuItem(),
                edit.selectAll.menuItem(),
                edit.deselect.menuItem());
        getMenus().get(1).getItems().addAll(3, edit.selectionItems());
        menu("Create", createItems(actions.tools).toArray(MenuItem[]::new));
        menu("View", actions.view.menuItems().toArray(MenuItem[]::new));
        TimeActions time = actions.time;
        menu(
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
        menu("Analyse", analyses.menuItems().toArray(MenuItem[]::new));
        menu(
                "Help",
                Action.of("Mouse and keys", () -> ShortcutSheet.show(stage, actions.withKeys()))
                        .icon(MaterialDesignK.KEYBOARD_OUTLINE)
                        .menuItem());
    }

    private void menu(String title, MenuItem... items) {
        getMenus().add(new Menu(title, null, items));
    }

    private static MenuItem named(Action action, ObservableValue<Optional<String>> step) {
        MenuItem item = action.menuItem();
        item.textProperty()
                .bind(step.map(
                        label -> action.label() + label.map(name -> " " + name).orElse("")));
        return item;
    }

    private static Menu recent(FileCommands files) {
        Menu menu = new Menu("Open recent", new FontIcon(MaterialDesignH.HISTORY));
        Runnable fill = () -> {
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
        files.recent().files().addListener((ListChangeListener<Path>) change -> fill.run());
        fill.run();
        return menu;
    }

    private static List<MenuItem> createItems(ToolActions tools) {
        List<MenuItem> items = new ArrayList<>();
        for (Prefab prefab : Prefab.values()) {
            if (prefab == Prefab.WALL) {
                items.addAll(List.of(
                        tools.choose(Tool.WAYPOINTS).menuItem(),
                        new SeparatorMenuItem(),
                        tools.choose(Tool.WALL).menuItem()));
            } else {
                items.add(tools.create(prefab).menuItem());
            }
        }
        items.addAll(List.of(new SeparatorMenuItem(), tools.fitGrid.menuItem()));
        return items;
    }
}
