package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.ValueType.TextKind;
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
    private final Function<FieldValues, P> constructor;
    private final List<Field<P, ?>> fields = new ArrayList<>();
    private final List<Field<P, ?>> fieldsView = Collections.unmodifiableList(fields);
    private final Map<String, Field<P, ?>> byLowerCaseKey = new HashMap<>();

    Schema(String noun, Function<FieldValues, P> constructor) {
        this.noun = noun;
        this.constructor = constructor;
    }

    /** The name of this kind of part in messages. */
    public String noun() {
        return noun;
    }

    public List<Field<P, ?>> fields() {
        return fieldsView;
    }

    /** The field with this key, in any letter case. */
    public Optional<Field<P, ?>> find(String key) {
        return Optional.ofNullable(byLowerCaseKey.get(key.toLowerCase(Locale.ROOT)));
    }

    /** A part with no field set. */
    public P blank() {
        return create(FieldValues.empty(fields.size()));
    }

    P create(FieldValues values) {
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

    Field.Builder<P, Long> integer(String key, String label, Range range) {
        return field(key, label, new ValueType.Int(range));
    }

    Field.Builder<P, Vec3> vector3(String key, String label, Range range) {
        return field(key, label, new ValueType.Vector3(range));
    }

    Field.Builder<P, String> text(String key, String label, TextKind kind) {
        return field(key, label, new ValueType.Text(kind));
    }

    <E extends Enum<E>> Field.Builder<P, E> choice(String key, String label, Class<E> options) {
        return field(key, label, new ValueType.Choice<>(options));
    }

    Field.Builder<P, List<String>> mask(String key, String label) {
        return field(key, label, ValueType.ListOf.of(new ValueType.Text(TextKind.MASK_ENTRY)));
    }

    <C extends Part<C>> Field.Builder<P, C> part(String key, String label, Schema<C> child) {
        return field(key, label, new ValueType.Nested<>(child));
    }

    <C extends Part<C>> Field.Builder<P, List<C>> parts(String key, String label, Schema<C> child) {
        return field(key, label, ValueType.ListOf.of(new ValueType.Nested<>(child)))
                .orElse(List.of());
    }

    <T> Field.Builder<P, T> field(String key, String label, ValueType<T> type) {
        return new Field.Builder<>(this, key, label, type);
    }
}
