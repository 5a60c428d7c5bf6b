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
 * Binds a control to one number: either a numeric field, or one component of a vector or list.
 *
 * @param whole whether the number is an integer
 * @param mixed whether the selected entities have different values
 * @param clear removes the value; present only for an optional field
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

    /** Binds to one component of a larger value, which {@code get} reads and {@code with} replaces. */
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

    /** The increment of an arrow key, which is also the step that dragged values are rounded to. */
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
