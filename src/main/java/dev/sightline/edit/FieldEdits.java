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

/** Sets and clears fields, with validation, so that the scene can always be saved and opened again. */
public final class FieldEdits {
    private FieldEdits() {}

    /**
     * Sets a field. Setting it to the value that it has already, by default or not, changes nothing.
     *
     * @throws EditException if the value is out of range, or conflicts with another
     */
    public static <P extends Part<P>, T> Scene set(Scene scene, PartRef<P> ref, Field<P, T> field, T value) {
        return ref.update(scene, part -> with(part, field, value));
    }

    /** Computes each part's new value from its old one, as when one axis of many positions is set. */
    public static <P extends Part<P>, T> Scene change(
            Scene scene, PartRef<P> ref, Field<P, T> field, UnaryOperator<T> change) {
        return ref.update(
                scene,
                part -> part.find(field)
                        .map(value -> with(part, field, change.apply(value)))
                        .orElse(part));
    }

    /** Like {@link #set}, but for a single part outside a scene. */
    public static <P extends Part<P>, T> P with(P part, Field<P, T> field, T value) {
        field.type().validate(value).ifPresent(error -> {
            throw new EditException(field.label() + " " + error + ".");
        });
        if (part.find(field).equals(Optional.of(value))) {
            return part;
        }
        if (part instanceof Sensor sensor && value == Sensor.Method.RULE) {
            return new ValueType.Nested<>(part.schema()).cast(requireValid(asRule(sensor)));
        }
        return requireValid(fixDependentFields(part.with(field, value), field));
    }

    /**
     * Changes a sensor's method to the rule that comes nearest to what it did: one ray to the middle of the target,
     * inside the same volume. A sensor that has been a rule before gets that rule back.
     */
    private static Sensor asRule(Sensor sensor) {
        Sensor rule = sensor.with(Sensor.METHOD, Sensor.Method.RULE);
        if (Sensor.ruleFields().stream().anyMatch(sensor::has)) {
            return rule;
        }
        // A ray to the default aim, the target's pivot, would usually end on the floor between its feet.
        Sensor aimed = rule.with(Sensor.AIM, Sensor.Aim.BOUNDS_CENTER);
        return sensor.is(Sensor.VolumeType.SECTOR)
                ? aimed.with(Sensor.RANGE, Sensor.RangeMode.FLAT)
                        .with(Sensor.HALF_HEIGHT, sensor.get(Sensor.HALF_HEIGHT))
                : aimed.without(Sensor.HALF_HEIGHT);
    }

    /** Makes a field absent, so that it has its preset's value or its default. */
    public static <P extends Part<P>> Scene clear(Scene scene, PartRef<P> ref, Field<P, ?> field) {
        return ref.update(scene, part -> requireValid(fixDependentFields(part.without(field), field)));
    }

    private static <P extends Part<P>> P requireValid(P part) {
        part.conflict().ifPresent(conflict -> {
            throw new EditException(Phrases.capitalised(conflict.message().replace("\"", "")) + ".");
        });
        for (Field<P, ?> field : part.schema().fields()) {
            if (!part.has(field) && field.isRequiredIn(part)) {
                throw new EditException("This " + part.schema().noun() + " needs a "
                        + field.label().toLowerCase(Locale.ROOT) + ".");
            }
        }
        return part;
    }

    /**
     * Adjusts the fields that depend on the changed one. Two sensor methods work with one shape only, so changing the
     * method may change the shape, and the reverse. A waypoint that loses its entity is given a position.
     */
    private static <P extends Part<P>> P fixDependentFields(P part, Field<P, ?> changed) {
        if (part instanceof Waypoint waypoint
                && changed.key().equals(Waypoint.ENTITY.key())
                && !waypoint.has(Waypoint.ENTITY)
                && !waypoint.has(Waypoint.POSITION)) {
            return new ValueType.Nested<>(part.schema()).cast(waypoint.with(Waypoint.POSITION, Vec3.ZERO));
        }
        if (!(part instanceof Sensor sensor) || sensor.method().supports(sensor.get(Sensor.SHAPE))) {
            return part;
        }
        Sensor compatible = changed.key().equals(Sensor.METHOD.key())
                ? sensor.with(Sensor.SHAPE, sensor.method().requiredShape().orElseThrow())
                : sensor.with(Sensor.METHOD, Sensor.Method.PRECISE);
        return new ValueType.Nested<>(part.schema()).cast(compatible);
    }
}
