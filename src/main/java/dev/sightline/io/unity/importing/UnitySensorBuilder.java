package dev.sightline.io.unity.importing;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.scripts.RuleKeys;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Schema;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Adds the sensor for one sight rule to its observer's entity, and the rule's awareness to its owner's. */
final class UnitySensorBuilder {
    private static final String AWARENESS = Entity.AWARENESS.key() + "/";

    private final ImportedScript script;
    private final SensorReading reading;
    private final GameObject owner;
    private final String id;
    private final String path;
    private Sensor sensor;

    UnitySensorBuilder(ImportedScript script, SensorReading reading, GameObject owner) {
        this.script = script;
        this.reading = reading;
        this.owner = owner;
        id = script.idOf(reading.observer());
        List<Sensor> others = entity(id).sensors();
        sensor = reading.sensor()
                .with(
                        Sensor.ID,
                        Phrases.uniqueName(
                                script.name(),
                                name -> others.stream()
                                        .anyMatch(other -> other.id().equals(name))));
        path = Entity.SENSORS.key() + "/" + PropertyPaths.segment(sensor, 0) + "/";
    }

    void add(UnityLayers layers, UnityColliderConverter colliders, Optional<String> whyNobody) {
        sensor = reading.observer().equals(owner) ? sensor : sensor.with(Sensor.OWNER, script.idOf(owner));
        reading.masks().forEach((field, bits) -> sensor = sensor.with(field, layers.mask(bits)));
        Sensor.SCHEMA.fields().forEach(field -> setEntities(field, colliders));
        sensor = script.withinRange(sensor, id, path);
        narrowFrustum();
        linkValues(Sensor.SCHEMA, id, path);
        sensor.getIfSet(Sensor.TRIGGER_VOLUMES)
                .orElse(List.of())
                .forEach(volume -> colliders
                        .componentOf(volume)
                        .ifPresent(collider -> script.builder().links.putTriggerVolume(volume, collider)));
        script.builder()
                .update(
                        id,
                        entity -> entity.with(
                                Entity.SENSORS,
                                Stream.concat(entity.sensors().stream(), Stream.of(sensor))
                                        .toList()));
        reading.awareness().ifPresent(this::addAwareness);
        script.markGuardMovable(reading.observer());
        reading.objects().getOrDefault(Sensor.EYE_ENTITY, List.of()).forEach(script::markGuardMovable);
        addNotes(whyNobody);
    }

    @SuppressWarnings("unchecked") // A field that refers to entities holds a list of ids, or else one id.
    private void setEntities(Field<Sensor, ?> field, UnityColliderConverter colliders) {
        if (!reading.objects().containsKey(field) && !reading.colliders().containsKey(field)) {
            return;
        }
        Set<String> ids = new LinkedHashSet<>();
        reading.objects().getOrDefault(field, List.of()).forEach(object -> ids.add(script.idOf(object)));
        for (UnityObject collider : reading.colliders().getOrDefault(field, List.of())) {
            colliders.idOf(collider).ifPresentOrElse(ids::add, () -> noteMissing(field, collider));
        }
        if (field.type() instanceof ValueType.ListOf) {
            sensor = sensor.with((Field<Sensor, List<String>>) field, List.copyOf(ids));
        } else if (!ids.isEmpty()) {
            sensor = sensor.with((Field<Sensor, String>) field, ids.iterator().next());
        }
    }

    private void noteMissing(Field<Sensor, ?> field, UnityObject collider) {
        // A collider that was only to be left out of the target is not missed.
        if (!field.equals(Sensor.EXCLUDED_COLLIDERS)) {
            String name = script.instance()
                    .scene()
                    .ownerOf(collider)
                    .map(object -> " of " + Phrases.quote(object.name()))
                    .orElse("");
            script.note(
                    ImportNote.Kind.UNKNOWN,
                    "Its rule needs the " + collider.document().typeName() + name
                            + ", which was not imported, so it does not see as the game does. Give that object a collider, and add it to the sensor's "
                            + Phrases.quote(field.label()) + ".",
                    id,
                    path + field.key());
        }
    }

    private void narrowFrustum() {
        if (sensor.conflict()
                .filter(error -> error.field().equals(Sensor.ASPECT_MODE))
                .isPresent()) {
            sensor = sensor.with(Sensor.ASPECT, Numbers.round(179 / sensor.get(Sensor.FOV), 4));
            script.note(
                    ImportNote.Kind.GUESSED,
                    "It would be 180° wide or more, so its aspect came in as "
                            + Numbers.exact(sensor.get(Sensor.ASPECT)) + ".",
                    id,
                    path + Sensor.ASPECT.key());
        }
    }

    private void linkValues(Schema<?> schema, String entityId, String prefix) {
        for (Field<?, ?> field : schema.fields()) {
            ValueSource source = reading.sources().get(field);
            if (source != null) {
                script.link(entityId, prefix + field.key(), source);
            }
        }
    }

    private void addAwareness(Awareness read) {
        String ownerId = script.idOf(owner);
        Awareness awareness = script.withinRange(read, ownerId, AWARENESS);
        if (awareness.conflict().isPresent()) {
            awareness = awareness.with(Awareness.SUSPICIOUS_AT, awareness.get(Awareness.ALERT_AT));
        }
        Optional<Awareness> earlier = entity(ownerId).getIfSet(Entity.AWARENESS);
        if (earlier.isEmpty()) {
            script.builder().put(entity(ownerId).with(Entity.AWARENESS, awareness));
            linkValues(Awareness.SCHEMA, ownerId, AWARENESS);
        } else if (!earlier.get().equals(awareness)) {
            script.note(
                    ImportNote.Kind.LEFT_OUT,
                    "Its timer and memory were left out, because another rule of the same guard gave other values first.",
                    ownerId,
                    Entity.AWARENESS.key());
        }
    }

    private void addNotes(Optional<String> whyNobody) {
        for (RulePart part : reading.parts()) {
            if (part.kind() == RulePart.Kind.MEMORY) {
                script.notes().add(script, part, script.idOf(owner), List.of(Entity.AWARENESS.key()));
            } else {
                List<String> paths = RuleKeys.settingsOf(part.kind()).stream()
                        .map(setting -> path + setting.key())
                        .toList();
                // No setting can hold a part that has none, so only switching the sensor off mends it.
                script.notes().add(script, part, id, paths.isEmpty() ? List.of(path + Sensor.ENABLED.key()) : paths);
            }
        }
        whyNobody.ifPresent(reason -> script.note(
                ImportNote.Kind.UNKNOWN,
                "It looks for nobody: " + reason + ".",
                id,
                path + Sensor.TARGETS.key(),
                path + Sensor.TARGET_MASK.key()));
        if (!reading.observer().selfAndAncestors().allMatch(GameObject::isActive)) {
            script.note(
                    ImportNote.Kind.INFORMATION,
                    "It is on an inactive object, so it sees nothing until you make that active.",
                    id);
        }
    }

    private Entity entity(String entityId) {
        return requireNonNull(script.builder().entities.get(entityId));
    }
}
