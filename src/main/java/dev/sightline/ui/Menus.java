package dev.sightline.ui;

import dev.sightline.edit.Prefab;
import dev.sightline.ui.analysis.Analyses;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.exchange.Exchange;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Sample;
import dev.sightline.ui.model.ViewSettings;
import dev.sightline.ui.model.Workspace;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.scene.control.CheckMenuItem;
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
                actions.newScene.menuItem(),
                actions.open.menuItem(),
                recent(files),
                samples,
                new SeparatorMenuItem(),
                actions.save.menuItem(),
                actions.saveAs.menuItem(),
                new SeparatorMenuItem(),
                quit.menuItem());
        getMenus().get(0).getItems().addAll(4, exchange.menuItems());
        menu(
                "Edit",
                named(actions.undo, document.undoLabelProperty()),
                named(actions.redo, document.redoLabelProperty()),
                new SeparatorMenuItem(),
                actions.duplicate.menuItem(),
                actions.delete.menuItem(),
                actions.deselect.menuItem());
        menu(
                "Create",
                Stream.concat(
                                Arrays.stream(Prefab.values())
                                        .map(prefab -> actions.create(prefab).menuItem()),
                                Stream.of(new SeparatorMenuItem(), actions.fitGrid.menuItem()))
                        .toArray(MenuItem[]::new));
        menu("View", viewItems(workspace.view(), actions).toArray(MenuItem[]::new));
        menu(
                "Simulation",
                actions.play.menuItem(),
                actions.step.menuItem(),
                actions.stepBack.menuItem(),
                actions.reset.menuItem(),
                new SeparatorMenuItem(),
                actions.nextEvent.menuItem(),
                actions.previousEvent.menuItem(),
                new SeparatorMenuItem(),
                actions.drive.menuItem(),
                actions.replayLog.menuItem());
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

    /** The toolbar's View button has these too. */
    static List<MenuItem> viewItems(ViewSettings view, Actions actions) {
        CheckMenuItem legend = new CheckMenuItem("Legend");
        legend.selectedProperty().bindBidirectional(view.legendProperty());
        CheckMenuItem eyeView = new CheckMenuItem("Guard’s own view");
        eyeView.selectedProperty().bindBidirectional(view.eyeViewProperty());
        CheckMenuItem light = new CheckMenuItem("Light theme");
        light.setSelected(!view.palette().dark());
        light.setOnAction(event -> view.setDark(!light.isSelected()));
        view.paletteProperty().addListener((property, before, now) -> light.setSelected(!now.dark()));
        return List.of(
                actions.frameSelection.menuItem(),
                actions.frameAll.menuItem(),
                actions.topView.menuItem(),
                new SeparatorMenuItem(),
                legend,
                eyeView,
                light);
    }
}
