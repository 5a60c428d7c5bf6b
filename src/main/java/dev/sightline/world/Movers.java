package dev.sightline.world;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The active entities that a tick can change, numbered in file order, so that a tick's arrays need hold only them. */
final class Movers {
    final int[] entities;

    /** The places, each carrier before what it carries. */
    final int[] parentsFirst;

    /** The place of each one's parent, or -1 if that does not move. */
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

    /** The entity's place among the movers, or -1. */
    int placeOf(int entity) {
        return places[entity];
    }
}
