package dev.sightline.scene;

import dev.sightline.scene.ValueType.TextKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Traverses a part and everything nested in it, depth first, using the schemas to find the children. It skips the entries
 * of a {@link PackedLog}, which can be millions and hold only numbers.
 */
public final class PartWalker {
    private PartWalker() {}

    /** Visits the part and then each part inside it. */
    public static <P extends Part<P>> void forEach(Part<P> part, Consumer<Part<?>> visitor) {
        visitor.accept(part);
        for (Field<P, ?> field : part.schema().fields()) {
            if (part.has(field)) {
                visitValue(part.get(field), visitor);
            }
        }
    }

    private static void visitValue(Object value, Consumer<Part<?>> visitor) {
        if (value instanceof Part<?> part) {
            forEach(part, visitor);
        } else if (value instanceof List<?> list && !(value instanceof PackedLog)) {
            list.forEach(item -> visitValue(item, visitor));
        }
    }

    /** Replaces every string of the given kinds, at any depth. Unchanged parts are shared with the original. */
    public static <P extends Part<P>> P mapText(P part, Set<TextKind> kinds, UnaryOperator<String> change) {
        return rewrite(part, kinds, text -> Optional.of(change.apply(text)));
    }

    /** Removes the matching strings of the given kinds from every list, and clears every field that is set to one. */
    public static <P extends Part<P>> P removeText(P part, Set<TextKind> kinds, Predicate<String> shouldRemove) {
        return rewrite(part, kinds, text -> Optional.of(text).filter(shouldRemove.negate()));
    }

    private static <P extends Part<P>> P rewrite(
            P part, Set<TextKind> kinds, Function<String, Optional<String>> change) {
        P mapped = part;
        for (Field<P, ?> field : part.schema().fields()) {
            mapped = mapField(mapped, field, kinds, change);
        }
        return mapped instanceof Scene scene ? new ValueType.Nested<>(part.schema()).cast(Presets.link(scene)) : mapped;
    }

    private static <P extends Part<P>, T> P mapField(
            P part, Field<P, T> field, Set<TextKind> kinds, Function<String, Optional<String>> change) {
        if (!part.hasOwn(field)) {
            return part;
        }
        return mapValue(field.type(), part.get(field), kinds, change)
                .map(mapped -> mapped.equals(part.get(field)) ? part : part.with(field, mapped))
                .orElseGet(() -> part.without(field));
    }

    @SuppressWarnings("unchecked") // Each branch has just learnt T from its ValueType, which javac cannot follow.
    private static <T> Optional<T> mapValue(
            ValueType<T> type, T value, Set<TextKind> kinds, Function<String, Optional<String>> change) {
        if (type instanceof ValueType.Text textType && kinds.contains(textType.kind())) {
            return (Optional<T>) change.apply((String) value);
        }
        if (type instanceof ValueType.Nested<?> nested) {
            return Optional.of((T) mapNested(nested, value, kinds, change));
        }
        if (type instanceof ValueType.ListOf<?> listType && !(value instanceof PackedLog)) {
            ValueType<Object> element = (ValueType<Object>) listType.element();
            return Optional.of((T) ((List<?>) value)
                    .stream()
                            .flatMap(item -> mapValue(element, item, kinds, change).stream())
                            .toList());
        }
        return Optional.of(value);
    }

    private static <P extends Part<P>> P mapNested(
            ValueType.Nested<P> type, Object value, Set<TextKind> kinds, Function<String, Optional<String>> change) {
        return rewrite(type.cast(value), kinds, change);
    }
}
