package dev.sightline.edit;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Parts;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType.Meaning;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.pcollections.PVector;

/** Adds, copies and removes entities. */
public final class EntityEdits {
    private EntityEdits() {}

    public static String unusedId(Scene scene, String wanted) {
        Set<String> ids = scene.entities().stream().map(Entity::id).collect(Collectors.toSet());
        return Phrases.unused(wanted, ids::contains);
    }

    public static Scene add(Scene scene, List<Entity> entities) {
        if (scene.entities().size() + entities.size() > Scene.MAX_ENTITIES) {
            throw new EditRefusal("A scene holds at most " + Numbers.exact(Scene.MAX_ENTITIES) + " entities.");
        }
        return scene.with(Scene.ENTITIES, Place.shared(scene.entities()).plusAll(entities));
    }

    /** The id that a copy of this entity will have. */
    public static String copyId(Scene scene, String id) {
        return unusedId(scene, withoutNumber(id));
    }

    private static String withoutNumber(String name) {
        return name.replaceFirst("(?<=.) \\d+$", "");
    }

    /** Adds a copy of an entity and its descendants, whose references among themselves lead to the copies. */
    public static Scene duplicate(Scene scene, String id) {
        Set<String> ids = scene.entities().stream().map(Entity::id).collect(Collectors.toCollection(HashSet::new));
        Set<String> names = scene.entities().stream().map(Entity::name).collect(Collectors.toSet());
        List<Entity> family = familyOf(scene, id);
        Map<String, String> renamed = new HashMap<>();
        for (Entity entity : family) {
            String copy = Phrases.unused(withoutNumber(entity.id()), ids::contains);
            ids.add(copy);
            renamed.put(entity.id(), copy);
        }
        return add(
                scene,
                family.stream()
                        .map(entity -> {
                            Entity copy = Parts.mapText(
                                            entity,
                                            EnumSet.of(Meaning.ENTITY, Meaning.LOOSE_ENTITY),
                                            other -> renamed.getOrDefault(other, other))
                                    .with(Entity.ID, renamed.getOrDefault(entity.id(), id));
                            return entity.id().equals(id) && entity.has(Entity.NAME)
                                    ? copy.with(
                                            Entity.NAME, Phrases.unused(withoutNumber(entity.name()), names::contains))
                                    : copy;
                        })
                        .toList());
    }

    /** Removes an entity with its descendants, and what other sensors say about them. */
    public static Scene remove(Scene scene, String id) {
        Set<String> gone = familyOf(scene, id).stream().map(Entity::id).collect(Collectors.toSet());
        List<Entity> before = List.copyOf(scene.entities());
        PVector<Entity> entities = Place.shared(scene.entities());
        for (int i = before.size() - 1; i >= 0; i--) {
            Entity entity = before.get(i);
            List<Sensor> sensors = entity.sensors().stream()
                    .map(sensor -> forget(sensor, gone))
                    .toList();
            if (gone.contains(entity.id())) {
                entities = entities.minus(i);
            } else if (!sensors.equals(entity.sensors())) {
                entities = entities.with(i, entity.with(Entity.SENSORS, sensors));
            }
        }
        return scene.with(Scene.ENTITIES, entities);
    }

    private static Sensor forget(Sensor sensor, Set<String> gone) {
        Sensor unowned =
                sensor.written(Sensor.OWNER).filter(gone::contains).isPresent() ? sensor.without(Sensor.OWNER) : sensor;
        return sensor.written(Sensor.TARGETS)
                .map(ids -> unowned.with(
                        Sensor.TARGETS,
                        ids.stream().filter(id -> !gone.contains(id)).toList()))
                .orElse(unowned);
    }

    private static List<Entity> familyOf(Scene scene, String id) {
        List<Entity> entities = List.copyOf(scene.entities());
        Hierarchy hierarchy = new Hierarchy(entities);
        return hierarchy.indexOf(id) < 0
                ? List.of()
                : hierarchy
                        .family(hierarchy.indexOf(id))
                        .mapToObj(entities::get)
                        .toList();
    }
}
