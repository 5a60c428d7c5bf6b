package dev.sightline.edit;

import static java.util.Objects.requireNonNull;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds, copies and removes entities. */
public final class EntityEdits {
    private static final Set<TextKind> REFERENCES = Set.of(TextKind.ENTITY, TextKind.LOOSE_ENTITY);

    /** The lists in which a rule names parts of its targets. One list serves every target that the sensor has. */
    private static final List<Field<Sensor, List<String>>> TARGET_PARTS =
            List.of(Sensor.AIM_ENTITIES, Sensor.EXCLUDED_COLLIDERS);

    private EntityEdits() {}

    public static String unusedId(Scene scene, String wanted) {
        return Phrases.uniqueName(wanted, idsOf(scene.entities())::contains);
    }

    private static Set<String> idsOf(List<Entity> entities) {
        return entities.stream().map(Entity::id).collect(Collectors.toCollection(HashSet::new));
    }

    public static Scene add(Scene scene, List<Entity> entities) {
        if (scene.entities().size() + entities.size() > Scene.MAX_ENTITIES) {
            throw new EditException("A scene holds at most " + Numbers.exact(Scene.MAX_ENTITIES) + " entities.");
        }
        return scene.withEntities(
                Stream.concat(scene.entities().stream(), entities.stream()).toList());
    }

    /** The ids of the entities that an edit appended, leaving out those whose parent it also appended. */
    public static List<String> addedRoots(Scene before, Scene after) {
        List<Entity> added = after.entities()
                .subList(before.entities().size(), after.entities().size());
        Set<String> ids = idsOf(added);
        return added.stream()
                .filter(entity ->
                        entity.getIfSet(Entity.PARENT).filter(ids::contains).isEmpty())
                .map(Entity::id)
                .toList();
    }

    /** Adds a copy of each entity and its descendants. */
    public static Scene duplicate(Scene scene, Collection<String> ids) {
        return addCopies(scene, subtreesOf(scene, ids));
    }

    /**
     * Adds copies with unused ids and names. References between the originals become references between the copies.
     * A rule that names a part of a copied target, such as its head, then names that part of both.
     */
    static Scene addCopies(Scene scene, List<Entity> originals) {
        UniqueNames names = new UniqueNames(
                scene.entities().stream().map(Entity::name).collect(Collectors.toCollection(HashSet::new)));
        Map<String, String> renamed = idsOfCopies(scene, originals);
        List<Entity> copies = new ArrayList<>();
        for (Entity entity : originals) {
            Entity copy = PartWalker.mapText(entity, REFERENCES, other -> renamed.getOrDefault(other, other))
                    .with(Entity.ID, requireNonNull(renamed.get(entity.id())));
            boolean isRoot =
                    entity.getIfSet(Entity.PARENT).filter(renamed::containsKey).isEmpty();
            copies.add(isRoot && entity.has(Entity.NAME) ? copy.with(Entity.NAME, names.claim(entity.name())) : copy);
        }
        Map<String, String> counterparts = new HashMap<>(renamed);
        renamed.forEach((original, copy) -> counterparts.putIfAbsent(copy, original));
        return mapSensorsAndPresets(add(scene, copies), sensor -> withCounterparts(sensor, counterparts));
    }

    /** The id that {@link #addCopies} gives to the copy of each original, by the original's id. */
    static Map<String, String> idsOfCopies(Scene scene, List<Entity> originals) {
        UniqueNames ids = new UniqueNames(idsOf(scene.entities()));
        Map<String, String> renamed = new HashMap<>();
        originals.forEach(entity -> renamed.put(entity.id(), ids.claim(entity.id())));
        return renamed;
    }

    /** Adds the counterpart of each part that is listed: the copy of an original, or the original of a copy. */
    private static Sensor withCounterparts(Sensor sensor, Map<String, String> counterparts) {
        Sensor extended = sensor;
        for (Field<Sensor, List<String>> field : TARGET_PARTS) {
            if (sensor.hasOwn(field)) {
                extended = extended.with(
                        field,
                        sensor.get(field).stream()
                                .flatMap(id -> Stream.of(id, counterparts.getOrDefault(id, id)))
                                .distinct()
                                .toList());
            }
        }
        return extended;
    }

    private static Scene mapSensorsAndPresets(Scene scene, UnaryOperator<Sensor> change) {
        Scene mapped = scene.mapSensors(change);
        return scene.has(Scene.PRESETS)
                ? Presets.link(mapped.with(
                        Scene.PRESETS,
                        scene.get(Scene.PRESETS).stream().map(change).toList()))
                : mapped;
    }

    /**
     * Makes names unique by appending a number. It keeps a counter for each stem, so that naming thousands of copies
     * does not take quadratic time.
     */
    private static final class UniqueNames {
        private final Set<String> taken;
        private final Map<String, Integer> numbers = new HashMap<>();

        UniqueNames(Set<String> taken) {
            this.taken = taken;
        }

        String claim(String wanted) {
            String stem = wanted.replaceFirst("(?<=.) \\d+$", "");
            String name = wanted;
            while (!taken.add(name)) {
                name = stem + " " + (1 + numbers.merge(stem, 1, Integer::sum));
            }
            return name;
        }
    }

    /** Removes entities with their descendants, and clears the references to them in sensors and presets. */
    public static Scene remove(Scene scene, Collection<String> ids) {
        Set<String> removedIds = idsOf(subtreesOf(scene, ids));
        List<Entity> entities = scene.entities().stream()
                .filter(entity -> !removedIds.contains(entity.id()))
                .toList();

        return removedIds.isEmpty()
                ? scene
                : mapSensorsAndPresets(
                        scene.withEntities(entities),
                        sensor -> PartWalker.removeText(sensor, REFERENCES, removedIds::contains));
    }

    /** The entities with their descendants, in file order. */
    static List<Entity> subtreesOf(Scene scene, Collection<String> ids) {
        List<Entity> entities = List.copyOf(scene.entities());
        Hierarchy hierarchy = new Hierarchy(entities);
        return ids.stream()
                .mapToInt(hierarchy::indexOf)
                .filter(index -> index >= 0)
                .flatMap(hierarchy::subtree)
                .distinct()
                .sorted()
                .mapToObj(entities::get)
                .toList();
    }
}
