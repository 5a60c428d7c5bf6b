package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** The type of a field's value. The reader, the writer and the inspector each handle every type in one place. */
public sealed interface ValueType<T> {

    /** Returns the error if the value is invalid, worded to follow the field's name, such as "must be above 0". */
    default Optional<String> validate(T value) {
        return Optional.empty();
    }

    /** This type with its range, if it has one, widened for local units. */
    default ValueType<T> local() {
        return this;
    }

    private static Optional<String> errorUnless(boolean allowed, Supplier<String> rule) {
        return allowed ? Optional.empty() : Optional.of(rule.get());
    }

    record Flag() implements ValueType<Boolean> {}

    record Real(Range range) implements ValueType<Double> {
        @Override
        public ValueType<Double> local() {
            return new Real(range.local());
        }

        @Override
        public Optional<String> validate(Double value) {
            return errorUnless(range.allows(value), () -> "must be " + range.describe());
        }
    }

    record Int(Range range) implements ValueType<Long> {
        @Override
        public Optional<String> validate(Long value) {
            return errorUnless(range.allows(value.doubleValue()), () -> "must be " + range.describe());
        }
    }

    record Vector3(Range range) implements ValueType<Vec3> {
        @Override
        public ValueType<Vec3> local() {
            return new Vector3(range.local());
        }

        @Override
        public Optional<String> validate(Vec3 value) {
            return errorUnless(
                    range.allows(value.x()) && range.allows(value.y()) && range.allows(value.z()),
                    () -> "must have each number " + range.describe());
        }
    }

    /** What a string refers to. Renames and removals use it to find the references that they must update. */
    enum TextKind {
        PLAIN,
        LAYER,
        /** A layer, or {@code *} for all. */
        MASK_ENTRY,
        /** An entity that must exist. */
        ENTITY,
        /** An entity that may be missing: that is reported as a problem, but the file still loads. */
        LOOSE_ENTITY,
        /** One of the scene's sensor presets. */
        PRESET,
        /** One of the scene's shared behaviour trees. */
        TREE,
        /** A file, relative to the scene file. */
        PATH
    }

    record Text(TextKind kind) implements ValueType<String> {}

    record Choice<E extends Enum<E>>(Class<E> options) implements ValueType<E> {
        public List<E> all() {
            return List.of(options.getEnumConstants());
        }

        /** The constant's spelling in a file: {@code FOUR_CORNERS} is {@code fourCorners}. */
        public static String keyword(Enum<?> option) {
            StringBuilder word = new StringBuilder();
            for (String piece : option.name().toLowerCase(Locale.ROOT).split("_", -1)) {
                word.append(word.isEmpty() ? piece : Phrases.capitalised(piece));
            }
            return word.toString();
        }
    }

    record ListOf<E>(ValueType<E> element, int minSize, int maxSize) implements ValueType<List<E>> {
        public static <E> ListOf<E> of(ValueType<E> element) {
            return new ListOf<>(element, 0, Integer.MAX_VALUE);
        }

        @Override
        public Optional<String> validate(List<E> values) {
            if (values.size() < minSize || values.size() > maxSize) {
                String rule = minSize == maxSize ? "exactly " : values.size() < minSize ? "at least " : "at most ";
                return Optional.of(
                        "must have " + rule + Phrases.count(values.size() < minSize ? minSize : maxSize, "item"));
            }
            return Optional.empty();
        }
    }

    record Nested<P extends Part<P>>(Schema<P> schema) implements ValueType<P> {
        @SuppressWarnings("unchecked") // For code that has matched on the type and holds a value of it.
        public P cast(Object value) {
            return (P) value;
        }
    }
}
