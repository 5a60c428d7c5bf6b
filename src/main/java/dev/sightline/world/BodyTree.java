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

/** Some of a world's bodies in a bounding volume hierarchy, and for rays in a grid too where that is quicker. Immutable. */
final class BodyTree {
    /** After this many moved bodies, a refitted tree has grown loose enough to be worth building anew. */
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

    /** For bodies that last one tick. They come in file order, so that the tree's ties follow it. */
    static BodyTree moving(Body[] bodies) {
        BoundsTree tree = BoundsTree.of(bodies.length, i -> bodies[i].searchBounds(), i -> bodies[i].layer());
        return new BodyTree(bodies, tree, tree, null, Set.of());
    }

    /** For bodies that stay, in file order. */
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

    /** As many moving bodies again, in the same grouping. */
    BodyTree followed(Body[] now) {
        BoundsTree loose = tree.refitted(i -> now[i].searchBounds(), i -> now[i].layer());
        return new BodyTree(now, loose, loose, null, Set.of());
    }

    /** This very tree if no fixed body changed, a refit if few did, and otherwise a new one. */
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
