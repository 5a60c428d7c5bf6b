package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shaft;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.Gatherer;
import dev.sightline.world.Raycaster;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tests lines of sight from one eye to one target. For a few rays it casts through the world's spatial index. For many,
 * it first gathers the possible occluders by shaft culling, and tests each ray against that short list. Reusable, and
 * not thread-safe.
 */
final class Occluders {
    /** A ray toward a point stops this many metres short of it. */
    static final double STOP_SHORT = 0.001;

    /** With more occluders than this, the world's index is quicker than testing each one. */
    private static final int MOST_LISTED = 24;

    private final Shaft shaft = new Shaft();
    private final Gatherer gatherer = new Gatherer();
    private final Raycaster raycaster = new Raycaster();
    private final Shadows shadows = new Shadows();
    private final Body[] listed = new Body[MOST_LISTED + 1];
    private final Predicate<Body> blocks = this::blocks;
    private final Predicate<Body> list = this::list;
    private @Nullable Viewpoint looking;
    private int sought;
    private int count;

    /**
     * The body that last hid a whole target from this view. Proxies are tested in rows of neighbouring positions, so it
     * is likely to hide the next one too.
     */
    private final Body[] lastCover = new Body[1];

    private boolean hasCover;
    private boolean isListed;
    private long raysCast;

    /** Prepares for a few rays toward a target, each of which goes through the world's index. */
    void begin(Viewpoint view, Candidate target) {
        hasCover &= isLooking(view);
        looking = view;
        sought = target.entity();
        count = 0;
        isListed = false;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing views by value would cost more than it saves.
    private boolean isLooking(Viewpoint view) {
        return looking == view;
    }

    /** A quick form of {@link #hideAll} that tests only the cached occluder. It has no false positives. */
    boolean hideAllAgain(Viewpoint view, Candidate target) {
        return hasCover
                && isLooking(view)
                && target.bodyCount() == 1
                && shadows.coverOf(view.eye(), target.shape(0), lastCover, 1) == 0
                && view.blocks(lastCover[0], target.entity());
    }

    /** Gathers the possible occluders, in preparation for many rays to points within the target's bounds. */
    void gather(Viewpoint view, Candidate target) {
        begin(view, target);
        isListed = !gatherer.any(
                view.world(),
                shaft.between(view.eye(), target.bounds),
                view.watcher().blockMask(),
                list);
    }

    private boolean blocks(Body body) {
        return requireNonNull(looking).blocks(body, sought);
    }

    private boolean list(Body body) {
        if (!(body.shape() instanceof Box box && shaft.passes(box, STOP_SHORT)) && blocks(body)) {
            listed[count++] = body;
        }
        return count > MOST_LISTED;
    }

    /** Whether it is certain that no ray toward the target can be stopped. */
    boolean isEmpty() {
        return isListed && count == 0;
    }

    long raysCast() {
        return raysCast;
    }

    /** Whether the ray reaches the point at {@code length} metres. A recording sink is told the result either way. */
    boolean isClear(Ray ray, double length, Evidence evidence) {
        raysCast++;
        double limit = Math.max(0, length - STOP_SHORT);
        boolean anyWillDo = !evidence.isWanted();
        ray.anyHitWillDo(anyWillDo);
        double nearest = Ray.MISS;
        Body blocker = null;
        if (!isListed) {
            Viewpoint view = requireNonNull(looking);
            nearest = raycaster.cast(view.world(), ray, limit, view.watcher().blockMask(), blocks);
            blocker = nearest == Ray.MISS ? null : raycaster.hit();
        }
        for (int i = 0; isListed && i < count; i++) {
            Body body = listed[i];
            double distance = body.shape().cast(ray, limit);
            if (distance != Ray.MISS && anyWillDo) {
                return false;
            }
            if (distance < nearest || (blocker != null && distance == nearest && body.entity() < blocker.entity())) {
                nearest = distance;
                blocker = body;
            }
        }
        if (blocker == null) {
            evidence.clear(ray, length);
        } else {
            evidence.blocked(ray, length, blocker, nearest);
        }
        return blocker == null;
    }

    /** Whether it is certain that every ray toward the target is stopped. */
    boolean hideAll(Vec3 eye, Candidate target) {
        for (int i = 0; i < target.bodyCount(); i++) {
            int cover = count == 0 ? -1 : shadows.coverOf(eye, target.shape(i), listed, count);
            hasCover = cover >= 0;
            if (!hasCover) {
                return false;
            }
            lastCover[0] = listed[cover];
        }
        return true;
    }
}
