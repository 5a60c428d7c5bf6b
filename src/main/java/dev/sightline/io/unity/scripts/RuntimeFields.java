package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;

/**
 * Where a running game keeps the values of one sight rule. These need not be the saved fields of a {@link ValueSource}.
 * A script that squares its range as it starts reads only the square from then on.
 *
 * @param inputs for each setting whose formula was read, the fields that the script works it out from in each frame
 * @param objects for each object that a field of the script keeps referring to, that field
 * @param assets the same, for ScriptableObjects
 * @param verdict a bool that is true exactly while the target is seen, or a list of exactly the targets that are seen
 */
public record RuntimeFields(
        Map<Field<Sensor, ?>, List<Input>> inputs,
        Map<GameObject, FieldAddress> objects,
        Map<UnityObject, FieldAddress> assets,
        Optional<FieldAddress> verdict) {
    public static final RuntimeFields NONE = new RuntimeFields(Map.of(), Map.of(), Map.of(), Optional.empty());

    /**
     * A field that a setting follows.
     *
     * @param address empty for a field that no component leads to, such as a static one
     * @param toSetting gives the setting for another value of this field, while the other inputs keep theirs
     */
    public record Input(
            String name,
            Optional<FieldAddress> address,
            double value,
            boolean wholeNumber,
            DoubleUnaryOperator toSetting) {}

    /** Forgets the formulas of the other settings, as when a mapping has replaced them. */
    RuntimeFields retaining(Predicate<Field<Sensor, ?>> settings) {
        Map<Field<Sensor, ?>, List<Input>> kept = new HashMap<>(inputs);
        kept.keySet().removeIf(settings.negate());
        return new RuntimeFields(kept, objects, assets, verdict);
    }
}
