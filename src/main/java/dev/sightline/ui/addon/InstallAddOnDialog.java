package dev.sightline.ui.addon;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.io.addon.Installation;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.unity.link.WatcherSurvey;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.Window;

/** Asks for a game's project, shows what installing the add-on would change there, and installs it. */
public final class InstallAddOnDialog {
    private static final ButtonType INSTALL = new ButtonType("Install", ButtonBar.ButtonData.OK_DONE);
    private static final ButtonType CLOSE = new ButtonType("Close", ButtonBar.ButtonData.CANCEL_CLOSE);

    private final Optional<WatcherSurvey.Import> imported;
    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final TextField folder = new TextField();
    private final InstallationView view = new InstallationView();
    private final ProgressBar progress = new ProgressBar();
    private final LiveTask reading = new LiveTask(LiveTask.DEBOUNCED);
    private final LiveTask writing = new LiveTask(LiveTask.IMMEDIATE);
    private final ObjectProperty<Optional<Installation>> plan = new SimpleObjectProperty<>(Optional.empty());

    private InstallAddOnDialog(Optional<WatcherSurvey.Import> imported) {
        this.imported = imported;
    }

    public static void show(Window owner, Workspace workspace) {
        new InstallAddOnDialog(importOf(workspace.document())).open(owner);
    }

    private static Optional<WatcherSurvey.Import> importOf(Document document) {
        Scene scene = document.scene();
        ImportTarget target = new ImportTarget(document.meshFolder(), document.meshFolder(), Optional.of(scene));
        return scene.getIfSet(Scene.SOURCE)
                .filter(ImportSource::isUnity)
                .flatMap(source -> target.previousPath(ImportSource.FILE))
                .map(level -> new WatcherSurvey.Import(level, target.previousMapping()));
    }

    private void open(Window owner) {
        dialog.initOwner(owner);
        dialog.setTitle("Install the add-on in a game");
        dialog.setResizable(true);
        DialogPane pane = dialog.getDialogPane();
        pane.setId("install-add-on");
        pane.getStylesheets()
                .add(requireNonNull(InstallAddOnDialog.class.getResource("add-on.css"))
                        .toExternalForm());
        pane.getButtonTypes().addAll(INSTALL, CLOSE);
        pane.setContent(content());
        pane.setPrefSize(680, 440);
        Button install = (Button) pane.lookupButton(INSTALL);
        install.setId("go");
        install.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> plan.get()
                                .filter(next -> !next.changes().isEmpty())
                                .isEmpty(),
                        plan));
        install.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            plan.get().ifPresent(this::install);
        });
        pane.lookupButton(CLOSE).setId("cancel");
        pane.lookupButton(CLOSE).disableProperty().bind(writing.busyProperty());
        reading.onFailure(message -> view.showMessage(message, "fault"));
        writing.onFailure(message -> view.showMessage(message, "fault"));
        AnimationTimer ticker = new AnimationTimer() {
            @Override
            public void handle(long now) {
                progress.setProgress(reading.fraction());
            }
        };
        reading.busyProperty().addListener((property, before, busy) -> {
            if (busy) {
                ticker.start();
            } else {
                ticker.stop();
            }
        });
        // A half-installed add-on may not compile, so the writing is not cancelled.
        dialog.setOnCloseRequest(event -> {
            if (writing.busyProperty().get()) {
                event.consume();
            }
        });
        dialog.setOnHidden(event -> {
            reading.stop();
            writing.stop();
        });
        folder.textProperty().addListener((property, before, now) -> read());
        read();
        imported.flatMap(level -> projectAbove(level.level())).ifPresent(root -> folder.setText(root.toString()));
        dialog.show();
    }

    /** Goes by the path's names alone, because this thread must not wait for a disk. */
    private static Optional<Path> projectAbove(Path level) {
        Optional<Path> root = Optional.empty();
        for (Path step = level; step != null && root.isEmpty(); step = step.getParent()) {
            root = step.endsWith("Assets") ? Optional.ofNullable(step.getParent()) : root;
        }
        return root;
    }

    private VBox content() {
        folder.setId("project-folder");
        folder.setPromptText("The folder of a Godot 4 or Unity project");
        HBox.setHgrow(folder, Priority.ALWAYS);
        Button choose = new Button("Choose…");
        choose.setOnAction(event -> choose());
        HBox row = new HBox(8, new Label("Project"), folder, choose);
        row.setAlignment(Pos.CENTER_LEFT);
        row.disableProperty().bind(writing.busyProperty());
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.visibleProperty().bind(reading.busyProperty());
        ScrollPane scroll = new ScrollPane(view);
        scroll.setFitToWidth(true);
        scroll.setPrefHeight(0);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        return new VBox(4, row, progress, scroll);
    }

    private void choose() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose the game's project");
        File chosen = chooser.showDialog(dialog.getDialogPane().getScene().getWindow());
        if (chosen != null) {
            // Choosing the same folder reads it again.
            folder.clear();
            folder.setText(chosen.getPath());
        }
    }

    private void read() {
        plan.set(Optional.empty());
        String typed = folder.getText().strip();
        if (typed.isEmpty()) {
            reading.stop();
            view.showMessage(
                    "The add-on sends a running game's level and guards to Sightline. Choose the game's project to see "
                            + "what would be written there. Nothing is written until you press Install.",
                    "muted");
            return;
        }
        view.showMessage("Reading the project…", "muted");
        reading.compute(work -> Installation.plan(pathOf(typed), imported, work), next -> {
            plan.set(Optional.of(next));
            view.showPlan(next);
        });
    }

    private static Path pathOf(String typed) throws FileException {
        try {
            return Path.of(typed);
        } catch (InvalidPathException invalid) {
            throw FileException.withMessage(typed + ": it is not the path of a folder.", invalid);
        }
    }

    private void install(Installation chosen) {
        plan.set(Optional.empty());
        view.showMessage("Installing…", "muted");
        writing.compute(work -> chosen.install(), backups -> view.showDone(chosen, backups));
    }
}
