package dev.sightline.world;

import dev.sightline.geometry.AabbFilter;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** A broad-phase query for the static and dynamic bodies in a region. It does not allocate. Not thread-safe. */
public final class BodyQuery {
    private final IntPredicate itemTest = this::testItem;
    private Body[] bodies = new Body[0];
    private Predicate<Body> bodyTest = body -> true;

    /**
     * Whether the predicate holds for any body on the mask whose bounds the filter accepts. Bodies are tested in no
     * particular order until one matches, and may include near misses.
     */
    public boolean anyMatch(World world, AabbFilter filter, int mask, Predicate<Body> predicate) {
        bodyTest = predicate;
        return anyMatch(world.level().staticIndex(), filter, mask) || anyMatch(world.dynamicIndex(), filter, mask);
    }

    private boolean anyMatch(BodyIndex index, AabbFilter filter, int mask) {
        bodies = index.bodies;
        return index.bvh.anyMatch(filter, mask, itemTest);
    }

    private boolean testItem(int item) {
        return bodyTest.test(bodies[item]);
    }
}
