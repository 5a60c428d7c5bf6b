package dev.sightline.ui.importexport;

import atlantafx.base.theme.Styles;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Aabb;
import dev.sightline.io.FileException;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.io.unity.scripts.KeyOptions;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptSummary;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.settings.Palette;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** The options for an import, beside a live preview of the result and a list of what is left out. */
final class ImportDialog {
    private record Result(ImportResult imported, EngineSnapshot snapshot, String summary) {}

    /** In metres. Nearer than this, nobody needs to be asked about recentring. */
    private static final double FAR_AWAY = 1000;

    private final ImportableLevel level;
    private final MappingChoices choices;
    private final ImportExportDialog frame;
    private final ImportPreview preview;
    private final Optional<ScriptPanel> scripts;
    private final PlacementBar placement;
    private final Label summary = ImportExportDialog.withId("summary", ImportExportDialog.text(" "));
    private final Label warning = ImportExportDialog.withId("warning", ImportExportDialog.text("", "warning"));
    private final SkippedItemsList notes = new SkippedItemsList("Nothing is left out.");
    private final CheckBox wholeLevel = new CheckBox("Whole level");
    private final CheckBox recentre =
            ImportExportDialog.withId("recentre", new CheckBox(ImportMapping.RECENTRE.label()));
    private final BooleanProperty farAway = new SimpleBooleanProperty();
    private final BooleanProperty failed = new SimpleBooleanProperty();
    private final Map<String, KeyOptions> optionsByScript = new ConcurrentHashMap<>();

    ImportDialog(Stage owner, Palette palette, ImportableLevel level, MappingChoices choices, String action) {
        this.level = level;
        this.choices = choices;
        frame = new ImportExportDialog(
                owner, "import-dialog", "Import " + level.path().getFileName(), action);
        preview = new ImportPreview(palette);
        placement = new PlacementBar(choices, level instanceof UnityLevel unity ? unity.spawnedTargets() : List.of());
        scripts = level instanceof UnityLevel ? Optional.of(new ScriptPanel(choices)) : Optional.empty();
        recentre.setVisible(false);
        recentre.managedProperty().bind(recentre.visibleProperty());
    }

    ImportExportDialog frame() {
        return frame;
    }

    /** Adds a button if the level is a Unity scene whose project has others. */
    void offerOtherScenes(Consumer<List<String>> onChange) {
        List<String> offered =
                level instanceof UnityLevel unity ? unity.scene().project().scenesOtherThan(level.path()) : List.of();
        List<String> chosen = choices.confirmed().get(ImportMapping.SCENES);
        if (!offered.isEmpty() || !chosen.isEmpty()) {
            Button button =
                    frame.addButton("Other scenes" + (chosen.isEmpty() ? "" : " (" + chosen.size() + ")") + "…");
            button.setId("other-scenes");
            button.setTooltip(Controls.tooltip("Import the scenes that the game loads beside this one, as one level."));
            button.addEventFilter(
                    ActionEvent.ACTION,
                    event -> OtherScenesDialog.show((Stage) button.getScene().getWindow(), offered, chosen, onChange));
        }
    }

    /** Shows the choice for as long as the level is far away, or is empty or refused because it may be. */
    void offerRecentring() {
        recentre.setSelected(choices.confirmed().get(ImportMapping.RECENTRE));
        recentre.visibleProperty().bind(farAway.or(recentre.selectedProperty()));
        recentre.setMinWidth(Region.USE_PREF_SIZE);
        recentre.setTooltip(Controls.tooltip(ImportMapping.RECENTRE.tooltip()));
        recentre.setOnAction(event -> choices.set(ImportMapping.RECENTRE, recentre.isSelected()));
    }

    void show(Consumer<ImportMapping> onAccept) {
        Region options;
        VBox result = new VBox(8);
        if (scripts.isPresent()) {
            result.getChildren().add(placement);
            options = scripts.get();
            scripts.get().selectedProperty().addListener((property, before, now) -> update());
            frame.okButton()
                    .disableProperty()
                    .bind(failed.or(placement.validProperty().not()));
        } else {
            ModelPanel panel = new ModelPanel(choices);
            options = panel;
            frame.okButton()
                    .disableProperty()
                    .bind(failed.or(panel.validProperty().not()));
        }
        // Enter in a box must not start the import half way through the choices.
        frame.okButton().setDefaultButton(false);
        frame.okButton().getStyleClass().add(Styles.ACCENT);
        options.getStyleClass().add("options");
        Label busy = Controls.styledLabel("Updating…", "muted");
        busy.visibleProperty().bind(frame.background.busyProperty());
        wholeLevel.setVisible(!choices.scripts().isEmpty());
        wholeLevel.setMinWidth(Region.USE_PREF_SIZE);
        wholeLevel.setOnAction(event -> update());
        warning.managedProperty().bind(warning.textProperty().isNotEmpty());
        notes.setPrefHeight(104);
        notes.setMinHeight(Region.USE_PREF_SIZE);
        result.getChildren()
                .addAll(
                        ImportExportDialog.row(
                                summary,
                                Controls.spacer(),
                                ImportExportDialog.withId("busy", busy),
                                recentre,
                                wholeLevel),
                        ImportExportDialog.growing(preview),
                        notes,
                        warning);
        result.setPrefWidth(0);
        choices.onChange(this::update);
        frame.background.onFailure(failure -> {
            failed.set(true);
            farAway.set(failure.contains(ImportMapping.RECENTRE.label()));
            summary.setText("It cannot be imported like this");
            preview.showMessage(Phrases.capitalised(failure.replace(level.path() + ": ", "")));
        });
        frame.show(
                new HBox(16, options, ImportExportDialog.growing(result)),
                scripts.isPresent() ? 1240 : 1120,
                scripts.isPresent() ? 780 : 680,
                () -> onAccept.accept(choices.confirmed()));
        update();
    }

    private void update() {
        ImportMapping mapping = choices.withGuesses();
        Optional<ScriptClass> selected = scripts.flatMap(ScriptPanel::selected);
        Optional<ScriptMapping> entry = selected.map(choices::entry);
        boolean closeUp = !wholeLevel.isSelected();
        warning.setText(
                choices.guessCount() == 0
                        ? ""
                        : choices.guessCount() == 1
                                ? "1 guess is not confirmed. The picture shows it, but the import will leave it out."
                                : choices.guessCount()
                                        + " guesses are not confirmed. The picture shows them, but the import will leave them out.");
        frame.background.compute(
                progress -> {
                    ImportableLevel prepared = level.preparedFor(mapping, progress.stage(0, 0.3));
                    Optional<ScriptSummary> rule = selected.isEmpty()
                            ? Optional.empty()
                            : Optional.of(describe(selected.get(), entry, prepared, progress));
                    ImportResult imported = ImportResult.of(
                            prepared,
                            mapping,
                            ImportTarget.fresh(level.path().resolveSibling("preview" + SceneFile.EXTENSION)));
                    progress.report(0.5);
                    Optional<String> subject = rule.filter(made -> closeUp)
                            .flatMap(made -> subjectOf(made, imported))
                            .filter(id -> imported.level().indexOf(id) >= 0);
                    return new Result(imported, ImportPreview.buildSnapshot(imported, subject), summarise(imported));
                },
                result -> {
                    failed.set(false);
                    Aabb bounds = result.imported().level().bounds();
                    farAway.set(bounds.isEmpty() || bounds.center().length() > FAR_AWAY);
                    summary.setText(result.summary());
                    notes.show(result.imported());
                    placement.show(result.imported());
                    preview.show(result.snapshot());
                });
    }

    /**
     * Works out a script's rule in the background, and shows it at once, ahead of the picture. If its entry is wrong,
     * the controls that can mend it are still shown.
     */
    private ScriptSummary describe(
            ScriptClass listed, Optional<ScriptMapping> entry, ImportableLevel prepared, Progress progress)
            throws FileException {
        ScriptClass script = prepared.scripts().stream()
                .filter(other -> other.name().equals(listed.name()))
                .findFirst()
                .orElse(listed);
        KeyOptions options = optionsByScript.computeIfAbsent(listed.name(), name -> new KeyOptions(listed));
        Optional<ScriptSummary> made = Optional.empty();
        try {
            made = Optional.of(ScriptSummary.of(script, entry));
            progress.report(0.3);
            return made.get();
        } finally {
            Optional<ScriptSummary> shown = made;
            Platform.runLater(() -> scripts.ifPresent(panel -> panel.show(listed, shown, options)));
        }
    }

    /** The guard to show close up: the owner of the sensor that the sentence is about, or else one that walks. */
    private static Optional<String> subjectOf(ScriptSummary rule, ImportResult imported) {
        return rule.variants().stream()
                .findFirst()
                .map(variant ->
                        imported.links().idOf(variant.rules().get(0).reading().observer()))
                .map(id -> imported.scene().entity(id).stream()
                        .flatMap(entity -> entity.sensors().stream())
                        .flatMap(sensor -> sensor.getIfSet(Sensor.OWNER).stream())
                        .findFirst()
                        .orElse(id))
                .or(() -> rule.walkers().stream().findFirst().map(imported.links()::idOf));
    }

    private String summarise(ImportResult imported) {
        Scene scene = imported.scene();
        String contents = level instanceof UnityLevel
                ? Phrases.count(ImportResult.sensorCount(scene), "sensor") + " · "
                        + Phrases.count(ImportResult.patrolCount(scene), "patrol")
                : scene.entities().stream()
                        .filter(entity -> entity.has(Entity.COLLIDER))
                        .collect(Collectors.groupingBy(scene::layerOf, TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(layer -> layer.getValue() + " on " + layer.getKey())
                        .collect(Collectors.joining(", "));
        return imported.describeSize() + " · " + Phrases.count(scene.entities().size(), "object") + " · " + contents;
    }
}
