package dev.sightline.ui.importexport;

import dev.sightline.io.export.GameEngine;
import dev.sightline.io.export.TuningSheet;
import dev.sightline.io.export.TuningSheetFile;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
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
    private record Result(TuningSheet sheet, List<String> lines) {}

    private final ImportExportDialog frame;
    private final Scene scene;
    private final Level level;
    private final ComboBox<GameEngine> engine =
            ImportExportDialog.withId("engine", ChoiceBoxes.of(List.of(GameEngine.values()), GameEngine::label));
    private final ComboBox<TuningSheetFile.Format> format = ImportExportDialog.withId(
            "format",
            ChoiceBoxes.of(
                    List.of(TuningSheetFile.Format.values()),
                    kind -> kind == TuningSheetFile.Format.CSV ? "CSV, for a spreadsheet" : "JSON"));
    private final ListView<String> lines = ImportExportDialog.withId("sheet", new ListView<>());
    private final SkippedItemsList unsupported = new SkippedItemsList("It can express all of this scene.");
    private final Label unsupportedHeading = ImportExportDialog.text("", "heading");
    private final Label summary = ImportExportDialog.text("", "muted");
    private final ObjectProperty<Optional<TuningSheet>> currentSheet = new SimpleObjectProperty<>(Optional.empty());

    /** {@code level} may lag behind {@code scene} by an edit, so only its meshes are used. */
    ExportDialog(Stage owner, Scene scene, Level level) {
        this.scene = scene;
        this.level = level;
        frame = new ImportExportDialog(owner, "export-dialog", "Export tuning sheet", "Export…");
    }

    void show(
            GameEngine initialEngine,
            TuningSheetFile.Format initialFormat,
            BiConsumer<TuningSheet, TuningSheetFile.Format> onAccept) {
        engine.setValue(initialEngine);
        format.setValue(initialFormat);
        Stream.of(engine, format).forEach(box -> box.valueProperty().addListener((property, before, now) -> update()));
        lines.getStyleClass().add("lines");
        lines.setPrefHeight(0);
        unsupported.setPrefHeight(150);
        unsupported.setMinHeight(Region.USE_PREF_SIZE);
        frame.okButton()
                .disableProperty()
                .bind(frame.background.busyProperty().or(currentSheet.isEqualTo(Optional.empty())));
        HBox choices = ImportExportDialog.row(
                Controls.styledLabel("Engine", "muted"),
                engine,
                Controls.styledLabel("Format", "muted"),
                format,
                Controls.spacer(),
                summary);
        frame.background.onFailure(failure -> {
            currentSheet.set(Optional.empty());
            lines.getItems().setAll(failure);
        });
        frame.show(
                new VBox(8, choices, ImportExportDialog.growing(lines), unsupportedHeading, unsupported),
                820,
                600,
                () -> onAccept.accept(currentSheet.get().orElseThrow(), format.getValue()));
        update();
    }

    private void update() {
        GameEngine chosen = engine.getValue();
        TuningSheetFile.Format kind = format.getValue();
        frame.background.compute(
                progress -> {
                    TuningSheet tuning = new TuningSheet(level.updated(scene, level.meshes()), chosen);
                    return new Result(
                            tuning, TuningSheetFile.text(tuning, kind).lines().toList());
                },
                result -> {
                    currentSheet.set(Optional.of(result.sheet()));
                    lines.getItems().setAll(result.lines());
                    summary.setText(result.sheet().summary());
                    unsupportedHeading.setText("What " + chosen.label() + " cannot express");
                    unsupported.show(result.sheet().unsupported(), List.of());
                });
    }
}
