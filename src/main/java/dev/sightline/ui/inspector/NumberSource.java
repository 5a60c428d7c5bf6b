package dev.sightline.ui.inspector;

import dev.sightline.scene.Range;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.Setting;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One number that a control edits: a whole setting, or one item of a vector or list.
 *
 * @param clear empties the setting, for one that may be left without a value
 */
record NumberSource(
        Document document,
        String label,
        Range range,
        boolean whole,
        Supplier<Optional<Double>> value,
        BooleanSupplier mixed,
        DoubleConsumer preview,
        Optional<Runnable> clear) {

    static NumberSource real(Setting<?, Double> setting, Range range) {
        return new NumberSource(
                setting.document(),
                setting.field().label(),
                range,
                false,
                setting::value,
                setting::isMixed,
                setting::preview,
                clearing(setting));
    }

    static NumberSource whole(Setting<?, Long> setting, Range range) {
        return new NumberSource(
                setting.document(),
                setting.field().label(),
                range,
                true,
                () -> setting.value().map(Long::doubleValue),
                setting::isMixed,
                number -> setting.preview((long) number),
                clearing(setting));
    }

    /** One number within a larger value. */
    static <T> NumberSource within(
            Setting<?, T> setting, Range range, boolean whole, Function<T, Double> get, BiFunction<T, Double, T> with) {
        return new NumberSource(
                setting.document(),
                setting.field().label(),
                range,
                whole,
                () -> setting.value().map(get),
                () -> setting.isMixed(get),
                number -> setting.previewChange(value -> with.apply(value, number)),
                Optional.empty());
    }

    private static Optional<Runnable> clearing(Setting<?, ?> setting) {
        return setting.isOptional() ? Optional.of(setting::clear) : Optional.empty();
    }

    /** What an arrow key adds, and what drags round to. */
    double step() {
        if (whole || range.unit().startsWith("°")) {
            return 1;
        }
        return range.hasSlider() && range.sliderMax() <= 5 ? 0.01 : 0.1;
    }

    /** Shows a dragged value, rounded and kept in range. */
    void previewDragged(double raw) {
        preview.accept(Numbers.round(range.clamp(Math.round(raw / step()) * step(), step()), 6));
    }

    void commit() {
        document.commit(label);
    }

    void set(double number) {
        preview.accept(number);
        commit();
    }
}
