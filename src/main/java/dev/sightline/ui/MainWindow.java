package dev.sightline.ui;

import dev.sightline.io.importing.LevelFormats;
import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.actions.EditActions;
import dev.sightline.ui.analysis.AnalysisTabs;
import dev.sightline.ui.behaviour.BehaviourPanel;
import dev.sightline.ui.commands.SelectionCommands;
import dev.sightline.ui.compare.FlipOverlay;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.files.Autosave;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.files.Sample;
import dev.sightline.ui.help.FirstStepsCard;
import dev.sightline.ui.help.ManualWindow;
import dev.sightline.ui.importexport.ImportExportCommands;
import dev.sightline.ui.inspector.Inspector;
import dev.sightline.ui.link.LinkActions;
import dev.sightline.ui.link.LinkBar;
import dev.sightline.ui.link.LinkSession;
import dev.sightline.ui.link.RecordingPanel;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.outliner.Outliner;
import dev.sightline.ui.panels.BottomTabs;
import dev.sightline.ui.profiler.ProfilerPanel;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.shell.AltKeyFilter;
import dev.sightline.ui.shell.BannerBar;
import dev.sightline.ui.shell.FileDrop;
import dev.sightline.ui.shell.Menus;
import dev.sightline.ui.shell.Panels;
import dev.sightline.ui.shell.RememberedSplit;
import dev.sightline.ui.shell.Shortcuts;
import dev.sightline.ui.shell.StatusBar;
import dev.sightline.ui.shell.Toolbar;
import dev.sightline.ui.shell.ViewportTools;
import dev.sightline.ui.shell.WindowSize;
import dev.sightline.ui.tools.ViewportInput;
import dev.sightline.ui.viewport.Viewport;
import dev.sightline.ui.viewstate.ViewStateSync;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Builds the editor's main window: it creates the models, actions and panels, and lays them out on a stage. */
final class MainWindow {

    private final Workspace workspace;
    private final FileCommands files;
    private final Optional<Viewport> viewport;
    private final Preferences preferences;
    private final AnalysisTabs analysisTabs;
    private final ImportExportCommands importExport;
    private final FirstStepsCard firstSteps;
    private final LinkSession link;

    MainWindow(Stage stage, Preferences preferences, Dialogs dialogs) {
        this.preferences = preferences;
        workspace = new Workspace(new ViewSettings(preferences));
        files = new FileCommands(workspace, dialogs, preferences);
        link = new LinkSession(workspace, files, dialogs);
        LinkActions linkActions = new LinkActions(stage, workspace, link);
        viewport = JavaFxRuntime.has3d() ? Optional.of(new Viewport(workspace)) : Optional.empty();
        Optional<ViewportInput> input = viewport.map(view -> new ViewportInput(workspace, view));
        SelectionCommands selection = new SelectionCommands(workspace, files.tasks());
        Outliner outliner = new Outliner(workspace, selection);
        Actions actions = new Actions(
                workspace, files, new EditActions(workspace, selection, outliner), linkActions, viewport, input);
        outliner.setActions(actions.view.frameSelection::run, actions.edit.selectionMenuItems());
        viewport.ifPresent(view -> view.getChildren()
                .addAll(
                        ViewportTools.emptySceneHint(workspace),
                        new ViewportTools(workspace, actions, view),
                        new FlipOverlay(workspace, view.view())));

        Region centre = viewport.<Region>map(view -> view)
                .orElseGet(() -> new EmptyState(
                        MaterialDesignM.MONITOR_OFF, JavaFxRuntime.NO_3D_MESSAGE + "\nEverything else works."));
        ManualWindow manual = new ManualWindow(stage, dialogs);
        firstSteps =
                new FirstStepsCard(workspace, preferences, () -> files.open(Sample.COURTYARD), manual::showTutorial);
        outliner.getChildren().add(firstSteps);
        SplitPane upper = split("outliner", Orientation.HORIZONTAL, outliner, centre, true, 210);
        BehaviourPanel behaviour = new BehaviourPanel(workspace);
        BottomTabs tabs = Panels.create(workspace, actions, behaviour);
        analysisTabs = new AnalysisTabs(workspace, files, dialogs, tabs);
        Runnable showEdits = RecordingPanel.addTo(tabs, workspace);
        importExport = new ImportExportCommands(stage, workspace, files, dialogs);
        SplitPane left = split("panels", Orientation.VERTICAL, upper, tabs, false, 210);
        SplitPane body = split("inspector", Orientation.HORIZONTAL, left, new Inspector(workspace), false, 340);
        ObservableValue<String> hint =
                input.<ObservableValue<String>>map(ViewportInput::hintProperty).orElse(new SimpleStringProperty(""));
        Menus menus = new Menus(workspace, files, actions, importExport, analysisTabs, manual, firstSteps, stage);
        BorderPane root = new BorderPane(
                body,
                new VBox(
                        menus,
                        new Toolbar(workspace, actions),
                        new LinkBar(workspace, link, linkActions, showEdits),
                        new BannerBar(files.banners())),
                null,
                new StatusBar(workspace, files, actions.edit, hint, ProfilerPanel.addTo(tabs, workspace)),
                null);
        new Shortcuts(
                root,
                Shortcuts.groups(actions, analysisTabs).values().stream()
                        .flatMap(List::stream)
                        .toList(),
                event -> input.filter(view -> view.handleKey(event)).isPresent() || behaviour.handleKey(event),
                actions.tools::cancelCurrentMode);
        new FileDrop(files, importExport).installOn(root);
        show(stage, root);
        AltKeyFilter.installOn(stage.getScene(), menus);
    }

    /** Opens the first scene, or imports it if it is a level, and shows the first steps to someone who is new. */
    void start(Optional<Path> scene) {
        scene.filter(LevelFormats::isLevel).ifPresentOrElse(importExport::importFrom, () -> files.start(scene));
        files.tasks().afterOthers(firstSteps::showUnlessDismissed);
    }

    Workspace workspace() {
        return workspace;
    }

    LinkSession link() {
        return link;
    }

    FileCommands files() {
        return files;
    }

    AnalysisTabs analysisTabs() {
        return analysisTabs;
    }

    ImportExportCommands importExport() {
        return importExport;
    }

    Optional<Viewport> viewport() {
        return viewport;
    }

    private SplitPane split(
            String name,
            Orientation orientation,
            Region first,
            Region second,
            boolean firstIsPanel,
            double defaultSize) {
        return new RememberedSplit(preferences, "size." + name, orientation, first, second, firstIsPanel, defaultSize);
    }

    private void show(Stage stage, Parent root) {
        Scene scene = new Scene(root);
        JavaFxRuntime.applyStyle(scene, workspace.view());

        stage.setScene(scene);
        WindowSize.manage(stage, preferences);
        for (int size : new int[] {32, 256}) {
            stage.getIcons().add(new Image(JavaFxRuntime.resource("/dev/sightline/icons/sightline-" + size + ".png")));
        }
        Document document = workspace.document();
        stage.titleProperty()
                .bind(document.titleProperty()
                        .concat(Bindings.when(document.dirtyProperty())
                                .then(" *")
                                .otherwise(""))
                        .concat(" – Sightline"));
        stage.setOnCloseRequest(event -> {
            event.consume();
            root.requestFocus();
            if (link.confirmLosingUnseen()) {
                files.confirmUnsavedChanges(stage::close);
            }
        });
        Optional<Autosave> autosave =
                preferences.folder().map(folder -> new Autosave(document, files, folder.resolve("drafts")));
        autosave.ifPresent(Autosave::offerOrphans);
        Optional<ViewStateSync> viewState = preferences
                .folder()
                .map(folder -> new ViewStateSync(workspace, viewport, files.banners(), folder.resolve("views.json")));
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            viewState.ifPresent(ViewStateSync::close);
            link.close();
            workspace.close();
            files.close();
            autosave.ifPresent(Autosave::close);
        });
        root.requestFocus();
    }
}
