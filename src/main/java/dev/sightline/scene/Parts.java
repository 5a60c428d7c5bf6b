package dev.sightline.scene;

import dev.sightline.scene.ValueType.Meaning;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Walks a part and everything nested in it, led by the field descriptions. */
public final class Parts {
    private Parts() {}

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
        } else if (value instanceof List<?> list) {
            list.forEach(item -> visitValue(item, visitor));
        }
    }

    /** Replaces every text of the given meanings, however deep. What does not change stays shared. */
    public static <P extends Part<P>> P mapText(P part, Set<Meaning> meanings, UnaryOperator<String> change) {
        P mapped = part;
        for (Field<P, ?> field : part.schema().fields()) {
            mapped = mapField(mapped, field, meanings, change);
        }
        return mapped;
    }

    private static <P extends Part<P>, T> P mapField(
            P part, Field<P, T> field, Set<Meaning> meanings, UnaryOperator<String> change) {
        if (!part.has(field)) {
            return part;
        }
        T mapped = mapValue(field.type(), part.get(field), meanings, change);
        return mapped.equals(part.get(field)) ? part : part.with(field, mapped);
    }

    @SuppressWarnings("unchecked") // Each branch has just learnt T from its ValueType, which javac cannot follow.
    private static <T> T mapValue(ValueType<T> type, T value, Set<Meaning> meanings, UnaryOperator<String> change) {
        if (type instanceof ValueType.Words words && meanings.contains(words.meaning())) {
            return (T) change.apply((String) value);
        }
        if (type instanceof ValueType.Nested<?> nested) {
            return (T) mapNested(nested, value, meanings, change);
        }
        if (type instanceof ValueType.Many<?> many) {
            ValueType<Object> element = (ValueType<Object>) many.element();
            return (T) ((List<?>) value)
                    .stream()
                            .map(item -> mapValue(element, item, meanings, change))
                            .toList();
        }
        return value;
    }

    private static <P extends Part<P>> P mapNested(
            ValueType.Nested<P> type, Object value, Set<Meaning> meanings, UnaryOperator<String> change) {
        return mapText(type.cast(value), meanings, change);
    }
}
