package dev.sightline.ui.exchange;

import dev.sightline.io.scripts.Script;
import dev.sightline.io.scripts.ScriptField;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SourceScript;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Choices;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * The form that edits one script's mapping. Each setting has a row that offers the script's fields of a suitable type.
 */
final class ScriptForm extends VBox {
    private static final int MOST_CHILDREN = 200;
    private static final Map<String, String> HEADINGS =
            Map.of("shape", "Sight", "target", "Target", "patrol", "Patrol", "eyeOffset", "More");

    /** An empty {@code value} means that the setting is not mapped. */
    private record Option(String value, String label) {}

    private final Script script;
    private final Consumer<SourceScript> edited;
    private final List<Runnable> refreshers = new ArrayList<>();
    private SourceScript entry;
    private boolean refreshing;

    ScriptForm(Script script, SourceScript entry, Consumer<SourceScript> edited) {
        super(4);
        this.script = script;
        this.entry = entry;
        this.edited = edited;
        getStyleClass().add("form");
        for (Field<SourceScript, ?> field : SourceScript.SCHEMA.fields()) {
            Optional.ofNullable(HEADINGS.get(field.key()))
                    .ifPresent(heading -> getChildren().add(TaskDialog.text(heading, "group")));
            if (!field.equals(SourceScript.SCRIPT)) {
                HBox row = TaskDialog.field(
                        field.type() instanceof ValueType.Flag ? "" : field.label(),
                        TaskDialog.named("map-" + field.key(), control(field)),
                        field.tooltip());
                row.managedProperty().bind(row.visibleProperty());
                refreshers.add(() -> row.setVisible(field.appliesTo(this.entry)));
                getChildren().add(row);
            }
        }
        refresh();
    }

    @SuppressWarnings("unchecked") // Each branch has just learnt the field's type from its ValueType.
    private Control control(Field<SourceScript, ?> field) {
        if (field.type() instanceof ValueType.Flag) {
            return checkBox((Field<SourceScript, Boolean>) field);
        }
        return field.type() instanceof ValueType.Choice<?> choice
                ? choiceBox((Field<SourceScript, Enum<?>>) field, List.copyOf(choice.all()))
                : fieldBox((Field<SourceScript, String>) field);
    }

    private Control checkBox(Field<SourceScript, Boolean> field) {
        CheckBox box = new CheckBox(
                field.equals(SourceScript.HALF_ANGLE) ? "This is half the angle" : "A sphere trigger gives the range");
        refreshers.add(() -> box.setSelected(entry.get(field)));
        box.setOnAction(event -> change(box.isSelected() ? entry.with(field, true) : entry.without(field)));
        return box;
    }

    private Control choiceBox(Field<SourceScript, Enum<?>> field, List<Enum<?>> options) {
        ComboBox<Enum<?>> box = Choices.of(options, Phrases::words);
        refreshers.add(() -> box.setValue(entry.get(field)));
        box.valueProperty().addListener((property, before, now) -> change(suited(entry.with(field, now), field)));
        return box;
    }

    /**
     * Two of the sensor methods work with one shape only. If the method and the shape conflict, the one that the user
     * edited is kept and the other is changed to match.
     */
    private static SourceScript suited(SourceScript next, Field<SourceScript, ?> chosen) {
        Sensor.Method method = next.get(SourceScript.METHOD);
        if (method.suits(next.get(SourceScript.SHAPE))) {
            return next;
        }
        return chosen.equals(SourceScript.METHOD)
                ? next.with(SourceScript.SHAPE, method.onlyShape().orElseThrow())
                : next.with(SourceScript.METHOD, Sensor.Method.POINTS);
    }

    private Control fieldBox(Field<SourceScript, String> field) {
        List<Option> options =
                new ArrayList<>(List.of(new Option("", field.equals(SourceScript.EYE) ? "The object itself" : "–")));
        script.fields().stream()
                .filter(own -> ScriptField.kindsFor(field).contains(own.kind()))
                .sorted(Comparator.comparing(own -> own.is(ScriptField.Kind.NUMBER)))
                .forEach(own -> options.add(new Option(
                        own.path(), own.path() + " = " + (own.sample().isEmpty() ? "not set" : own.sample()))));
        if (field.equals(SourceScript.EYE)) {
            script.uses().get(0).descendants().keySet().stream()
                    .limit(MOST_CHILDREN)
                    .forEach(child -> options.add(new Option(child, "Child " + child)));
        }
        if (field.equals(SourceScript.TARGET_TAG)) {
            script.tags().forEach(tag -> options.add(new Option(tag, "Tag " + tag)));
        }
        String first = entry.written(field).orElse("");
        if (options.stream().noneMatch(option -> option.value().equals(first))) {
            options.add(new Option(first, first));
        }
        ComboBox<Option> box = Choices.of(options, Option::label);
        box.setValue(options.stream()
                .filter(option -> option.value().equals(first))
                .findFirst()
                .orElseThrow());
        box.valueProperty()
                .addListener((property, before, now) ->
                        change(now.value().isEmpty() ? entry.without(field) : entry.with(field, now.value())));
        return box;
    }

    private void change(SourceScript next) {
        if (!refreshing) {
            entry = next;
            refresh();
            edited.accept(next);
        }
    }

    private void refresh() {
        refreshing = true;
        refreshers.forEach(Runnable::run);
        refreshing = false;
    }
}
