package dev.sightline.ui.inspector;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.FieldBinding;
import dev.sightline.ui.model.PassingRanges;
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
    private Optional<ObservableValue<Optional<PassingRanges>>> passingRanges = Optional.empty();

    private FieldRows(Field<?, ?> field) {
        this(new FieldRow(field.label(), field.tooltip()), field.key());
    }

    private FieldRows(FieldRow row, String key) {
        this.row = row;
        this.key = key;
    }

    /** Adds the controls for a number that is not a field of its own. */
    static void addNumber(
            FieldRow row,
            String key,
            NumberFieldBinding binding,
            ObservableValue<Optional<PassingRanges>> passingRanges) {
        FieldRows rows = new FieldRows(row, key);
        rows.passingRanges = Optional.of(passingRanges);
        rows.addNumber(binding);
    }

    static FieldRow of(FieldBinding<?, ?> binding) {
        return of(binding, new SimpleObjectProperty<>(Optional.empty()));
    }

    /** Builds a row whose slider, if it has one, shows the ranges of values in which the checks pass. */
    static FieldRow of(FieldBinding<?, ?> binding, ObservableValue<Optional<PassingRanges>> passingRanges) {
        FieldRows rows = new FieldRows(binding.field());
        rows.passingRanges = Optional.of(passingRanges);
        rows.addControls(binding);
        rows.addReset(binding);
        return rows.row;
    }

    /** Adds a field's controls to a row that has no label, so their tooltip names the field. */
    static void addTo(FieldRow row, FieldBinding<?, ?> binding) {
        row.label()
                .setTooltip(Controls.tooltip(
                        binding.field().label() + ". " + binding.field().tooltip()));
        new FieldRows(row, binding.field().key()).addControls(binding);
    }

    /** A row for one point of a list. */
    static FieldRow forPoint(FieldBinding<?, List<Vec3>> binding, int index) {
        FieldRows rows = new FieldRows(binding.field());
        rows.row.label().setText("Point " + (index + 1));
        rows.addVector(
                binding,
                Range.COORDINATE,
                points -> index < points.size() ? points.get(index) : Vec3.ZERO,
                (points, point) -> TreePVector.from(points).with(index, point));
        return rows.row;
    }

    @SuppressWarnings("unchecked") // Called only once the field's ValueType has shown what T is.
    private static <T> FieldBinding<?, T> cast(FieldBinding<?, ?> binding) {
        return (FieldBinding<?, T>) binding;
    }

    private void addControls(FieldBinding<?, ?> binding) {
        ValueType<?> type = binding.field().type();
        if (type instanceof ValueType.Flag) {
            addCheckBox(cast(binding));
        } else if (type instanceof ValueType.Real real) {
            addNumber(NumberFieldBinding.real(cast(binding), real.range()));
        } else if (type instanceof ValueType.Int whole) {
            addNumber(NumberFieldBinding.whole(cast(binding), whole.range()));
        } else if (type instanceof ValueType.Vector3 triple) {
            addVector(FieldRows.<Vec3>cast(binding), triple.range(), vector -> vector, (old, vector) -> vector);
        } else if (type instanceof ValueType.Choice<?> choice) {
            addComboBox(cast(binding), List.<Enum<?>>copyOf(choice.all()), ChoiceLabels::of, Optional.empty());
        } else if (type instanceof ValueType.Text words) {
            addString(cast(binding), words.kind());
        } else if (type instanceof ValueType.ListOf<?> many) {
            addList(binding, many.element());
        }
    }

    private void addList(FieldBinding<?, ?> binding, ValueType<?> element) {
        if (element instanceof ValueType.Text words) {
            MenuButton button = words.kind() == TextKind.MASK_ENTRY
                    ? new MaskButton(row, cast(binding))
                    : new EntityChecklist(row, cast(binding));
            button.setId(key);
            row.addStretched(button);
        } else if (element instanceof ValueType.Int whole) {
            addPair(
                    FieldRows.<List<Long>>cast(binding),
                    whole.range(),
                    true,
                    List.of("X", "Z"),
                    Long::doubleValue,
                    Double::longValue);
        } else if (element instanceof ValueType.Real real) {
            addPair(
                    FieldRows.<List<Double>>cast(binding),
                    real.range(),
                    false,
                    List.of("Low", "High"),
                    value -> value,
                    value -> value);
        }
    }

    private void addCheckBox(FieldBinding<?, Boolean> binding) {
        CheckBox box = new CheckBox();
        box.setId(key);
        box.setOnAction(event -> row.tryEdit(() -> binding.set(box.isSelected())));
        row.onRefresh(() -> {
            box.setIndeterminate(binding.isMixed());
            box.setSelected(!binding.isMixed() && binding.value().orElse(false));
        });
        row.add(box);
    }

    private void addNumber(NumberFieldBinding binding) {
        NumberBox box = new NumberBox(row, binding, true);
        box.setId(key);
        box.scrubWith(row.label());
        if (binding.range().hasSlider()) {
            NumberSlider slider = new NumberSlider(row, binding);
            slider.setId(key + "-slider");
            box.getStyleClass().add("beside-slider");
            row.addStretched(passingRanges
                    .<Region>map(ranges -> new PassingRangeSlider(slider, ranges))
                    .orElse(slider));
            row.add(box);
        } else {
            row.addStretched(box);
        }
    }

    private <T> void addVector(
            FieldBinding<?, T> binding, Range range, Function<T, Vec3> get, BiFunction<T, Vec3, T> with) {
        for (int i = 0; i < 3; i++) {
            int axis = i;
            addComponent(
                    AXES.get(axis),
                    NumberFieldBinding.component(
                            binding,
                            range,
                            false,
                            value -> get.apply(value).get(axis),
                            (value, number) ->
                                    with.apply(value, get.apply(value).with(axis, number))));
        }
        addSharedUnit(range);
    }

    private <N> void addPair(
            FieldBinding<?, List<N>> binding,
            Range range,
            boolean whole,
            List<String> names,
            Function<N, Double> toNumber,
            Function<Double, N> fromNumber) {
        for (int i = 0; i < 2; i++) {
            int index = i;
            addComponent(
                    names.get(index),
                    NumberFieldBinding.component(
                            binding,
                            range,
                            whole,
                            list -> toNumber.apply(list.get(index)),
                            (list, number) -> TreePVector.from(list).with(index, fromNumber.apply(number))));
        }
        addSharedUnit(range);
    }

    /** The boxes of a vector have no room for a unit each, so it follows the last. */
    private void addSharedUnit(Range range) {
        Label unit = Controls.styledLabel(range.display().symbol(), "unit", "shared-unit");
        unit.setMinWidth(Region.USE_PREF_SIZE);
        row.add(unit);
    }

    private void addComponent(String name, NumberFieldBinding binding) {
        NumberBox box = new NumberBox(row, binding, false);
        Label handle = Controls.styledLabel(name, "axis-letter", "axis-" + name);
        box.setId(key + "-" + name.toLowerCase(Locale.ROOT));
        box.setLeft(handle);
        box.scrubWith(handle);
        row.addStretched(box);
    }

    /** {@code absent} is the option that stands for no value. */
    private <T> ComboBox<T> addComboBox(
            FieldBinding<?, T> binding, List<T> options, Function<T, String> label, Optional<T> absent) {
        ComboBox<T> box = ChoiceBoxes.of(options, label, FieldRow.MIXED);
        box.setId(key);
        box.setVisibleRowCount(14);
        Supplier<Optional<T>> current =
                () -> binding.isMixed() ? Optional.empty() : binding.value().or(() -> absent);
        box.valueProperty().addListener((property, before, now) -> {
            if (now != null && !current.get().equals(Optional.of(now))) {
                // A combo box must not have its value put back from within its own listener.
                Platform.runLater(
                        () -> row.tryEdit(absent.equals(Optional.of(now)) ? binding::clear : () -> binding.set(now)));
            }
        });
        row.onRefresh(() -> box.setValue(current.get().orElse(null)));
        row.addStretched(box);
        return box;
    }

    private void addString(FieldBinding<?, String> binding, TextKind meaning) {
        Document document = binding.document();
        List<String> layers = document.scene().layers();
        switch (meaning) {
            case LAYER, MASK_ENTRY -> addComboBox(binding, layers, name -> name, Optional.of(layers.get(0)));
            case ENTITY, LOOSE_ENTITY -> {
                // No id can hold this noncharacter and still be typed, so it stands for none.
                String none = "\uFFFF";
                boolean isPart = EntityChoices.namesAPart(binding.field());
                Map<String, String> names = new LinkedHashMap<>(
                        Map.of(none, isPart || meaning == TextKind.ENTITY ? "Its own entity" : "None"));
                if (isPart) {
                    names.putAll(new EntityChoices(binding).labelsById());
                } else {
                    document.scene().entities().forEach(entity -> names.put(entity.id(), entity.name()));
                }
                addComboBox(binding, List.copyOf(names.keySet()), id -> names.getOrDefault(id, id), Optional.of(none));
            }
            case PLAIN, PATH, PRESET, TREE -> addTextBox(binding, meaning == TextKind.PATH);
        }
    }

    private void addTextBox(FieldBinding<?, String> binding, boolean isPath) {
        TextBox box =
                new TextBox(row, () -> binding.isMixed() ? "" : binding.value().orElse(""), typed -> {
                    if (typed.isEmpty()) {
                        binding.clear();
                    } else {
                        binding.set(isPath ? typed.replace('\\', '/') : typed);
                    }
                });
        box.setId(key);
        List<?> parts = binding.ref().allIn(binding.document().scene());
        box.setPromptText(
                parts.size() > 1
                        ? FieldRow.MIXED
                        : !parts.isEmpty() && parts.get(0) instanceof Entity entity ? entity.id() : "");
        row.addStretched(box);
        if (AgentTypeMenu.serves(binding.field())) {
            row.add(new AgentTypeMenu(row, binding));
        }
    }

    private void addReset(FieldBinding<?, ?> binding) {
        MenuItem reset =
                Action.of("Reset to default", () -> row.tryEdit(binding::clear)).menuItem();
        row.label().setContextMenu(new ContextMenu(reset));
    }
}
