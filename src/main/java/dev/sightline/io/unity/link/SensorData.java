package dev.sightline.io.unity.link;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.ScriptInstance;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Writes one sight rule as the package reads it. */
final class SensorData {
    /** A watcher looks on every tick, is turned by the game itself, and has no awareness meter. */
    private static final Set<Field<Sensor, ?>> NOT_OF_A_WATCHER = Set.of(
            Sensor.ID,
            Sensor.PRESET,
            Sensor.PHASE,
            Sensor.SWEEP,
            Sensor.SWEEP_PERIOD,
            Sensor.GAIN,
            Sensor.GAIN_FAR,
            Sensor.GAIN_EDGE,
            Sensor.FALLOFF);

    private static final Set<RulePart.Kind> NOT_OF_A_LOOK = Set.of(RulePart.Kind.TIMER, RulePart.Kind.MEMORY);

    private final SensorReading reading;
    private final GameObject owner;
    private final Locators locators;
    private final Bindings bindings;
    private final TargetSelector selector;

    SensorData(ScriptInstance script, SensorReading reading, GameObject owner) {
        this.reading = reading;
        this.owner = owner;
        locators = new Locators(script, reading.runtime());
        bindings = new Bindings(reading, locators);
        selector = new TargetSelector(reading, locators, owner);
    }

    JsonObject toJson() {
        JsonObject json = new JsonObject();
        json.add("observer", locators.object(reading.observer()));
        json.add("owner", Locators.path(locators.script().owner(), owner));
        json.add("targets", selector.choose());
        addSettings(json);
        JsonObject ofGuard = new JsonObject();
        for (Field<Sensor, String> field : List.of(Sensor.EYE_ENTITY, Sensor.PIVOT_ENTITY)) {
            reading.objects().getOrDefault(field, List.of()).stream()
                    .findFirst()
                    .filter(object -> field.appliesTo(reading.sensor()))
                    .ifPresent(object -> ofGuard.add(field.key(), locators.object(object)));
        }
        json.add("guardParts", ofGuard);
        json.add(
                "triggerVolumes",
                array(collidersOf(Sensor.TRIGGER_VOLUMES)
                        .map(collider -> locators.component(locators.object(locators.ownerOf(collider)), collider))));
        json.add("aimEntities", targetParts(Sensor.AIM_ENTITIES));
        json.add("excludedColliders", targetParts(Sensor.EXCLUDED_COLLIDERS));
        reading.runtime().verdict().ifPresent(field -> json.add("verdict", locators.field(field)));
        json.add("assumed", bindings.assumed);
        json.add(
                "notes",
                Locators.strings(Stream.of(doubts(), bindings.notes, selector.notes)
                        .flatMap(List::stream)
                        .distinct()
                        .toList()));
        return json;
    }

    /** A bound setting's value is left out, so that guards which differ only in their fields share one entry. */
    private void addSettings(JsonObject json) {
        JsonObject fixed = new JsonObject();
        JsonObject bound = new JsonObject();
        for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
            if (NOT_OF_A_WATCHER.contains(field)
                    || !(field.equals(Sensor.TARGET_MASK) ? selector.isByMask() : field.appliesTo(reading.sensor()))) {
                continue;
            }
            bindings.of(field)
                    .ifPresentOrElse(
                            binding -> bound.add(field.key(), binding),
                            () -> valueOf(field).ifPresent(value -> fixed.add(field.key(), value)));
        }
        if (bound.has(Sensor.TARGET_MASK.key())) {
            // The package turns this mask into a list of targets, so the recorded sensor has no such setting.
            bound.getAsJsonObject(Sensor.TARGET_MASK.key()).addProperty("tunable", false);
        }
        json.add("settings", fixed);
        json.add("bindings", bound);
    }

    private Optional<JsonElement> valueOf(Field<Sensor, ?> field) {
        Integer mask = reading.masks().get(field);
        if (mask != null) {
            return Optional.of(new JsonPrimitive(mask));
        }
        return reading.sensor().getIfSet(field).map(value -> {
            if (value instanceof Double number && field.type() instanceof ValueType.Real real) {
                return new JsonPrimitive(real.range().clamp(Double.isNaN(number) ? 0 : number, 0.001));
            }
            if (value instanceof Vec3 vector) {
                return array(DoubleStream.of(vector.x(), vector.y(), vector.z()).mapToObj(JsonPrimitive::new));
            }
            if (value instanceof Enum<?> option) {
                return new JsonPrimitive(ValueType.Choice.keyword(option));
            }
            return value instanceof Boolean flag ? new JsonPrimitive(flag) : new JsonPrimitive((Number) value);
        });
    }

    private Stream<UnityObject> collidersOf(Field<Sensor, ?> field) {
        return reading.colliders().getOrDefault(field, List.of()).stream();
    }

    /** Parts of the targets, each by its path from the target that it belongs to. */
    private JsonArray targetParts(Field<Sensor, ?> field) {
        if (!field.appliesTo(reading.sensor())) {
            return new JsonArray();
        }
        return array(Stream.concat(
                        reading.objects().getOrDefault(field, List.of()).stream()
                                .flatMap(this::pathFromTarget),
                        collidersOf(field)
                                .flatMap(collider -> pathFromTarget(locators.ownerOf(collider))
                                        .map(path -> locators.component(path, collider))))
                .distinct());
    }

    private Stream<JsonObject> pathFromTarget(GameObject part) {
        int mask = selector.isByMask() ? reading.masks().getOrDefault(Sensor.TARGET_MASK, 0) : 0;
        return part.selfAndAncestors()
                .filter(object -> selector.targets().contains(object) || (mask >> object.layer() & 1) != 0)
                .map(target -> Locators.path(target, part));
    }

    private List<String> doubts() {
        return reading.parts().stream()
                .filter(part -> !part.remark().isEmpty() && !NOT_OF_A_LOOK.contains(part.kind()))
                .map(part -> "The reading of its C# has a doubt: " + part.remark())
                .toList();
    }

    private static JsonArray array(Stream<? extends JsonElement> elements) {
        JsonArray array = new JsonArray();
        elements.forEachOrdered(array::add);
        return array;
    }
}
