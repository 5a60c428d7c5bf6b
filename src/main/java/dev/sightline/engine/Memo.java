package dev.sightline.engine;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The latest value of some work, and all that it depends on. */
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
