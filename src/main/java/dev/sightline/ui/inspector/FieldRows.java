package dev.sightline.ui.inspector;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.ValueType.Meaning;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.controls.Choices;
import dev.sightline.ui.model.Bands;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import org.pcollections.TreePVector;

/** Builds the row for any field, choosing the controls from the field's {@link ValueType}. */
final class FieldRows {
    private static final List<String> AXES = List.of("X", "Y", "Z");

    private final FieldRow row;
    private final String key;
    private Optional<ObservableValue<Optional<Bands>>> bands = Optional.empty();

    private FieldRows(Field<?, ?> field) {
        row = new FieldRow(field.label(), field.tooltip());
        key = field.key();
    }

    static FieldRow of(Setting<?, ?> setting) {
        return of(setting, new SimpleObjectProperty<>(Optional.empty()));
    }

    /** Builds a row whose slider, if it has one, shows the ranges of values in which the checks pass. */
    static FieldRow of(Setting<?, ?> setting, ObservableValue<Optional<Bands>> bands) {
        FieldRows rows = new FieldRows(setting.field());
        rows.bands = Optional.of(bands);
        rows.addControls(setting);
        rows.addReset(setting);
        return rows.row;
    }

    /** A row for one point of a list. */
    static FieldRow point(Setting<?, List<Vec3>> setting, int index) {
        FieldRows rows = new FieldRows(setting.field());
        rows.row.label().setText("Point " + (index + 1));
        rows.triple(
                setting,
                Range.COORDINATE,
                points -> index < points.size() ? points.get(index) : Vec3.ZERO,
                (points, point) -> TreePVector.from(points).with(index, point));
        return rows.row;
    }

    @SuppressWarnings("unchecked") // Called only once the field's ValueType has shown what T is.
    private static <T> Setting<?, T> as(Setting<?, ?> setting) {
        return (Setting<?, T>) setting;
    }

    private void addControls(Setting<?, ?> setting) {
        ValueType<?> type = setting.field().type();
        if (type instanceof ValueType.Flag) {
            flag(as(setting));
        } else if (type instanceof ValueType.Real real) {
            number(NumberSource.real(as(setting), real.range()));
        } else if (type instanceof ValueType.Whole whole) {
            number(NumberSource.whole(as(setting), whole.range()));
        } else if (type instanceof ValueType.Triple triple) {
            triple(FieldRows.<Vec3>as(setting), triple.range(), vector -> vector, (old, vector) -> vector);
        } else if (type instanceof ValueType.Choice<?> choice) {
            choice(as(setting), List.<Enum<?>>copyOf(choice.all()), Phrases::words, Optional.empty());
        } else if (type instanceof ValueType.Words words) {
            words(as(setting), words.meaning());
        } else if (type instanceof ValueType.Many<?> many) {
            list(setting, many.element());
        }
    }

    private void list(Setting<?, ?> setting, ValueType<?> element) {
        if (element instanceof ValueType.Words words) {
            MenuButton button = words.meaning() == Meaning.MASK_ENTRY
                    ? new MaskButton(row, as(setting))
                    : new EntityChecklist(row, as(setting));
            button.setId(key);
            row.fill(button);
        } else if (element instanceof ValueType.Whole whole) {
            pair(
                    FieldRows.<List<Long>>as(setting),
                    whole.range(),
                    true,
                    List.of("X", "Z"),
                    Long::doubleValue,
                    Double::longValue);
        } else if (element instanceof ValueType.Real real) {
            pair(
                    FieldRows.<List<Double>>as(setting),
                    real.range(),
                    false,
                    List.of("Low", "High"),
                    value -> value,
                    value -> value);
        }
    }

    private void flag(Setting<?, Boolean> setting) {
        CheckBox box = new CheckBox();
        box.setId(key);
        box.setOnAction(event -> row.attempt(() -> setting.set(box.isSelected())));
        row.onRefresh(() -> {
            box.setIndeterminate(setting.isMixed());
            box.setSelected(!setting.isMixed() && setting.value().orElse(false));
        });
        row.add(box);
    }

    private void number(NumberSource source) {
        NumberBox box = new NumberBox(row, source, true);
        box.setId(key);
        box.scrubWith(row.label());
        if (source.range().hasSlider()) {
            NumberSlider slider = new NumberSlider(row, source);
            slider.setId(key + "-slider");
            box.getStyleClass().add("beside-slider");
            row.fill(bands.<Region>map(ranges -> new BandedSlider(slider, ranges))
                    .orElse(slider));
            row.add(box);
        } else {
            row.fill(box);
        }
    }

    private <T> void triple(Setting<?, T> setting, Range range, Function<T, Vec3> get, BiFunction<T, Vec3, T> with) {
        for (int i = 0; i < 3; i++) {
            int axis = i;
            item(
                    AXES.get(axis),
                    NumberSource.within(
                            setting,
                            range,
                            false,
                            value -> get.apply(value).get(axis),
                            (value, number) ->
                                    with.apply(value, get.apply(value).with(axis, number))));
        }
    }

    private <N> void pair(
            Setting<?, List<N>> setting,
            Range range,
            boolean whole,
            List<String> names,
            Function<N, Double> toNumber,
            Function<Double, N> fromNumber) {
        for (int i = 0; i < 2; i++) {
            int index = i;
            item(
                    names.get(index),
                    NumberSource.within(
                            setting,
                            range,
                            whole,
                            list -> toNumber.apply(list.get(index)),
                            (list, number) -> TreePVector.from(list).with(index, fromNumber.apply(number))));
        }
    }

    private void item(String name, NumberSource source) {
        NumberBox box = new NumberBox(row, source, false);
        Label handle = Buttons.styled(name, "axis-letter", "axis-" + name);
        box.setId(key + "-" + name.toLowerCase(Locale.ROOT));
        box.setLeft(handle);
        box.scrubWith(handle);
        row.fill(box);
    }

    /** {@code absent} is the option that stands for no value. */
    private <T> ComboBox<T> choice(
            Setting<?, T> setting, List<T> options, Function<T, String> label, Optional<T> absent) {
        ComboBox<T> box = Choices.of(options, label, FieldRow.MIXED);
        box.setId(key);
        box.setVisibleRowCount(14);
        Supplier<Optional<T>> current =
                () -> setting.isMixed() ? Optional.empty() : setting.value().or(() -> absent);
        box.valueProperty().addListener((property, before, now) -> {
            if (now != null && !current.get().equals(Optional.of(now))) {
                // A combo box must not have its value put back from within its own listener.
                Platform.runLater(
                        () -> row.attempt(absent.equals(Optional.of(now)) ? setting::clear : () -> setting.set(now)));
            }
        });
        row.onRefresh(() -> box.setValue(current.get().orElse(null)));
        row.fill(box);
        return box;
    }

    private void words(Setting<?, String> setting, Meaning meaning) {
        Document document = setting.document();
        List<String> layers = document.scene().layers();
        switch (meaning) {
            case LAYER, MASK_ENTRY -> choice(setting, layers, name -> name, Optional.of(layers.get(0)));
            case ENTITY, LOOSE_ENTITY -> {
                // No id can hold this noncharacter and still be typed, so it stands for none.
                String none = "\uFFFF";
                Map<String, String> names =
                        new LinkedHashMap<>(Map.of(none, meaning == Meaning.ENTITY ? "Its own entity" : "None"));
                document.scene().entities().forEach(entity -> names.put(entity.id(), entity.name()));
                choice(setting, List.copyOf(names.keySet()), id -> names.getOrDefault(id, id), Optional.of(none));
            }
            case PLAIN, PATH, PRESET -> text(setting, meaning == Meaning.PATH);
        }
    }

    private void text(Setting<?, String> setting, boolean isPath) {
        TextBox box =
                new TextBox(row, () -> setting.isMixed() ? "" : setting.value().orElse(""), typed -> {
                    if (typed.isEmpty()) {
                        setting.clear();
                    } else {
                        setting.set(isPath ? typed.replace('\\', '/') : typed);
                    }
                });
        box.setId(key);
        List<?> parts = setting.place().allIn(setting.document().scene());
        box.setPromptText(
                parts.size() > 1
                        ? FieldRow.MIXED
                        : !parts.isEmpty() && parts.get(0) instanceof Entity entity ? entity.id() : "");
        row.fill(box);
    }

    private void addReset(Setting<?, ?> setting) {
        MenuItem reset =
                Action.of("Reset to default", () -> row.attempt(setting::clear)).menuItem();
        row.label().setContextMenu(new ContextMenu(reset));
    }
}
