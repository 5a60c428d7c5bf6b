package dev.sightline.world;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Ray;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Casts rays through a world. One thread owns it. */
public final class Raycaster {
    private final BoundsTree.ItemCast castAtBody = this::castAt;
    private Body[] bodies = new Body[0];
    private int mask;
    private Predicate<Body> counts = body -> true;
    private @Nullable Body hit;

    /** The distance to the nearest body that is on the mask and counts, or {@link Ray#MISS}. Ties go by file order. */
    public double cast(World world, Ray ray, double limit, int layers, Predicate<Body> filter) {
        mask = layers;
        counts = filter;
        hit = null;
        double fixed = castInto(world.level().fixed(), ray, limit, Ray.MISS);
        return castInto(world.moving(), ray, limit, fixed);
    }

    /** What the last cast hit. */
    public Body hit() {
        return requireNonNull(hit, "the last ray hit nothing");
    }

    private double castInto(BodyTree tree, Ray ray, double limit, double best) {
        bodies = tree.bodies;
        double distance = tree.tree.cast(ray, limit, mask, castAtBody);
        if (distance != Ray.MISS
                && (distance < best || (distance == best && bodies[ray.item()].entity() < hit().entity()))) {
            hit = bodies[ray.item()];
            return distance;
        }
        return best;
    }

    private double castAt(int item, Ray ray, double limit) {
        Body body = bodies[item];
        if ((body.layer() & mask) == 0) {
            return Ray.MISS;
        }
        double distance = body.shape().cast(ray, limit);
        return distance != Ray.MISS && counts.test(body) ? distance : Ray.MISS;
    }
}
