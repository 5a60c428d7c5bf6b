package dev.sightline.ui.importexport;

import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.scripts.ScriptField;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.ChoiceBoxes;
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
    private static final int MAX_CHILDREN = 200;
    private static final Map<String, String> HEADINGS =
            Map.of("shape", "Sight", "target", "Target", "patrol", "Patrol", "eyeOffset", "More");

    /** An empty {@code value} means that the setting is not mapped. */
    private record Option(String value, String label) {}

    private final ScriptClass script;
    private final Consumer<ScriptMapping> onEdit;
    private final List<Runnable> refreshers = new ArrayList<>();
    private ScriptMapping entry;
    private boolean refreshing;

    ScriptForm(ScriptClass script, ScriptMapping entry, Consumer<ScriptMapping> onEdit) {
        super(4);
        this.script = script;
        this.entry = entry;
        this.onEdit = onEdit;
        getStyleClass().add("form");
        for (Field<ScriptMapping, ?> field : ScriptMapping.SCHEMA.fields()) {
            Optional.ofNullable(HEADINGS.get(field.key()))
                    .ifPresent(heading -> getChildren().add(ImportExportDialog.text(heading, "group")));
            if (!field.equals(ScriptMapping.SCRIPT)) {
                HBox row = ImportExportDialog.field(
                        field.type() instanceof ValueType.Flag ? "" : field.label(),
                        ImportExportDialog.withId("map-" + field.key(), control(field)),
                        field.tooltip());
                row.managedProperty().bind(row.visibleProperty());
                refreshers.add(() -> row.setVisible(field.appliesTo(this.entry)));
                getChildren().add(row);
            }
        }
        refresh();
    }

    @SuppressWarnings("unchecked") // Each branch has just learnt the field's type from its ValueType.
    private Control control(Field<ScriptMapping, ?> field) {
        if (field.type() instanceof ValueType.Flag) {
            return checkBox((Field<ScriptMapping, Boolean>) field);
        }
        return field.type() instanceof ValueType.Choice<?> choice
                ? choiceBox((Field<ScriptMapping, Enum<?>>) field, List.copyOf(choice.all()))
                : fieldBox((Field<ScriptMapping, String>) field);
    }

    private Control checkBox(Field<ScriptMapping, Boolean> field) {
        CheckBox box = new CheckBox(
                field.equals(ScriptMapping.HALF_ANGLE) ? "This is half the angle" : "A sphere trigger gives the range");
        refreshers.add(() -> box.setSelected(entry.get(field)));
        box.setOnAction(event -> change(box.isSelected() ? entry.with(field, true) : entry.without(field)));
        return box;
    }

    private Control choiceBox(Field<ScriptMapping, Enum<?>> field, List<Enum<?>> options) {
        ComboBox<Enum<?>> box = ChoiceBoxes.of(options, Phrases::words);
        refreshers.add(() -> box.setValue(entry.get(field)));
        box.valueProperty()
                .addListener((property, before, now) -> change(reconcileShapeAndMethod(entry.with(field, now), field)));
        return box;
    }

    /**
     * Two of the sensor methods work with one shape only. If the method and the shape conflict, the one that the user
     * edited is kept and the other is changed to match.
     */
    private static ScriptMapping reconcileShapeAndMethod(ScriptMapping next, Field<ScriptMapping, ?> editedField) {
        Sensor.Method method = next.get(ScriptMapping.METHOD);
        if (method.supports(next.get(ScriptMapping.SHAPE))) {
            return next;
        }
        return editedField.equals(ScriptMapping.METHOD)
                ? next.with(ScriptMapping.SHAPE, method.requiredShape().orElseThrow())
                : next.with(ScriptMapping.METHOD, Sensor.Method.POINTS);
    }

    private Control fieldBox(Field<ScriptMapping, String> field) {
        List<Option> options =
                new ArrayList<>(List.of(new Option("", field.equals(ScriptMapping.EYE) ? "The object itself" : "–")));
        script.fields().stream()
                .filter(scriptField -> ScriptField.kindsFor(field).contains(scriptField.kind()))
                .sorted(Comparator.comparing(scriptField -> scriptField.is(ScriptField.Kind.NUMBER)))
                .forEach(scriptField -> options.add(new Option(
                        scriptField.path(),
                        scriptField.path() + " = "
                                + (scriptField.sample().isEmpty() ? "not set" : scriptField.sample()))));
        if (field.equals(ScriptMapping.EYE)) {
            script.instances().get(0).descendants().keySet().stream()
                    .limit(MAX_CHILDREN)
                    .forEach(child -> options.add(new Option(child, "Child " + child)));
        }
        if (field.equals(ScriptMapping.TARGET_TAG)) {
            script.tags().forEach(tag -> options.add(new Option(tag, "Tag " + tag)));
        }
        String initial = entry.getIfSet(field).orElse("");
        if (options.stream().noneMatch(option -> option.value().equals(initial))) {
            options.add(new Option(initial, initial));
        }
        ComboBox<Option> box = ChoiceBoxes.of(options, Option::label);
        box.setValue(options.stream()
                .filter(option -> option.value().equals(initial))
                .findFirst()
                .orElseThrow());
        box.valueProperty()
                .addListener((property, before, now) ->
                        change(now.value().isEmpty() ? entry.without(field) : entry.with(field, now.value())));
        return box;
    }

    private void change(ScriptMapping next) {
        if (!refreshing) {
            entry = next;
            refresh();
            onEdit.accept(next);
        }
    }

    private void refresh() {
        refreshing = true;
        refreshers.forEach(Runnable::run);
        refreshing = false;
    }
}
