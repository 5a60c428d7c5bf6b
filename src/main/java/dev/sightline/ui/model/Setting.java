package dev.sightline.ui.model;

import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import java.util.Optional;

/** One field of one part of the open scene, as a control reads and writes it. Writes may throw {@link EditRefusal}. */
public record Setting<P extends Part<P>, T>(Document document, Place<P> place, Field<P, T> field) {

    public Optional<T> value() {
        return place.in(document.scene()).flatMap(part -> part.find(field));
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

    public void commit() {
        document.commit(field.label());
    }

    public void clear() {
        document.apply(field.label(), scene -> Edits.clear(scene, place, field));
    }
}
