package dev.sightline.world;

import dev.sightline.geometry.BoundsTree;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Some of a world's bodies in a bounding volume hierarchy. Immutable. */
final class BodyTree {
    /** After this many moved bodies, a refitted tree has grown loose enough to be worth building anew. */
    private static final int MOST_REFITTED = 32;

    final Body[] bodies;
    final BoundsTree tree;
    private final Set<Integer> refitted;

    /** The bodies come in file order, so that the tree's ties follow it. */
    BodyTree(Body[] bodies) {
        this(bodies, BoundsTree.of(bodies.length, i -> bodies[i].searchBounds(), i -> bodies[i].layer()), Set.of());
    }

    private BodyTree(Body[] bodies, BoundsTree tree, Set<Integer> refitted) {
        this.bodies = bodies;
        this.tree = tree;
        this.refitted = refitted;
    }

    /** This very tree if nothing changed, a refit if little did, and otherwise a new one. */
    BodyTree updated(Body[] now) {
        if (Arrays.equals(bodies, now)) {
            return this;
        }
        if (now.length != bodies.length) {
            return new BodyTree(now);
        }
        Set<Integer> moved = new HashSet<>(refitted);
        IntStream.range(0, now.length)
                .filter(i -> !now[i].equals(bodies[i]))
                .limit(MOST_REFITTED + 1)
                .forEach(moved::add);
        return moved.size() > MOST_REFITTED
                ? new BodyTree(now)
                : new BodyTree(now, tree.refitted(i -> now[i].searchBounds(), i -> now[i].layer()), moved);
    }
}
