package dev.sightline.world;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.RayIndex;
import dev.sightline.geometry.ShapeTable;
import dev.sightline.geometry.UniformGrid;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A spatial index over the static or the dynamic bodies of a world. Overlap queries use a BVH. Ray casts use the same
 * BVH, or a uniform grid for static bodies where that is quicker. Immutable.
 */
final class BodyIndex {
    /** Once more bodies than this have moved, a refitted BVH is loose enough to be worth rebuilding. */
    static final int MAX_REFITTED = 32;

    final Body[] bodies;
    final Bvh bvh;
    final RayIndex rayIndex;
    private final @Nullable ShapeTable shapeTable;
    private final Set<Integer> refitted;

    private BodyIndex(
            Body[] bodies, Bvh bvh, RayIndex rayIndex, @Nullable ShapeTable shapeTable, Set<Integer> refitted) {
        this.bodies = bodies;
        this.bvh = bvh;
        this.rayIndex = rayIndex;
        this.shapeTable = shapeTable;
        this.refitted = refitted;
    }

    /**
     * Indexes bodies that last for one tick. They must be in file order, so that ties between hits follow it. One that is
     * not present keeps its place in the BVH but is on no layer, so that a door can open without a rebuild.
     */
    static BodyIndex ofDynamic(Body[] bodies, IntPredicate isPresent) {
        Bvh bvh = Bvh.of(bodies.length, i -> bodies[i].searchBounds(), i -> layerOf(bodies[i], isPresent));
        return new BodyIndex(bodies, bvh, bvh, null, Set.of());
    }

    private static int layerOf(Body body, IntPredicate isPresent) {
        return isPresent.test(body.entity()) ? body.layer() : 0;
    }

    /** Indexes static bodies, which must be in file order. */
    static BodyIndex ofStatic(Body[] bodies) {
        Bvh bvh = ofDynamic(bodies, entity -> true).bvh;
        Optional<UniformGrid> grid = UniformGrid.of(bodies.length, i -> bodies[i].bounds(), i -> bodies[i].layer());
        return new BodyIndex(
                bodies,
                bvh,
                grid.isPresent() ? grid.get() : bodies.length == 1 ? RayIndex.SINGLE : bvh,
                ShapeTable.of(bodies.length, i -> bodies[i].shape(), i -> bodies[i].layer()),
                Set.of());
    }

    /** How far along the ray one body is touched, if it is on the mask. */
    double cast(int item, Ray ray, double limit, int mask) {
        if (shapeTable != null) {
            return shapeTable.cast(item, ray, limit, mask);
        }
        return (bodies[item].layer() & mask) == 0
                ? Ray.MISS
                : bodies[item].shape().cast(ray, limit);
    }

    /** An index of the same number of dynamic bodies, made by refitting this BVH. */
    BodyIndex withMovedBodies(Body[] newBodies, IntPredicate isPresent) {
        Bvh refittedBvh = bvh.refitted(i -> newBodies[i].searchBounds(), i -> layerOf(newBodies[i], isPresent));
        return new BodyIndex(newBodies, refittedBvh, refittedBvh, null, Set.of());
    }

    /** Returns this index if no static body changed, a refitted copy if few did, and otherwise a rebuilt one. */
    BodyIndex updated(Body[] newBodies) {
        if (newBodies.length != bodies.length) {
            return ofStatic(newBodies);
        }
        int[] changed = IntStream.range(0, newBodies.length)
                .filter(i -> !Objects.equals(newBodies[i], bodies[i]))
                .limit(MAX_REFITTED + 1)
                .toArray();
        if (changed.length == 0) {
            return this;
        }
        Set<Integer> moved = new HashSet<>(refitted);
        Arrays.stream(changed).forEach(moved::add);
        if (moved.size() > MAX_REFITTED) {
            return ofStatic(newBodies);
        }
        Bvh refittedBvh = bvh.refitted(
                changed, i -> bodies[i].searchBounds(), i -> newBodies[i].searchBounds(), i -> newBodies[i].layer());
        return new BodyIndex(
                newBodies,
                refittedBvh,
                rayIndex instanceof UniformGrid grid
                        ? grid.updated(Arrays.stream(changed), i -> newBodies[i].bounds(), i -> newBodies[i].layer())
                        : refittedBvh,
                requireNonNull(shapeTable)
                        .updated(Arrays.stream(changed), i -> newBodies[i].shape(), i -> newBodies[i].layer()),
                moved);
    }
}
