package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.BeamTracer;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.RayPacket;
import dev.sightline.geometry.Shaft;
import dev.sightline.geometry.Shape;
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
    private final BeamTracer beamTracer = new BeamTracer();
    private final BeamTracer.Occluders beamOccluders = this::findAnyOccluder;
    private final Body[] gathered = new Body[MAX_GATHERED + 1];
    private final Predicate<Body> blocks = this::blocks;
    private final Predicate<Body> collect = this::collect;
    private @Nullable SensorView currentView;
    private int targetEntity;
    private int count;

    /** A proxy's other colliders, which are not in the world. */
    private List<Body> siblings = List.of();

    /**
     * The body that stopped the last ray from this view. Proxies are tested in rows of neighbouring positions, so it is
     * likely to stop the next one too.
     */
    private @Nullable Body cachedOccluder;

    /** Whether the beam tracer's last result is about this target. */
    private boolean isTraced;

    // For each ray of a block, how far it must get, and a number that is 0 if a gathered box stops it before that.
    private final double[] limits = new double[RayPacket.CAPACITY];
    private final double[] gaps = new double[RayPacket.CAPACITY];

    /** Whether the gathered boxes are all that can stop a ray. */
    private boolean hasOnlyBoxes;

    private boolean isGathered;
    private long raysCast;

    /** Prepares for a few rays toward a target, each of which goes through the world's index. */
    void begin(SensorView view, Candidate target) {
        cachedOccluder = isCurrentView(view) ? cachedOccluder : null;
        isTraced = false;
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

    /** After {@link #begin}, gathers the possible occluders, in preparation for many rays to points within the target's bounds. */
    void gather(Candidate target) {
        SensorView view = requireNonNull(currentView);
        hasOnlyBoxes = siblings.isEmpty();
        isGathered = !bodyQuery.anyMatch(
                view.world(),
                shaft.between(view.eye(), target.bounds),
                view.resolvedSensor().blockMask(),
                collect);
        hasOnlyBoxes &= isGathered;
    }

    private boolean blocks(Body body) {
        return requireNonNull(currentView).blocks(body, targetEntity);
    }

    private boolean collect(Body body) {
        if (!(body.shape() instanceof Box box && shaft.misses(box, STOP_SHORT)) && blocks(body)) {
            gathered[count++] = body;
            hasOnlyBoxes &= body.shape() instanceof Box;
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
        ray.anyHit(!evidence.isRecording());
        for (int i = 0; i < siblings.size(); i++) {
            if (blocks(siblings.get(i)) && siblings.get(i).shape().cast(ray, limit) != Ray.MISS) {
                return false;
            }
        }
        if (!evidence.isRecording()) {
            return findAnyOccluder(ray, limit) == null;
        }
        double nearest = Ray.MISS;
        Body blocker = null;
        if (!isGathered) {
            nearest = castThroughWorld(ray, limit);
            blocker = nearest == Ray.MISS ? null : raycaster.hit();
        }
        for (int i = 0; isGathered && i < count; i++) {
            Body body = gathered[i];
            double distance = body.shape().cast(ray, limit);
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

    private double castThroughWorld(Ray ray, double limit) {
        SensorView view = requireNonNull(currentView);
        return raycaster.cast(view.world(), ray, limit, view.resolvedSensor().blockMask(), blocks);
    }

    private @Nullable Shape findAnyOccluder(Ray ray, double limit) {
        if (isGathered) {
            for (int i = 0; i < count; i++) {
                if (gathered[i].shape().cast(ray, limit) != Ray.MISS) {
                    return gathered[i].shape();
                }
            }
            return null;
        }
        Body cached = cachedOccluder;
        if (cached != null && cached.shape().cast(ray, limit) != Ray.MISS && blocks(cached)) {
            return cached.shape();
        }
        cachedOccluder = castThroughWorld(ray, limit) == Ray.MISS ? null : raycaster.hit();
        return cachedOccluder == null ? null : cachedOccluder.shape();
    }

    /** After {@link #gather}, tests a whole block of samples against the gathered boxes. */
    void prepare(SampleBlock block, int size) {
        Arrays.fill(gaps, 0, size, 1);
        if (!isGathered || count == 0) {
            return;
        }
        double[] distances = block.distances;
        double[] lengths = limits;
        for (int i = 0; i < size; i++) {
            lengths[i] = Math.max(0, distances[i] - STOP_SHORT);
        }
        for (int i = 0; i < count; i++) {
            if (gathered[i].shape() instanceof Box box) {
                block.rays.closeGaps(box, limits, gaps);
            }
        }
    }

    /** Whether one sample of the block that was last prepared reaches the target. The ray is scratch space. */
    boolean isClear(SampleBlock block, int index, Ray ray) {
        if (hasOnlyBoxes || gaps[index] == 0) {
            raysCast++;
            return gaps[index] != 0;
        }
        block.rays.load(index, ray);
        return !(isTraced && beamTracer.isStopped(ray)) && isClear(ray, block.distances[index], EvidenceSink.OFF);
    }

    /** Whether it is certain that every ray toward the target is stopped. */
    boolean isFullyHidden(Vec3 eye, Candidate target) {
        isTraced = target.bodyCount() == 1;
        for (int i = 0; i < target.bodyCount(); i++) {
            if (!beamTracer.isHidden(eye, target.shape(i), 2 * STOP_SHORT, beamOccluders)) {
                return false;
            }
        }
        return true;
    }
}
