package dev.sightline.io.unity.scripts;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One sight rule of one script instance, as its C# gives it. Entity ids and layer names are not known yet, so the
 * fields that need them stand beside the sensor.
 *
 * @param observer the object whose forward direction the rule uses, and which gets the sensor
 * @param sensor every setting but the id, the owner, masks and references to entities
 * @param objects the fields that refer to objects. A field that holds one entity has a list of one.
 * @param colliders the fields that refer to collider components, each of which may have become an entity of its own
 * @param masks the mask fields, as Unity's bits
 * @param sources where each value lives, for fields of the sensor and of the awareness
 * @param awareness the script's timer and memory, if it has either
 * @param runtime the fields in which the running game keeps the rule's values and its verdict
 */
public record SensorReading(
        GameObject observer,
        Sensor sensor,
        Map<Field<Sensor, ?>, List<GameObject>> objects,
        Map<Field<Sensor, ?>, List<UnityObject>> colliders,
        Map<Field<Sensor, List<String>>, Integer> masks,
        Map<Field<?, ?>, ValueSource> sources,
        Optional<Awareness> awareness,
        Optional<TargetQuery> target,
        List<RulePart> parts,
        RuntimeFields runtime) {}
