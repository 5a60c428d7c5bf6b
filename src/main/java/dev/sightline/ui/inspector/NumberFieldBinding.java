package dev.sightline.ui.inspector;

import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.FieldBinding;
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
record NumberFieldBinding(
        Document document,
        String label,
        Range range,
        boolean whole,
        Supplier<Optional<Double>> value,
        BooleanSupplier mixed,
        DoubleConsumer preview,
        Optional<Runnable> clear) {

    static NumberFieldBinding real(FieldBinding<?, Double> binding, Range range) {
        return new NumberFieldBinding(
                binding.document(),
                binding.field().label(),
                range,
                false,
                binding::value,
                binding::isMixed,
                binding::preview,
                clearAction(binding));
    }

    static NumberFieldBinding whole(FieldBinding<?, Long> binding, Range range) {
        return new NumberFieldBinding(
                binding.document(),
                binding.field().label(),
                range,
                true,
                () -> binding.value().map(Long::doubleValue),
                binding::isMixed,
                number -> binding.preview((long) number),
                clearAction(binding));
    }

    /** Binds to one component of a larger value, which {@code get} reads and {@code with} replaces. */
    static <T> NumberFieldBinding component(
            FieldBinding<?, T> binding,
            Range range,
            boolean whole,
            Function<T, Double> get,
            BiFunction<T, Double, T> with) {
        return new NumberFieldBinding(
                binding.document(),
                binding.field().label(),
                range,
                whole,
                () -> binding.value().map(get),
                () -> binding.isMixed(get),
                number -> binding.previewChange(value -> with.apply(value, number)),
                Optional.empty());
    }

    private static Optional<Runnable> clearAction(FieldBinding<?, ?> binding) {
        return binding.isOptional() ? Optional.of(binding::clear) : Optional.empty();
    }

    NumberText text() {
        return new NumberText(label, range, whole, document.scene().get(Scene.TICK_RATE));
    }

    /** The increment of an arrow key, which is also the step that dragged values are rounded to. */
    double step() {
        if (whole || range.unit().startsWith("°")) {
            return 1;
        }
        return range.max() <= 1 || (range.hasSlider() && range.sliderMax() <= 5) ? 0.01 : 0.1;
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
