package dev.sightline.ui.importexport;

import dev.sightline.io.unity.scripts.KeyOptions;
import dev.sightline.io.unity.scripts.KeyOptions.Option;
import dev.sightline.io.unity.scripts.RuleKeys;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.scene.Field;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.inspector.ChoiceLabels;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The controls for some keys of a script's mapping. A key that is left empty keeps what was read, or its default. */
final class CorrectionForm extends VBox {
    private final KeyOptions options;
    private final Supplier<ScriptMapping> entry;
    private final Consumer<ScriptMapping> onEdit;
    private final Map<Field<ScriptMapping, ?>, HBox> rows = new LinkedHashMap<>();
    private final List<Runnable> refreshers = new ArrayList<>();
    private boolean refreshing;

    CorrectionForm(
            List<Field<ScriptMapping, ?>> keys,
            KeyOptions options,
            Supplier<ScriptMapping> entry,
            Consumer<ScriptMapping> onEdit) {
        super(4);
        this.options = options;
        this.entry = entry;
        this.onEdit = onEdit;
        getStyleClass().add("corrections");
        for (Field<ScriptMapping, ?> key : keys) {
            Control control = ImportExportDialog.withId("map-" + key.key(), control(key));
            HBox row = ImportExportDialog.field(control instanceof CheckBox ? "" : key.label(), control, key.tooltip());
            row.managedProperty().bind(row.visibleProperty());
            rows.put(key, row);
            getChildren().add(row);
        }
    }

    /** Shows the entry's values, and hides the keys that would have no effect on the sensors that it makes. */
    void refresh(List<Sensor> sensors) {
        refreshing = true;
        refreshers.forEach(Runnable::run);
        refreshing = false;
        rows.forEach((key, row) -> row.setVisible(entry.get().has(key) || hasEffect(key, sensors)));
    }

    private boolean hasEffect(Field<ScriptMapping, ?> key, List<Sensor> sensors) {
        if (key.equals(ScriptMapping.RANGE_FROM_TRIGGER)) {
            return !entry.get().isRead();
        }
        if (key.equals(ScriptMapping.ANGLE)
                || key.equals(ScriptMapping.DISTANCE)
                || (entry.get().isRead()
                        && RuleKeys.keysOf(RulePart.Kind.PATROL).contains(key))) {
            return true;
        }
        List<Sensor> made = sensors.isEmpty()
                ? List.of(Sensor.of("")
                        .with(Sensor.SHAPE, entry.get().get(ScriptMapping.SHAPE))
                        .with(Sensor.METHOD, entry.get().get(ScriptMapping.METHOD)))
                : sensors;
        return Sensor.SCHEMA
                .find(key.key())
                .map(setting -> made.stream().anyMatch(setting::appliesTo))
                .orElseGet(() -> key.appliesTo(entry.get()));
    }

    @SuppressWarnings("unchecked") // Each branch has just learnt the key's type from its ValueType.
    private Control control(Field<ScriptMapping, ?> key) {
        if (key.type() instanceof ValueType.Choice<?> choice) {
            return choiceBox((Field<ScriptMapping, Enum<?>>) key, List.<Enum<?>>copyOf(choice.all()), ChoiceLabels::of);
        }
        if (key.type() instanceof ValueType.Flag) {
            Field<ScriptMapping, Boolean> flag = (Field<ScriptMapping, Boolean>) key;
            return key.defaultValue().isPresent()
                    ? checkBox(flag)
                    : choiceBox(flag, List.of(true, false), yes -> yes ? "Yes" : "No");
        }
        return fieldBox((Field<ScriptMapping, String>) key);
    }

    private Control checkBox(Field<ScriptMapping, Boolean> key) {
        CheckBox box = new CheckBox(
                key.equals(ScriptMapping.HALF_ANGLE) ? "This is half the angle" : "A sphere trigger gives the range");
        refreshers.add(() -> box.setSelected(entry.get().get(key)));
        box.setOnAction(event -> change(key, Optional.of(true).filter(yes -> box.isSelected())));
        return box;
    }

    private <T> Control choiceBox(Field<ScriptMapping, T> key, List<T> choices, Function<T, String> label) {
        List<Optional<T>> all = new ArrayList<>(List.of(Optional.empty()));
        choices.forEach(choice -> all.add(Optional.of(choice)));
        ComboBox<Optional<T>> box =
                ChoiceBoxes.of(all, choice -> choice.map(label).orElse(unsetLabel()));
        refreshers.add(() -> box.setValue(entry.get().getIfSet(key)));
        box.valueProperty().addListener((property, before, now) -> change(key, now));
        return box;
    }

    /** A list of the fields that suit, in which a number, a name or a path can also be typed. */
    private Control fieldBox(Field<ScriptMapping, String> key) {
        Map<String, String> labels = new LinkedHashMap<>(Map.of("", unsetLabel()));
        for (Option option : options.of(key)) {
            labels.putIfAbsent(option.value(), option.label());
        }
        ComboBox<String> box = new ComboBox<>(FXCollections.observableArrayList(labels.keySet()));
        box.setEditable(true);
        box.setPromptText(unsetLabel());
        box.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String value, boolean empty) {
                super.updateItem(value, empty);
                setMnemonicParsing(false);
                setText(value == null ? null : labels.getOrDefault(value, value));
            }
        });
        refreshers.add(() -> box.setValue(entry.get().getIfSet(key).orElse("")));
        box.valueProperty()
                .addListener((property, before, now) ->
                        change(key, Optional.ofNullable(now).map(String::strip).filter(text -> !text.isEmpty())));
        return box;
    }

    private String unsetLabel() {
        return entry.get().isRead() ? "As read" : "Not set";
    }

    private <T> void change(Field<ScriptMapping, T> key, Optional<T> value) {
        ScriptMapping current = entry.get();
        if (!refreshing && !value.equals(current.getIfSet(key))) {
            onEdit.accept(reconcileShapeAndMethod(
                    value.map(given -> current.with(key, given)).orElse(current.without(key)), key));
        }
    }

    /**
     * Two of the sensor methods work with one shape only. If the method and the shape conflict, the one that the user
     * edited is kept and the other is changed to match.
     */
    private static ScriptMapping reconcileShapeAndMethod(ScriptMapping next, Field<ScriptMapping, ?> editedKey) {
        Sensor.Method method = next.get(ScriptMapping.METHOD);
        if (method.supports(next.get(ScriptMapping.SHAPE))) {
            return next;
        }
        return editedKey.equals(ScriptMapping.METHOD)
                ? next.with(ScriptMapping.SHAPE, method.requiredShape().orElseThrow())
                : next.without(ScriptMapping.METHOD);
    }
}
