package dev.sightline.world;

import dev.sightline.geometry.BoundsFilter;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** A broad-phase query for the static and dynamic bodies in a region. It does not allocate. Not thread-safe. */
public final class Gatherer {
    private final IntPredicate offerBody = this::offer;
    private Body[] bodies = new Body[0];
    private Predicate<Body> taker = body -> true;

    /**
     * Whether the predicate holds for any body on the mask whose bounds the filter accepts. Bodies are tested in no
     * particular order until one matches, and may include near misses.
     */
    public boolean any(World world, BoundsFilter filter, int mask, Predicate<Body> take) {
        taker = take;
        return any(world.level().fixed(), filter, mask) || any(world.moving(), filter, mask);
    }

    private boolean any(BodyTree tree, BoundsFilter filter, int mask) {
        bodies = tree.bodies;
        return tree.tree.any(filter, mask, offerBody);
    }

    private boolean offer(int item) {
        return taker.test(bodies[item]);
    }
}
