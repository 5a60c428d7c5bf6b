package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.ValueType.Meaning;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The fields of one kind of part, in the order in which they are saved. The part's static initialiser adds them. */
public final class Schema<P extends Part<P>> {
    private final String noun;
    private final Function<Values, P> constructor;
    private final List<Field<P, ?>> fields = new ArrayList<>();
    private final List<Field<P, ?>> view = Collections.unmodifiableList(fields);
    private final Map<String, Field<P, ?>> byLowerCaseKey = new HashMap<>();

    Schema(String noun, Function<Values, P> constructor) {
        this.noun = noun;
        this.constructor = constructor;
    }

    /** The name of this kind of part in messages. */
    public String noun() {
        return noun;
    }

    public List<Field<P, ?>> fields() {
        return view;
    }

    /** The field with this key, in any letter case. */
    public Optional<Field<P, ?>> find(String key) {
        return Optional.ofNullable(byLowerCaseKey.get(key.toLowerCase(Locale.ROOT)));
    }

    /** A part with no field set. */
    public P blank() {
        return create(Values.none(fields.size()));
    }

    P create(Values values) {
        return constructor.apply(values);
    }

    <T> Field<P, T> add(Field<P, T> field) {
        fields.add(field);
        byLowerCaseKey.put(field.key().toLowerCase(Locale.ROOT), field);
        return field;
    }

    Field.Builder<P, Boolean> flag(String key, String label) {
        return field(key, label, new ValueType.Flag());
    }

    Field.Builder<P, Double> real(String key, String label, Range range) {
        return field(key, label, new ValueType.Real(range));
    }

    Field.Builder<P, Long> whole(String key, String label, Range range) {
        return field(key, label, new ValueType.Whole(range));
    }

    Field.Builder<P, Vec3> triple(String key, String label, Range range) {
        return field(key, label, new ValueType.Triple(range));
    }

    Field.Builder<P, String> text(String key, String label, Meaning meaning) {
        return field(key, label, new ValueType.Words(meaning));
    }

    <E extends Enum<E>> Field.Builder<P, E> choice(String key, String label, Class<E> options) {
        return field(key, label, new ValueType.Choice<>(options));
    }

    Field.Builder<P, List<String>> mask(String key, String label) {
        return field(key, label, ValueType.Many.of(new ValueType.Words(Meaning.MASK_ENTRY)));
    }

    <C extends Part<C>> Field.Builder<P, C> part(String key, String label, Schema<C> child) {
        return field(key, label, new ValueType.Nested<>(child));
    }

    <C extends Part<C>> Field.Builder<P, List<C>> parts(String key, String label, Schema<C> child) {
        return field(key, label, ValueType.Many.of(new ValueType.Nested<>(child)))
                .orElse(List.of());
    }

    <T> Field.Builder<P, T> field(String key, String label, ValueType<T> type) {
        return new Field.Builder<>(this, key, label, type);
    }
}
