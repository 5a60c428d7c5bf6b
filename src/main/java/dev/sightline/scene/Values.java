package dev.sightline.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The storage behind one part. Immutable. It has a slot for each field, which is null where the field is not set, and
 * a list of the keys that Sightline does not know. An empty slot inherits its value from the base (a preset), if
 * there is one.
 */
final class Values {
    private final @Nullable Object[] slots;
    private final List<Extra> extras;
    private final @Nullable Values base;

    private Values(@Nullable Object[] slots, List<Extra> extras, @Nullable Values base) {
        this.slots = slots;
        this.extras = extras;
        this.base = base;
    }

    static Values none(int fieldCount) {
        return new Values(new Object[fieldCount], List.of(), null);
    }

    @Nullable
    Object get(int slot) {
        Object own = slots[slot];
        return own != null || base == null ? own : base.slots[slot];
    }

    boolean owns(int slot) {
        return slots[slot] != null;
    }

    Values with(int slot, @Nullable Object value) {
        @Nullable Object[] changed = slots.clone();
        changed[slot] = value;
        return new Values(changed, extras, base);
    }

    List<Extra> extras() {
        return extras;
    }

    Values withExtras(List<Extra> others) {
        return new Values(slots, List.copyOf(others), base);
    }

    boolean inherits() {
        return base != null;
    }

    Values inheriting(@Nullable Values other) {
        return new Values(slots, extras, other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values values
                && Arrays.equals(slots, values.slots)
                && extras.equals(values.extras)
                && Objects.equals(base, values.base);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(slots) + extras.hashCode();
    }
}
