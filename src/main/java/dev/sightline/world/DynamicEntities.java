package dev.sightline.world;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The active entities that a tick can change. Each gets a slot, numbered densely in file order, so that per-tick arrays
 * need not cover the static entities.
 */
final class DynamicEntities {
    final int[] entities;

    /** The slots, ordered so that each parent comes before its children. */
    final int[] parentsFirst;

    /** For each slot, the slot of the entity's parent, or -1 if it has no dynamic parent. */
    final int[] parentSlots;

    final boolean[] timed;
    private final int[] slots;

    DynamicEntities(List<Entity> all, Hierarchy hierarchy, IntPredicate isDynamic) {
        entities = IntStream.range(0, all.size()).filter(isDynamic).toArray();
        slots = new int[all.size()];
        Arrays.fill(slots, -1);
        timed = new boolean[entities.length];
        for (int slot = 0; slot < entities.length; slot++) {
            slots[entities[slot]] = slot;
            timed[slot] = all.get(entities[slot]).isTimed();
        }
        parentsFirst =
                hierarchy.parentsFirst().filter(isDynamic).map(this::slotOf).toArray();
        parentSlots = Arrays.stream(entities)
                .map(hierarchy::parentOf)
                .map(parent -> parent < 0 ? -1 : slots[parent])
                .toArray();
    }

    int count() {
        return entities.length;
    }

    /** The entity's slot, or -1 if it has none. */
    int slotOf(int entity) {
        return slots[entity];
    }
}
