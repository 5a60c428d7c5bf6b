package dev.sightline.ui.exchange;

import dev.sightline.io.export.GameEngine;
import dev.sightline.io.export.SheetFile;
import dev.sightline.io.export.TuningSheet;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.controls.Choices;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** Chooses an engine and a format, and shows the sheet with what that engine cannot express. */
final class ExportDialog {
    private record Shown(TuningSheet sheet, List<String> lines) {}

    private final TaskDialog frame;
    private final Scene scene;
    private final Level level;
    private final ComboBox<GameEngine> engine =
            TaskDialog.named("engine", Choices.of(List.of(GameEngine.values()), GameEngine::label));
    private final ComboBox<SheetFile.Format> format = TaskDialog.named(
            "format",
            Choices.of(
                    List.of(SheetFile.Format.values()),
                    kind -> kind == SheetFile.Format.CSV ? "CSV, for a spreadsheet" : "JSON"));
    private final ListView<String> lines = TaskDialog.named("sheet", new ListView<>());
    private final Remarks lost = new Remarks("It can express all of this scene.");
    private final Label lostHeading = TaskDialog.text("", "heading");
    private final Label summary = TaskDialog.text("", "muted");
    private final ObjectProperty<Optional<TuningSheet>> made = new SimpleObjectProperty<>(Optional.empty());

    /** {@code level} may lag behind {@code scene} by an edit, so only its meshes are used. */
    ExportDialog(Stage owner, Scene scene, Level level) {
        this.scene = scene;
        this.level = level;
        frame = new TaskDialog(owner, "export-dialog", "Export tuning sheet", "Export…");
    }

    void show(GameEngine firstEngine, SheetFile.Format firstFormat, BiConsumer<TuningSheet, SheetFile.Format> then) {
        engine.setValue(firstEngine);
        format.setValue(firstFormat);
        Stream.of(engine, format).forEach(box -> box.valueProperty().addListener((property, before, now) -> update()));
        lines.getStyleClass().add("lines");
        lines.setPrefHeight(0);
        lost.setPrefHeight(150);
        lost.setMinHeight(Region.USE_PREF_SIZE);
        frame.goButton().disableProperty().bind(frame.background.busyProperty().or(made.isEqualTo(Optional.empty())));
        HBox choices = TaskDialog.row(
                Buttons.styled("Engine", "muted"),
                engine,
                Buttons.styled("Format", "muted"),
                format,
                Buttons.spring(),
                summary);
        frame.show(
                new VBox(8, choices, TaskDialog.growing(lines), lostHeading, lost),
                820,
                600,
                () -> then.accept(made.get().orElseThrow(), format.getValue()));
        update();
    }

    private void update() {
        GameEngine chosen = engine.getValue();
        SheetFile.Format kind = format.getValue();
        frame.background.run(
                progress -> {
                    TuningSheet tuning = new TuningSheet(level.updated(scene, level.meshes()), chosen);
                    return new Shown(
                            tuning, SheetFile.text(tuning, kind).lines().toList());
                },
                shown -> {
                    made.set(Optional.of(shown.sheet()));
                    lines.getItems().setAll(shown.lines());
                    summary.setText(shown.sheet().summary());
                    lostHeading.setText("What " + chosen.label() + " cannot express");
                    lost.show(shown.sheet().lost(), List.of());
                },
                failure -> {
                    made.set(Optional.empty());
                    lines.getItems().setAll(failure);
                });
    }
}
