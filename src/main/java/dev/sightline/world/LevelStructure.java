package dev.sightline.world;

import static java.util.Objects.requireNonNull;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hierarchy;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The structure of a level: its hierarchy, and which entities are active, dynamic, driven by an agent or actors. Most
 * edits change none of this, so the edited level shares the instance. Immutable.
 */
final class LevelStructure {
    private static final List<Field<Entity, ?>> STRUCTURAL_FIELDS =
            List.of(Entity.ID, Entity.PARENT, Entity.ACTIVE, Entity.APPEAR_AT, Entity.VANISH_AT);

    /** The components whose entities are listed, so that nobody need search the level for them. */
    private static final List<Field<Entity, ?>> LISTED_COMPONENTS = List.of(
            Entity.HEARING,
            Entity.NOISES,
            Entity.LIGHT,
            Entity.CONCEALS,
            Entity.DOOR,
            Entity.NAV_LINK,
            Entity.NAV_OBSTACLE,
            Entity.NAV_MESH);

    final Hierarchy hierarchy;
    final BitSet active = new BitSet();
    final BitSet dynamic = new BitSet();
    final BitSet agentDriven = new BitSet();

    /** The active entities that have an agent, a sensor or a brain. */
    final BitSet actors = new BitSet();

    private final Map<Field<Entity, ?>, int[]> activeByComponent = new HashMap<>();
    final DynamicEntities dynamicEntities;
    private final AtomicReferenceArray<int @Nullable []> subtrees;

    LevelStructure(List<Entity> entities) {
        hierarchy = new Hierarchy(entities);
        hierarchy.parentsFirst().forEach(i -> {
            Entity entity = entities.get(i);
            int parent = hierarchy.parentOf(i);
            active.set(i, entity.get(Entity.ACTIVE) && (parent < 0 || active.get(parent)));
            agentDriven.set(i, entity.has(Entity.AGENT) || (parent >= 0 && agentDriven.get(parent)));
            dynamic.set(
                    i,
                    agentDriven.get(i)
                            || entity.isTimed()
                            || entity.has(Entity.DOOR)
                            || (parent >= 0 && dynamic.get(parent)));
            actors.set(i, active.get(i) && isActor(entity));
        });
        dynamicEntities = new DynamicEntities(entities, hierarchy, i -> dynamic.get(i) && active.get(i));
        for (Field<Entity, ?> component : LISTED_COMPONENTS) {
            activeByComponent.put(
                    component,
                    active.stream().filter(i -> entities.get(i).has(component)).toArray());
        }
        subtrees = new AtomicReferenceArray<>(entities.size());
    }

    private static boolean isActor(Entity entity) {
        return entity.has(Entity.AGENT) || !entity.sensors().isEmpty() || entity.hasBrain();
    }

    /** Whether replacing one entity with the other leaves the structure unchanged. */
    static boolean isUnchangedBy(Entity before, Entity after) {
        return before.has(Entity.AGENT) == after.has(Entity.AGENT)
                && isActor(before) == isActor(after)
                && LISTED_COMPONENTS.stream().allMatch(component -> before.has(component) == after.has(component))
                && fieldsEqual(before, after, STRUCTURAL_FIELDS);
    }

    static boolean fieldsEqual(Entity a, Entity b, List<Field<Entity, ?>> fields) {
        return a.equals(b)
                || fields.stream().allMatch(field -> a.getIfSet(field).equals(b.getIfSet(field)));
    }

    /** Whether the entity is active, and no tick changes it. */
    boolean isStatic(int entity) {
        return active.get(entity) && !dynamic.get(entity);
    }

    int[] activeWith(Field<Entity, ?> component) {
        return requireNonNull(activeByComponent.get(component), component.key());
    }

    int[] subtreeOf(int entity) {
        int[] subtree = subtrees.get(entity);
        if (subtree == null) {
            subtree = hierarchy.subtree(entity).sorted().toArray();
            subtrees.set(entity, subtree);
        }
        return subtree;
    }
}
