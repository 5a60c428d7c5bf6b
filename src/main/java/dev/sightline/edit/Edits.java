package dev.sightline.edit;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Phrases;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Sets and clears fields, keeping the scene one that could be saved and opened again. */
public final class Edits {
    private Edits() {}

    /**
     * Writes a value. Setting a field to the value that it has already, by default or not, changes nothing.
     *
     * @throws EditRefusal if the value is out of range, or clashes with another
     */
    public static <P extends Part<P>, T> Scene set(Scene scene, Place<P> place, Field<P, T> field, T value) {
        return place.update(scene, part -> with(part, field, value));
    }

    /** Gives each part a value made from its own, as when one axis of many positions is set. */
    public static <P extends Part<P>, T> Scene change(
            Scene scene, Place<P> place, Field<P, T> field, UnaryOperator<T> change) {
        return place.update(
                scene,
                part -> part.find(field)
                        .map(value -> with(part, field, change.apply(value)))
                        .orElse(part));
    }

    /** {@link #set} for a part by itself. */
    public static <P extends Part<P>, T> P with(P part, Field<P, T> field, T value) {
        field.type().fault(value).ifPresent(fault -> {
            throw new EditRefusal(field.label() + " " + fault + ".");
        });
        return part.find(field).equals(Optional.of(value)) ? part : checked(harmonised(part.with(field, value), field));
    }

    /** Makes a field absent, so that it has its preset's value or its default. */
    public static <P extends Part<P>> Scene clear(Scene scene, Place<P> place, Field<P, ?> field) {
        return place.update(scene, part -> checked(harmonised(part.without(field), field)));
    }

    private static <P extends Part<P>> P checked(P part) {
        part.conflict().ifPresent(conflict -> {
            throw new EditRefusal(Phrases.capitalised(conflict.message().replace("\"", "")) + ".");
        });
        for (Field<P, ?> field : part.schema().fields()) {
            if (!part.has(field) && field.isRequiredIn(part)) {
                throw new EditRefusal("This " + part.schema().noun() + " needs a "
                        + field.label().toLowerCase(Locale.ROOT) + ".");
            }
        }
        return part;
    }

    /**
     * Two methods work with one shape only: whichever of the two the designer chose, the other follows. And a waypoint
     * that no longer leads to an entity needs a position.
     */
    private static <P extends Part<P>> P harmonised(P part, Field<P, ?> changed) {
        if (part instanceof Waypoint waypoint
                && changed.key().equals(Waypoint.ENTITY.key())
                && !waypoint.has(Waypoint.ENTITY)
                && !waypoint.has(Waypoint.POSITION)) {
            return new ValueType.Nested<>(part.schema()).cast(waypoint.with(Waypoint.POSITION, Vec3.ZERO));
        }
        if (!(part instanceof Sensor sensor) || sensor.method().suits(sensor.get(Sensor.SHAPE))) {
            return part;
        }
        Sensor suited = changed.key().equals(Sensor.METHOD.key())
                ? sensor.with(Sensor.SHAPE, sensor.method().onlyShape().orElseThrow())
                : sensor.with(Sensor.METHOD, Sensor.Method.PRECISE);
        return new ValueType.Nested<>(part.schema()).cast(suited);
    }
}
