package dev.sightline.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The storage behind one part. Immutable. It has a slot for each field, which is null where the field is not set, and
 * a list of the keys that Sightline does not know. An empty slot inherits its value from the base (a preset), if
 * there is one.
 */
final class FieldValues {
    private final @Nullable Object[] slots;
    private final List<UnknownField> unknownFields;
    private final @Nullable FieldValues base;

    private FieldValues(@Nullable Object[] slots, List<UnknownField> unknownFields, @Nullable FieldValues base) {
        this.slots = slots;
        this.unknownFields = unknownFields;
        this.base = base;
    }

    static FieldValues empty(int fieldCount) {
        return of(new Object[fieldCount]);
    }

    /** Takes ownership of the slots. */
    static FieldValues of(@Nullable Object[] slots) {
        return new FieldValues(slots, List.of(), null);
    }

    @Nullable
    Object get(int slot) {
        Object own = slots[slot];
        return own != null || base == null ? own : base.slots[slot];
    }

    boolean hasOwn(int slot) {
        return slots[slot] != null;
    }

    FieldValues with(int slot, @Nullable Object value) {
        @Nullable Object[] changed = slots.clone();
        changed[slot] = value;
        return new FieldValues(changed, unknownFields, base);
    }

    List<UnknownField> unknownFields() {
        return unknownFields;
    }

    FieldValues withUnknownFields(List<UnknownField> fields) {
        return new FieldValues(slots, List.copyOf(fields), base);
    }

    boolean hasBase() {
        return base != null;
    }

    FieldValues withBase(@Nullable FieldValues newBase) {
        return new FieldValues(slots, unknownFields, newBase);
    }

    /** Whether the other holds the very same objects, as an edited copy does, in all slots but these. */
    @SuppressWarnings("ReferenceEquality") // Comparing their contents is what the callers want to avoid.
    boolean sharesAllBut(FieldValues other, IntPredicate isExcepted) {
        for (int slot = 0; slot < slots.length; slot++) {
            if (slots[slot] != other.slots[slot] && !isExcepted.test(slot)) {
                return false;
            }
        }
        return unknownFields == other.unknownFields && base == other.base;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FieldValues values
                && Arrays.equals(slots, values.slots)
                && unknownFields.equals(values.unknownFields)
                && Objects.equals(base, values.base);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(slots) + unknownFields.hashCode();
    }
}
