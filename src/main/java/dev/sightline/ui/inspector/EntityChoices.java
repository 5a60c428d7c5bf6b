package dev.sightline.ui.inspector;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.model.FieldBinding;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The entities that a field can name, in the order in which to offer them. An imported level has thousands, and every
 * guard's eye has the same name, so the likely ones come first and a part is shown with the guard that it belongs to.
 */
final class EntityChoices {
    private static final List<Field<?, ?>> GUARD_PARTS =
            List.of(Sensor.EYE_ENTITY, Sensor.PIVOT_ENTITY, Sensor.TRIGGER_VOLUMES);
    private static final List<Field<?, ?>> TARGET_PARTS = List.of(Sensor.AIM_ENTITIES, Sensor.EXCLUDED_COLLIDERS);
    private static final List<Field<?, ?>> COLLIDERS = List.of(Sensor.TRIGGER_VOLUMES, Sensor.EXCLUDED_COLLIDERS);

    private final Field<?, ?> field;
    private final Scene scene;
    private final List<Entity> entities;
    private final Hierarchy hierarchy;
    private final Optional<Sensor> sensor;

    EntityChoices(FieldBinding<?, ?> binding) {
        field = binding.field();
        scene = binding.document().scene();
        entities = List.copyOf(scene.entities());
        hierarchy = new Hierarchy(entities);
        sensor = binding.ref().firstIn(scene).filter(Sensor.class::isInstance).map(Sensor.class::cast);
    }

    static boolean namesAPart(Field<?, ?> field) {
        return GUARD_PARTS.contains(field) || TARGET_PARTS.contains(field);
    }

    /** What an absent list means. */
    static String whenAbsent(Field<?, ?> field) {
        return field.equals(Sensor.AIM_ENTITIES) ? "The whole target" : namesAPart(field) ? "None" : "Any on the mask";
    }

    /** What an empty list means. Removing the last entity that it named leaves one. */
    static String whenEmpty(Field<?, ?> field) {
        return namesAPart(field) ? whenAbsent(field) : "Nobody";
    }

    /** The entities' ids and labels, the likeliest first. */
    Map<String, String> labelsById() {
        Set<Integer> likely = likely();
        Map<String, String> labels = new LinkedHashMap<>();
        IntStream.range(0, entities.size())
                .filter(i -> !COLLIDERS.contains(field) || entities.get(i).has(Entity.COLLIDER))
                .boxed()
                .sorted(Comparator.comparing(i -> !likely.contains(i)))
                .forEach(i -> labels.put(entities.get(i).id(), label(i, likely.contains(i))));
        return labels;
    }

    private String label(int entity, boolean isLikely) {
        int parent = hierarchy.parentOf(entity);
        return entities.get(entity).name()
                + (namesAPart(field) && !isLikely && parent >= 0
                        ? " (" + entities.get(parent).name() + ")"
                        : "");
    }

    /** The parts of this guard or of its targets. For other fields it is the agents, since a target is seldom a wall. */
    private Set<Integer> likely() {
        return IntStream.range(0, entities.size())
                .filter(this::isLikelyRoot)
                .flatMap(root -> namesAPart(field)
                        ? hierarchy.subtree(GUARD_PARTS.contains(field) ? guardOf(root) : root)
                        : IntStream.of(root))
                .boxed()
                .collect(Collectors.toSet());
    }

    @SuppressWarnings("ReferenceEquality") // Other guards can have sensors that are equal to this one.
    private boolean isLikelyRoot(int index) {
        Entity entity = entities.get(index);
        if (GUARD_PARTS.contains(field)) {
            return entity.sensors().stream().anyMatch(own -> own == sensor.orElse(null));
        }
        if (TARGET_PARTS.contains(field) && sensor.isPresent()) {
            return sensor.get()
                    .getIfSet(Sensor.TARGETS)
                    .map(ids -> ids.contains(entity.id()))
                    .orElseGet(() -> sensor.get().get(Sensor.TARGET_MASK).contains(scene.layerOf(entity)));
        }
        return entity.has(Entity.AGENT);
    }

    private int guardOf(int observer) {
        return sensor.flatMap(own -> own.getIfSet(Sensor.OWNER))
                .map(hierarchy::indexOf)
                .filter(owner -> owner >= 0)
                .orElse(observer);
    }
}
