package dev.sightline.scene;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable object of the scene file. It records which fields are set, so that saving leaves out an absent field
 * and keeps a set one, even if its value equals the default.
 */
public abstract class Part<P extends Part<P>> {
    private final FieldValues values;

    Part(FieldValues values) {
        this.values = values;
    }

    public abstract Schema<P> schema();

    /** A violation of a rule that spans several fields. The error should point at {@code field}. */
    public record ValidationError(Field<?, ?> field, String message) {}

    public Optional<ValidationError> conflict() {
        return Optional.empty();
    }

    /** The value that is set, or else the default. Use it only for fields that are required or have a default. */
    public final <T> T get(Field<P, T> field) {
        T value = stored(field);
        return value != null ? value : requireNonNull(field.fallbackIn(this), field.key());
    }

    /** The value if it is set, in this part or in its preset. The default is ignored. */
    public final <T> Optional<T> getIfSet(Field<P, T> field) {
        return Optional.ofNullable(stored(field));
    }

    /** The value that is set, or else the default. It is empty if the field has neither. */
    public final <T> Optional<T> find(Field<P, T> field) {
        return getIfSet(field).or(() -> field.defaultIn(this));
    }

    public final boolean has(Field<P, ?> field) {
        return values.get(field.slot) != null;
    }

    /** Whether the value is set in this part itself, and is not inherited from a preset. */
    public final boolean hasOwn(Field<P, ?> field) {
        return values.hasOwn(field.slot);
    }

    final boolean hasBase() {
        return values.hasBase();
    }

    final P withBase(Optional<? extends Part<P>> base) {
        return schema().create(values.withBase(base.isPresent() ? ((Part<P>) base.get()).values : null));
    }

    public final <T> P with(Field<P, T> field, T value) {
        return schema().create(values.with(field.slot, value));
    }

    public final P without(Field<P, ?> field) {
        return schema().create(values.with(field.slot, null));
    }

    public final List<UnknownField> unknownFields() {
        return values.unknownFields();
    }

    public final P withUnknownFields(List<UnknownField> unknownFields) {
        return schema().create(values.withUnknownFields(unknownFields));
    }

    @SuppressWarnings("unchecked") // Only with() fills a slot, and its signature ties the value to the field.
    private <T> @Nullable T stored(Field<P, T> field) {
        return (T) values.get(field.slot);
    }

    final boolean sharesAllBut(Part<P> other, IntPredicate isExceptedSlot) {
        return values.sharesAllBut(other.values, isExceptedSlot);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Part<?> part && schema() == part.schema() && values.equals(part.values));
    }

    @Override
    public final int hashCode() {
        return values.hashCode();
    }

    @Override
    public final String toString() {
        return schema().fields().stream()
                .filter(this::has)
                .map(field -> field.key() + "=" + values.get(field.slot))
                .collect(Collectors.joining(", ", schema().noun() + "{", "}"));
    }
}
