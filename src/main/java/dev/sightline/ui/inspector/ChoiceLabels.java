package dev.sightline.ui.inspector;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import java.util.Map;

/** The words for the options in the inspector's drop-down lists. Those of a rule complete their row's label. */
public final class ChoiceLabels {
    private static final Map<Enum<?>, String> RULE_OPTIONS = Map.ofEntries(
            Map.entry(Sensor.RangeMode.POINT, "Distance to a point"),
            Map.entry(Sensor.RangeMode.FLAT, "Flat distance to a point"),
            Map.entry(Sensor.RangeMode.SURFACE, "Distance to the surface"),
            Map.entry(Sensor.RangeMode.RAY, "The ray’s length"),
            Map.entry(Sensor.RangeMode.TRIGGER, "Touching a trigger"),
            Map.entry(Sensor.RangeMode.NONE, "Nothing"),
            Map.entry(Sensor.Origin.EYE, "The eye"),
            Map.entry(Sensor.Origin.PIVOT, "The guard’s pivot"),
            Map.entry(Sensor.Endpoint.AIM, "The aim point"),
            Map.entry(Sensor.Endpoint.PIVOT, "The target’s pivot"),
            Map.entry(Sensor.OffsetSpace.LOCAL, "Turns and scales"),
            Map.entry(Sensor.OffsetSpace.UNSCALED, "Turns, but does not scale"),
            Map.entry(Sensor.OffsetSpace.WORLD, "Stays in the world’s axes"),
            Map.entry(Sensor.Aim.PIVOT, "The target’s pivot"),
            Map.entry(Sensor.Aim.TRANSFORM, "The position"),
            Map.entry(Sensor.Aim.BOUNDS_CENTER, "The centre of the bounds"),
            Map.entry(Sensor.Aim.NEAREST_POINT, "The nearest point"),
            Map.entry(Sensor.RayMode.AIMED, "To the aim point"),
            Map.entry(Sensor.RayMode.PARALLEL, "Parallel to pivot-to-pivot"),
            Map.entry(Sensor.RayMode.LEVEL, "Level, toward the aim point"),
            Map.entry(Sensor.RayMode.AHEAD, "Straight ahead"),
            Map.entry(Sensor.RayMode.FAN, "In a fan over the angle"),
            Map.entry(Sensor.RayMode.NONE, "No ray"),
            Map.entry(Sensor.RayEnd.AIM, "At the aim point"),
            Map.entry(Sensor.RayEnd.DISTANCE, "At the distance"),
            Map.entry(Sensor.RayEnd.FIXED, "After a fixed length"),
            Map.entry(Sensor.RayEnd.UNLIMITED, "Never"),
            Map.entry(Sensor.ClearWhen.NOTHING_HIT, "Nothing"),
            Map.entry(Sensor.ClearWhen.TARGET_FIRST, "The target first"),
            Map.entry(Sensor.ClearWhen.TARGET_OR_NOTHING, "The target or nothing"),
            Map.entry(Sensor.ClearWhen.BEFORE_BLOCKERS, "The target, on any layer"));

    private ChoiceLabels() {}

    public static String of(Enum<?> option) {
        if (option instanceof Entity.Conceals conceals) {
            return conceals == Entity.Conceals.ALWAYS ? "Always" : "While crouching";
        }
        return RULE_OPTIONS.getOrDefault(option, Phrases.words(option));
    }
}
