package dev.sightline.ui.model;

import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One field of the parts at one place of the open scene, as a control reads and writes it. Writes may throw
 * {@link EditRefusal}.
 */
public record Setting<P extends Part<P>, T>(Document document, Place<P> place, Field<P, T> field) {
    /** That of the first part. */
    public Optional<T> value() {
        return place.in(document.scene()).flatMap(part -> part.find(field));
    }

    /** Whether the parts disagree in this aspect of their values. */
    public boolean isMixed(Function<T, ?> aspect) {
        return place.allIn(document.scene()).stream()
                        .map(part -> part.find(field).map(aspect))
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    public boolean isMixed() {
        return isMixed(value -> value);
    }

    /** Whether the field can be left without any value. */
    public boolean isOptional() {
        return field.defaultValue().isEmpty()
                && place.in(document.scene()).filter(field::isRequiredIn).isEmpty();
    }

    public void set(T value) {
        preview(value);
        commit();
    }

    public void preview(T value) {
        document.preview(scene -> Edits.set(scene, place, field, value));
    }

    /** Changes each part's own value, and so keeps whatever else they differ in. */
    public void previewChange(UnaryOperator<T> change) {
        document.preview(scene -> Edits.change(scene, place, field, change));
    }

    public void commit() {
        document.commit(field.label());
    }

    public void clear() {
        document.apply(field.label(), scene -> Edits.clear(scene, place, field));
    }
}
