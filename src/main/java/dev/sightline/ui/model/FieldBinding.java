package dev.sightline.ui.model;

import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Lets a control read and write one field of one or several parts of the open scene. Writes may throw
 * {@link EditException}.
 */
public record FieldBinding<P extends Part<P>, T>(Document document, PartRef<P> ref, Field<P, T> field) {
    /** Returns the first part's value. */
    public Optional<T> value() {
        return ref.firstIn(document.scene()).flatMap(part -> part.find(field));
    }

    /** Whether the parts disagree in this aspect of their values. */
    public boolean isMixed(Function<T, ?> aspect) {
        Optional<T> first = value();
        Optional<?> firstAspect = first.map(aspect);
        return ref.allIn(document.scene()).stream()
                .map(part -> part.find(field))
                .anyMatch(value -> !value.equals(first) && !value.map(aspect).equals(firstAspect));
    }

    public boolean isMixed() {
        return isMixed(value -> value);
    }

    /** Whether the field can be left without any value. */
    public boolean isOptional() {
        return ref.firstIn(document.scene())
                .map(part -> field.defaultIn(part).isEmpty() && !field.isRequiredIn(part))
                .orElse(field.defaultValue().isEmpty());
    }

    public void set(T value) {
        preview(value);
        commit();
    }

    public void preview(T value) {
        document.preview(scene -> FieldEdits.set(scene, ref, field, value));
    }

    /** Changes each part's own value, and so keeps whatever else they differ in. */
    public void previewChange(UnaryOperator<T> change) {
        document.preview(scene -> FieldEdits.change(scene, ref, field, change));
    }

    public void commit() {
        document.commit(field.label());
    }

    public void clear() {
        document.apply(field.label(), scene -> FieldEdits.clear(scene, ref, field));
    }
}
