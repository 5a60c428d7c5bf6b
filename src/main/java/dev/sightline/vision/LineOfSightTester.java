package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shaft;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.BodyQuery;
import dev.sightline.world.Raycaster;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tests lines of sight from one eye to one target. For a few rays it casts through the world's spatial index. For many,
 * it first gathers the possible occluders by shaft culling, and tests each ray against that short list. Reusable, and
 * not thread-safe.
 */
final class LineOfSightTester {
    /** A ray toward a point stops this many metres short of it. */
    static final double STOP_SHORT = 0.001;

    /** With more occluders than this, the world's index is quicker than testing each one. */
    private static final int MAX_GATHERED = 24;

    private final Shaft shaft = new Shaft();
    private final BodyQuery bodyQuery = new BodyQuery();
    private final Raycaster raycaster = new Raycaster();
    private final ShadowVolumeTest shadowTest = new ShadowVolumeTest();
    private final Body[] gathered = new Body[MAX_GATHERED + 1];
    private final Predicate<Body> blocks = this::blocks;
    private final Predicate<Body> collect = this::collect;
    private @Nullable SensorView currentView;
    private int targetEntity;
    private int count;

    /** A proxy's other colliders, which are not in the world. */
    private List<Body> siblings = List.of();

    /**
     * The body that last hid a whole target from this view. Proxies are tested in rows of neighbouring positions, so it
     * is likely to hide the next one too.
     */
    private final Body[] cachedOccluder = new Body[1];

    private boolean hasCachedOccluder;
    private boolean isGathered;
    private long raysCast;

    /** Prepares for a few rays toward a target, each of which goes through the world's index. */
    void begin(SensorView view, Candidate target) {
        hasCachedOccluder &= isCurrentView(view);
        currentView = view;
        targetEntity = target.entity();
        siblings = target.ruleTarget.siblings;
        count = 0;
        isGathered = false;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing views by value would cost more than it saves.
    private boolean isCurrentView(SensorView view) {
        return currentView == view;
    }

    /** A quick form of {@link #isFullyHidden} that tests only the cached occluder. It has no false positives. */
    boolean isHiddenByCachedOccluder(SensorView view, Candidate target) {
        return hasCachedOccluder
                && isCurrentView(view)
                && target.bodyCount() == 1
                && shadowTest.findOccluder(view.eye(), target.shape(0), cachedOccluder, 1) == 0
                && view.blocks(cachedOccluder[0], target.entity());
    }

    /** Gathers the possible occluders, in preparation for many rays to points within the target's bounds. */
    void gather(SensorView view, Candidate target) {
        begin(view, target);
        isGathered = !bodyQuery.anyMatch(
                view.world(),
                shaft.between(view.eye(), target.bounds),
                view.resolvedSensor().blockMask(),
                collect);
    }

    private boolean blocks(Body body) {
        return requireNonNull(currentView).blocks(body, targetEntity);
    }

    private boolean collect(Body body) {
        if (!(body.shape() instanceof Box box && shaft.misses(box, STOP_SHORT)) && blocks(body)) {
            gathered[count++] = body;
        }
        return count > MAX_GATHERED;
    }

    /** Whether it is certain that no ray toward the target can be stopped. */
    boolean isEmpty() {
        return isGathered
                && count == 0
                && (siblings.isEmpty() || siblings.stream().noneMatch(blocks));
    }

    /** Every body that could stop a ray toward the target, or null if they have not been gathered. */
    @Nullable
    List<Body> possibleOccluders() {
        return isGathered
                ? Stream.concat(
                                Arrays.stream(gathered, 0, count),
                                siblings.stream().filter(blocks))
                        .toList()
                : null;
    }

    long raysCast() {
        return raysCast;
    }

    /** Whether the ray reaches the point at {@code length} metres. A recording sink is told the result either way. */
    boolean isClear(Ray ray, double length, EvidenceSink evidence) {
        raysCast++;
        double limit = Math.max(0, length - STOP_SHORT);
        boolean anyHit = !evidence.isRecording();
        ray.anyHit(anyHit);
        for (int i = 0; i < siblings.size(); i++) {
            if (blocks(siblings.get(i)) && siblings.get(i).shape().cast(ray, limit) != Ray.MISS) {
                return false;
            }
        }
        double nearest = Ray.MISS;
        Body blocker = null;
        if (!isGathered) {
            SensorView view = requireNonNull(currentView);
            nearest = raycaster.cast(
                    view.world(), ray, limit, view.resolvedSensor().blockMask(), blocks);
            blocker = nearest == Ray.MISS ? null : raycaster.hit();
        }
        for (int i = 0; isGathered && i < count; i++) {
            Body body = gathered[i];
            double distance = body.shape().cast(ray, limit);
            if (distance != Ray.MISS && anyHit) {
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
    boolean isFullyHidden(Vec3 eye, Candidate target) {
        for (int i = 0; i < target.bodyCount(); i++) {
            int occluder = count == 0 ? -1 : shadowTest.findOccluder(eye, target.shape(i), gathered, count);
            hasCachedOccluder = occluder >= 0;
            if (!hasCachedOccluder) {
                return false;
            }
            cachedOccluder[0] = gathered[occluder];
        }
        return true;
    }
}
