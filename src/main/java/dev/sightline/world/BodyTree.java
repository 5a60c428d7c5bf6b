package dev.sightline.world;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.PlanGrid;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.RayIndex;
import dev.sightline.geometry.ShapeTable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A spatial index over the static or the dynamic bodies of a world. Overlap queries use a BVH. Ray casts use the same
 * BVH, or a uniform grid for static bodies where that is quicker. Immutable.
 */
final class BodyTree {
    /** Once more bodies than this have moved, a refitted BVH is loose enough to be worth rebuilding. */
    private static final int MOST_REFITTED = 32;

    final Body[] bodies;
    final BoundsTree tree;
    final RayIndex rays;
    private final @Nullable ShapeTable table;
    private final Set<Integer> refitted;

    private BodyTree(Body[] bodies, BoundsTree tree, RayIndex rays, @Nullable ShapeTable table, Set<Integer> refitted) {
        this.bodies = bodies;
        this.tree = tree;
        this.rays = rays;
        this.table = table;
        this.refitted = refitted;
    }

    /** Indexes bodies that last for one tick. They must be in file order, so that ties between hits follow it. */
    static BodyTree moving(Body[] bodies) {
        BoundsTree tree = BoundsTree.of(bodies.length, i -> bodies[i].searchBounds(), i -> bodies[i].layer());
        return new BodyTree(bodies, tree, tree, null, Set.of());
    }

    /** Indexes static bodies, which must be in file order. */
    static BodyTree fixed(Body[] bodies) {
        BoundsTree tree = moving(bodies).tree;
        Optional<PlanGrid> grid = PlanGrid.of(bodies.length, i -> bodies[i].bounds(), i -> bodies[i].layer());
        return new BodyTree(
                bodies,
                tree,
                grid.isPresent() ? grid.get() : bodies.length == 1 ? RayIndex.SINGLE : tree,
                ShapeTable.of(bodies.length, i -> bodies[i].shape(), i -> bodies[i].layer()),
                Set.of());
    }

    /** How far along the ray one body is touched, if it is on the mask. */
    double cast(int item, Ray ray, double limit, int mask) {
        if (table != null) {
            return table.cast(item, ray, limit, mask);
        }
        return (bodies[item].layer() & mask) == 0
                ? Ray.MISS
                : bodies[item].shape().cast(ray, limit);
    }

    /** An index of the same number of dynamic bodies, made by refitting this BVH. */
    BodyTree followed(Body[] now) {
        BoundsTree loose = tree.refitted(i -> now[i].searchBounds(), i -> now[i].layer());
        return new BodyTree(now, loose, loose, null, Set.of());
    }

    /** Returns this index if no static body changed, a refitted copy if few did, and otherwise a rebuilt one. */
    BodyTree updated(Body[] now) {
        if (now.length != bodies.length) {
            return fixed(now);
        }
        int[] changed = IntStream.range(0, now.length)
                .filter(i -> !Objects.equals(now[i], bodies[i]))
                .limit(MOST_REFITTED + 1)
                .toArray();
        if (changed.length == 0) {
            return this;
        }
        Set<Integer> moved = new HashSet<>(refitted);
        Arrays.stream(changed).forEach(moved::add);
        if (moved.size() > MOST_REFITTED) {
            return fixed(now);
        }
        BoundsTree loose =
                tree.refitted(changed, i -> bodies[i].searchBounds(), i -> now[i].searchBounds(), i -> now[i].layer());
        return new BodyTree(
                now,
                loose,
                rays instanceof PlanGrid grid
                        ? grid.updated(Arrays.stream(changed), i -> now[i].bounds(), i -> now[i].layer())
                        : loose,
                requireNonNull(table).updated(Arrays.stream(changed), i -> now[i].shape(), i -> now[i].layer()),
                moved);
    }
}
