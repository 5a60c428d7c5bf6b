package dev.sightline.world;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.RayIndex;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Casts rays against the static and dynamic bodies of a world. Not thread-safe. */
public final class Raycaster {
    private final RayIndex.ItemCast castAtFixed =
            (item, ray, limit) -> castAt(world().level().fixed(), item, ray, limit);
    private final RayIndex.ItemCast castAtMoving =
            (item, ray, limit) -> world().moving().bodies[item].entity() == this.skipped
                    ? Ray.MISS
                    : castAt(world().moving(), item, ray, limit);
    private @Nullable World latest;
    private int mask;
    private boolean leavesFreely;
    private int skipped = -1;
    private Predicate<Body> counts = body -> true;

    // The item that the last ray hit in the static and in the dynamic index, or -1.
    private int fixedHit = -1;
    private int movingHit = -1;

    /** Sets what later casts ignore: the solids that a ray starts in, as Unity's rays do, and an entity (or -1). */
    public Raycaster ignoring(boolean solidsAroundStart, int entity) {
        leavesFreely = solidsAroundStart;
        skipped = entity;
        return this;
    }

    /**
     * The distance to the nearest body that is on the mask and passes the filter, or {@link Ray#MISS}. Ties go
     * to the first in file order.
     */
    public double cast(World world, Ray ray, double limit, int layers, Predicate<Body> filter) {
        return cast(world, ray, limit, limit, layers, filter);
    }

    /** The same cast, except that bodies further than {@code cutoff} may be skipped. */
    public double cast(World world, Ray ray, double limit, double useful, int layers, Predicate<Body> filter) {
        latest = world;
        mask = layers;
        counts = filter;
        double fixed = world.level().fixed().rays.cast(ray, limit, useful, mask, castAtFixed);
        fixedHit = ray.item();
        movingHit = -1;
        if (!world.moving().tree.hasAnyOn(mask) || (fixedHit >= 0 && ray.anyHitWillDo())) {
            return fixed;
        }
        double moving = world.moving().tree.cast(ray, limit, Math.min(useful, fixed), mask, castAtMoving);
        if (moving < fixed
                || (moving == fixed
                        && fixedHit >= 0
                        && world.moving().bodies[ray.item()].entity() < hit().entity())) {
            movingHit = ray.item();
            return moving;
        }
        return fixed;
    }

    /** What the last cast hit. */
    public Body hit() {
        if (movingHit < 0 && fixedHit < 0) {
            throw new IllegalStateException("the last ray hit nothing");
        }
        return movingHit >= 0
                ? world().moving().bodies[movingHit]
                : world().level().fixed().bodies[fixedHit];
    }

    private World world() {
        return requireNonNull(latest);
    }

    private double castAt(BodyTree tree, int item, Ray ray, double limit) {
        double distance = tree.cast(item, ray, limit, mask);
        if (distance == Ray.MISS) {
            return Ray.MISS;
        }
        Body body = tree.bodies[item];
        boolean ignored = (skipped >= 0 && body.entity() == skipped)
                || (leavesFreely && distance == 0 && ray.startsInside(body.shape()));
        return !ignored && counts.test(body) ? distance : Ray.MISS;
    }
}
