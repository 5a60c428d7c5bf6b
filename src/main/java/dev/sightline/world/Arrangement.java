package dev.sightline.world;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Hierarchy;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The structure of a level: its hierarchy, and which entities are active, dynamic, driven by an agent or actors. Most
 * edits change none of this, so the edited level shares the instance. Immutable.
 */
final class Arrangement {
    private static final List<Field<Entity, ?>> SHAPING =
            List.of(Entity.ID, Entity.PARENT, Entity.ACTIVE, Entity.APPEAR_AT, Entity.VANISH_AT);

    final Hierarchy hierarchy;
    final BitSet active = new BitSet();
    final BitSet moving = new BitSet();
    final BitSet walking = new BitSet();

    /** The active entities that have an agent, a sensor or a brain. */
    final BitSet acting = new BitSet();

    final Movers movers;
    private final AtomicReferenceArray<int @Nullable []> families;

    Arrangement(List<Entity> entities) {
        hierarchy = new Hierarchy(entities);
        hierarchy.parentsFirst().forEach(i -> {
            Entity entity = entities.get(i);
            int parent = hierarchy.parentOf(i);
            active.set(i, entity.get(Entity.ACTIVE) && (parent < 0 || active.get(parent)));
            walking.set(i, entity.has(Entity.AGENT) || (parent >= 0 && walking.get(parent)));
            moving.set(i, walking.get(i) || entity.isTimed() || (parent >= 0 && moving.get(parent)));
            acting.set(i, active.get(i) && acts(entity));
        });
        movers = new Movers(entities, hierarchy, i -> moving.get(i) && active.get(i));
        families = new AtomicReferenceArray<>(entities.size());
    }

    private static boolean acts(Entity entity) {
        return entity.has(Entity.AGENT) || !entity.sensors().isEmpty() || entity.hasMind();
    }

    /** Whether replacing one entity with the other leaves the structure unchanged. */
    static boolean survives(Entity before, Entity after) {
        return before.has(Entity.AGENT) == after.has(Entity.AGENT)
                && acts(before) == acts(after)
                && agree(before, after, SHAPING);
    }

    static boolean agree(Entity a, Entity b, List<Field<Entity, ?>> fields) {
        return a.equals(b) || fields.stream().allMatch(field -> a.written(field).equals(b.written(field)));
    }

    /** Whether the entity is active, and no tick changes it. */
    boolean stands(int entity) {
        return active.get(entity) && !moving.get(entity);
    }

    int[] familyOf(int entity) {
        int[] family = families.get(entity);
        if (family == null) {
            family = hierarchy.family(entity).sorted().toArray();
            families.set(entity, family);
        }
        return family;
    }
}
