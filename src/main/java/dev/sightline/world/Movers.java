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
final class Movers {
    final int[] entities;

    /** The slots, ordered so that each parent comes before its children. */
    final int[] parentsFirst;

    /** For each slot, the slot of the entity's parent, or -1 if it has no dynamic parent. */
    final int[] carriers;

    final boolean[] timed;
    private final int[] places;

    Movers(List<Entity> all, Hierarchy hierarchy, IntPredicate isMover) {
        entities = IntStream.range(0, all.size()).filter(isMover).toArray();
        places = new int[all.size()];
        Arrays.fill(places, -1);
        timed = new boolean[entities.length];
        for (int place = 0; place < entities.length; place++) {
            places[entities[place]] = place;
            timed[place] = all.get(entities[place]).isTimed();
        }
        parentsFirst =
                hierarchy.parentsFirst().filter(isMover).map(this::placeOf).toArray();
        carriers = Arrays.stream(entities)
                .map(hierarchy::parentOf)
                .map(parent -> parent < 0 ? -1 : places[parent])
                .toArray();
    }

    int count() {
        return entities.length;
    }

    /** The entity's slot, or -1 if it has none. */
    int placeOf(int entity) {
        return places[entity];
    }
}
