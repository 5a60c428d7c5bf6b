package dev.sightline.scene;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One setting of a part {@code P}, described once for reading, validation, saving and the inspector. */
public final class Field<P extends Part<P>, T> {
    final int slot;
    private final String key;
    private final String label;
    private final String tooltip;
    private final ValueType<T> type;
    /** For a local field, the narrower type that it had in version 1. */
    private final @Nullable ValueType<T> firstType;

    private final @Nullable T fallback;
    private final @Nullable Function<P, T> fallbackByPart;
    private final boolean required;
    private final Predicate<P> condition;
    private final Predicate<P> hasNoDefault;
    private final int version;
    private final Map<T, Integer> keywordVersions;

    private Field(Builder<P, T> builder, int slot, String tooltip) {
        this.slot = slot;
        this.tooltip = tooltip;
        key = builder.key;
        label = builder.label;
        type = builder.local ? builder.type.local() : builder.type;
        firstType = builder.local ? builder.type : null;
        fallback = builder.fallback;
        fallbackByPart = builder.fallbackByPart;
        required = builder.required;
        condition = builder.condition;
        hasNoDefault = builder.hasNoDefault;
        version = builder.version;
        keywordVersions = Map.copyOf(builder.keywordVersions);
    }

    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public String tooltip() {
        return tooltip;
    }

    public ValueType<T> type() {
        return type;
    }

    public Optional<T> defaultValue() {
        return Optional.ofNullable(fallback);
    }

    /** The default, unless the field is one that this part can leave without any value. */
    @SuppressWarnings("unchecked") // Every subclass of Part passes itself as P.
    public Optional<T> defaultIn(Part<P> part) {
        return hasNoDefault.test((P) part) ? Optional.empty() : Optional.ofNullable(fallbackIn(part));
    }

    @SuppressWarnings("unchecked") // Every subclass of Part passes itself as P.
    @Nullable
    T fallbackIn(Part<P> part) {
        return fallbackByPart == null ? fallback : fallbackByPart.apply((P) part);
    }

    public boolean isRequiredIn(P part) {
        return required && appliesTo(part);
    }

    /** Whether the field has any effect, given the part's other values: a cone has no FOV. */
    public boolean appliesTo(P part) {
        return condition.test(part);
    }

    /** The version of the scene format that added this field. */
    public int version() {
        return version;
    }

    /** The oldest version of the scene format that can hold this value in this field. */
    @SuppressWarnings("unchecked") // The value is one of this field's.
    public int versionFor(Object value) {
        if (firstType != null && firstType.validate((T) value).isPresent()) {
            return Math.max(version, 2);
        }
        return value instanceof Enum<?> ? keywordVersions.getOrDefault(value, version) : version;
    }

    @Override
    public String toString() {
        return key;
    }

    /** Builds a field. Calling {@link #tooltip} finishes the field and adds it to its schema. */
    static final class Builder<P extends Part<P>, T> {
        private final Schema<P> schema;
        private final String key;
        private final String label;
        private final ValueType<T> type;
        private @Nullable T fallback;
        private @Nullable Function<P, T> fallbackByPart;
        private boolean required;
        private boolean local;
        private Predicate<P> condition = part -> true;
        private Predicate<P> hasNoDefault = part -> false;
        private int version = 1;
        private final Map<T, Integer> keywordVersions = new HashMap<>();

        Builder(Schema<P> schema, String key, String label, ValueType<T> type) {
            this.schema = schema;
            this.key = key;
            this.label = label;
            this.type = type;
        }

        Builder<P, T> orElse(T value) {
            fallback = value;
            return this;
        }

        /** In these parts the default is another than the one given to {@link #orElse}. */
        Builder<P, T> orElseWhen(Predicate<P> parts, T value) {
            T usual = requireNonNull(fallback);
            fallbackByPart = part -> parts.test(part) ? value : usual;
            return this;
        }

        Builder<P, T> required() {
            required = true;
            return this;
        }

        /**
         * The value is multiplied by a scale, so since version 2 it may be far beyond its range in metres. Whether it
         * fits into the world is tested once the entity is placed.
         */
        Builder<P, T> local() {
            local = true;
            return this;
        }

        Builder<P, T> when(Predicate<P> applies) {
            condition = applies;
            return this;
        }

        /** In these parts an absent field has no value, and its default is not used. */
        Builder<P, T> optionalWhen(Predicate<P> parts) {
            hasNoDefault = parts;
            return this;
        }

        /** Names the version of the scene format that added the field. */
        Builder<P, T> since(int formatVersion) {
            version = formatVersion;
            return this;
        }

        /** Names the version of the scene format that added one keyword to an older field. */
        Builder<P, T> since(int formatVersion, T keyword) {
            keywordVersions.put(keyword, formatVersion);
            return this;
        }

        Field<P, T> tooltip(String tooltip) {
            return schema.add(new Field<>(this, schema.fields().size(), tooltip));
        }
    }
}
