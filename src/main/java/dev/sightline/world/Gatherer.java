package dev.sightline.world;

import dev.sightline.geometry.BoundsFilter;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Finds the bodies in a part of a world, without allocating. One thread owns it. */
public final class Gatherer {
    private final IntPredicate offerBody = this::offer;
    private Body[] bodies = new Body[0];
    private Predicate<Body> taker = body -> true;

    /** Offers, in no set order, the bodies on a mask that the filter accepts and some near misses, until one is taken. */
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
