package dev.sightline.ui.exchange;

import atlantafx.base.theme.Styles;
import dev.sightline.io.importing.Import;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFile;
import dev.sightline.io.importing.UnityLevel;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.unity.GameObject;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SourceMapping;
import dev.sightline.scene.SourceScript;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Picture;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** The options for an import, beside a live preview of the result and a list of what is left out. */
final class ImportDialog {
    private record Result(Import made, Picture picture, String summary) {}

    private final LevelFile level;
    private final MappingChoices choices;
    private final TaskDialog frame;
    private final Preview preview;
    private final Optional<ScriptPanel> scripts;
    private final Label summary = TaskDialog.named("summary", TaskDialog.text(" "));
    private final Label warning = TaskDialog.named("warning", TaskDialog.text("", "warning"));
    private final Remarks remarks = new Remarks("Nothing is left out.");
    private final CheckBox wholeLevel = new CheckBox("Whole level");
    private final BooleanProperty refused = new SimpleBooleanProperty();

    ImportDialog(Stage owner, Palette palette, LevelFile level, MappingChoices choices, String action) {
        this.level = level;
        this.choices = choices;
        frame = new TaskDialog(owner, "import-dialog", "Import " + level.path().getFileName(), action);
        preview = new Preview(palette);
        scripts = level instanceof UnityLevel ? Optional.of(new ScriptPanel(choices)) : Optional.empty();
    }

    TaskDialog frame() {
        return frame;
    }

    void show(Consumer<SourceMapping> then) {
        Region options;
        if (scripts.isPresent()) {
            options = scripts.get();
            scripts.get().selectedProperty().addListener((property, before, now) -> update());
            frame.goButton().disableProperty().bind(refused);
        } else {
            ModelPanel panel = new ModelPanel(choices);
            options = panel;
            frame.goButton()
                    .disableProperty()
                    .bind(refused.or(panel.validProperty().not()));
        }
        // Enter in a box must not start the import half way through the choices.
        frame.goButton().setDefaultButton(false);
        frame.goButton().getStyleClass().add(Styles.ACCENT);
        options.getStyleClass().add("options");
        Label busy = Buttons.styled("Updating…", "muted");
        busy.visibleProperty().bind(frame.background.busyProperty());
        wholeLevel.setVisible(!choices.scripts().isEmpty());
        wholeLevel.setMinWidth(Region.USE_PREF_SIZE);
        wholeLevel.setOnAction(event -> update());
        warning.managedProperty().bind(warning.textProperty().isNotEmpty());
        remarks.setPrefHeight(104);
        remarks.setMinHeight(Region.USE_PREF_SIZE);
        VBox result = new VBox(
                8,
                TaskDialog.row(summary, Buttons.spring(), TaskDialog.named("busy", busy), wholeLevel),
                TaskDialog.growing(preview),
                remarks,
                warning);
        result.setPrefWidth(0);
        choices.onChange(this::update);
        frame.show(
                new HBox(16, options, TaskDialog.growing(result)), 1120, 680, () -> then.accept(choices.confirmed()));
        update();
    }

    private void update() {
        SourceMapping mapping = choices.withGuesses();
        Optional<GameObject> subject = scripts.flatMap(ScriptPanel::selected)
                .filter(script ->
                        !wholeLevel.isSelected() && choices.entry(script).makesAnything())
                .map(script -> script.uses().stream()
                        .filter(use -> choices.entry(script)
                                .written(SourceScript.PATROL)
                                .map(use::objects)
                                .filter(points -> !points.isEmpty())
                                .isPresent())
                        .findFirst()
                        .orElse(script.uses().get(0))
                        .body());
        warning.setText(
                choices.guessCount() == 0
                        ? ""
                        : choices.guessCount() == 1
                                ? "1 guess is not confirmed. The picture shows it, but the import will leave it out."
                                : choices.guessCount()
                                        + " guesses are not confirmed. The picture shows them, but the import will leave them out.");
        frame.background.run(
                progress -> {
                    Import made = Import.of(
                            level,
                            mapping,
                            ImportTarget.fresh(level.path().resolveSibling("preview" + SceneFile.EXTENSION)));
                    progress.report(0.5);
                    return new Result(made, Preview.paint(made, subject.map(made.links()::idOf)), summarise(made));
                },
                result -> {
                    refused.set(false);
                    summary.setText(result.summary());
                    remarks.show(result.made().skipped(), result.made().notes());
                    preview.show(result.picture(), frame.background::execute);
                },
                failure -> {
                    refused.set(true);
                    summary.setText("It cannot be imported like this");
                    preview.say(Phrases.capitalised(failure.replace(level.path() + ": ", "")));
                });
    }

    private String summarise(Import made) {
        Scene scene = made.scene();
        String contents = level instanceof UnityLevel
                ? Phrases.count(Import.sensorCount(scene), "sensor") + " · "
                        + Phrases.count(Import.patrolCount(scene), "patrol")
                : scene.entities().stream()
                        .filter(entity -> entity.has(Entity.COLLIDER))
                        .collect(Collectors.groupingBy(scene::layerOf, TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .map(layer -> layer.getValue() + " on " + layer.getKey())
                        .collect(Collectors.joining(", "));
        return made.sizeInWords() + " · " + Phrases.count(scene.entities().size(), "object") + " · " + contents;
    }
}
