package dev.sightline.scene;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is written in one part: a slot for each field, empty where it is absent, and the keys that are not ours. */
final class Values {
    private final @Nullable Object[] slots;
    private final List<Extra> extras;

    private Values(@Nullable Object[] slots, List<Extra> extras) {
        this.slots = slots;
        this.extras = extras;
    }

    static Values none(int fieldCount) {
        return new Values(new Object[fieldCount], List.of());
    }

    @Nullable
    Object get(int slot) {
        return slots[slot];
    }

    Values with(int slot, @Nullable Object value) {
        @Nullable Object[] changed = slots.clone();
        changed[slot] = value;
        return new Values(changed, extras);
    }

    List<Extra> extras() {
        return extras;
    }

    Values withExtras(List<Extra> others) {
        return new Values(slots, List.copyOf(others));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values values && Arrays.equals(slots, values.slots) && extras.equals(values.extras);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(slots) + extras.hashCode();
    }
}
