package dev.sightline.engine;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A cache of one value, which is computed again whenever its inputs change. */
final class Memo<T> {
    private List<Object> key = List.of();
    private @Nullable T value;

    T get(List<Object> inputs, Supplier<T> compute) {
        if (value == null || !key.equals(inputs)) {
            value = compute.get();
            key = inputs;
        }
        return value;
    }
}
