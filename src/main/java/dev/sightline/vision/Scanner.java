package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsFilter;
import dev.sightline.geometry.MutableBounds;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Runs sensors against a world to find which targets they see.
 *
 * <p>A scan gathers candidates in a broad phase, drops those that overflow the sensor's overlap buffer, and
 * tests the rest with the sensor's {@link SightMethod}. Results never depend on earlier scans. Not thread-safe:
 * it holds scratch space, so each thread needs its own.
 */
public final class Scanner {
    /** Samples per collider under {@code precise}: comfortably enough for its documented accuracy. */
    static final int FULL_SAMPLES = 768;

    private static final int DRAFT_SAMPLES = 24;

    private final Occluders occluders = new Occluders();
    private final ClosestPointMethod closestPoint = new ClosestPointMethod();
    private final SightMethod points = new PointsMethod(occluders);
    private final SightMethod fourCorners = new FourCornersMethod(occluders);
    private final SightMethod precise;
    private final Candidates candidates = new Candidates();
    private final CandidateBuffer buffer = new CandidateBuffer();
    private final MutableBounds reach = new MutableBounds();
    private int[] seenPlaces = new int[8];
    private long candidatesJudged;

    public Scanner() {
        this(FULL_SAMPLES, VolumeSearch.FINEST);
    }

    private Scanner(int samples, double finest) {
        precise = new PreciseMethod(occluders, samples, finest);
    }

    /**
     * A scanner whose {@code precise} method takes few samples and guarantees no accuracy. Use it for previews, never
     * for verdicts.
     */
    public static Scanner draft() {
        return new Scanner(DRAFT_SAMPLES, 0.06);
    }

    public long raysCast() {
        return occluders.raysCast() + closestPoint.raysCast();
    }

    /** How many targets have passed a broad phase so far. */
    public long candidatesJudged() {
        return candidatesJudged;
    }

    /**
     * Runs one scan without allocating, and returns how many targets are seen. Until this scanner is used
     * again, {@link #seenAt} gives them in file order. If {@code measureFractions} is true, {@link #shareAt}
     * also gives their visible fractions.
     */
    public int scan(Viewpoint view, boolean measured) {
        if (!view.watcher().isEnabled()) {
            return 0;
        }
        SightMethod method = method(view);
        // The other two aim at points that may lie outside the collider.
        candidates.fill(
                view,
                method.broadPhase(view, reach),
                method == precise || method == closestPoint ? view.overlapBox() : null);
        for (int i = 0; measured && i < candidates.size(); i++) {
            candidates.get(i).evidence = candidates.get(i).gauge;
        }
        judge(view);
        seenPlaces = seenPlaces.length >= candidates.size() ? seenPlaces : new int[2 * candidates.size()];
        int seen = 0;
        for (int i = 0; i < candidates.size(); i++) {
            seenPlaces[seen] = i;
            seen += candidates.get(i).reason == Reason.SEEN ? 1 : 0;
        }
        return seen;
    }

    public int seenAt(int index) {
        return candidates.get(seenPlaces[index]).entity();
    }

    public Share shareAt(int index) {
        Candidate seen = candidates.get(seenPlaces[index]);
        return new Share(seen.toTarget(), seen.fraction);
    }

    /** The entities that the sensor sees, in file order. */
    public List<Integer> seen(Viewpoint view) {
        int count = scan(view, false);
        return count == 0
                ? List.of()
                : IntStream.range(0, count).mapToObj(this::seenAt).toList();
    }

    /** A target that is seen, and its visible fraction from 0 to 1. */
    public record Share(Target target, double visibleFraction) {}

    /** Like {@link #seen}, but it also measures each target's visible fraction, which takes longer. */
    public List<Share> measure(Viewpoint view) {
        int count = scan(view, true);
        return count == 0
                ? List.of()
                : IntStream.range(0, count).mapToObj(this::shareAt).toList();
    }

    /** How many targets the sensor has, near or far. */
    public int countTargets(Viewpoint view) {
        return candidates.fill(view, BoundsFilter.EVERYWHERE).size();
    }

    /** A verdict on each of the sensor's targets, near or far, in file order. */
    public List<Verdict> explain(Viewpoint view) {
        candidates.fill(view, BoundsFilter.EVERYWHERE);
        return explainCandidates(view);
    }

    /** Verdicts on the targets that pass the broad phase; all others are unseen. */
    public List<Verdict> explainNearby(Viewpoint view) {
        fillNearby(view);
        return explainCandidates(view);
    }

    /** The verdict on one entity, whether the sensor looks for it or not. */
    public Verdict explain(Viewpoint view, int entity) {
        Aabb bounds = view.world().familyBounds(entity);
        BoundsFilter near = method(view).broadPhase(view, reach);
        candidates.fill(
                view,
                (lowX, lowY, lowZ, highX, highY, highZ) -> near.accepts(lowX, lowY, lowZ, highX, highY, highZ)
                        || bounds.accepts(lowX, lowY, lowZ, highX, highY, highZ));
        return explainCandidates(view).stream()
                .filter(verdict -> verdict.target() == entity)
                .findFirst()
                .orElseGet(() -> new Recorder(
                                view, new Candidate().set(new Target(entity, List.of(), bounds, List.of())))
                        .verdict(view.watcher().isEnabled() ? Reason.NOT_IN_TARGET_MASK : Reason.DISABLED));
    }

    /** A test of whether a target would be seen at another position, with the rest of the world unchanged. */
    public Predicate<Target> wouldSee(Viewpoint view) {
        Predicate<Target> seen = new Trial(view)::isSeen;
        return view.watcher().isEnabled() ? seen : target -> false;
    }

    /** Tests proxies, which are targets at hypothetical positions, against one sensor view. */
    private final class Trial {
        private final Viewpoint view;

        private final CandidateBuffer ownBuffer;
        private final Candidate standIn = new Candidate();

        /** Under {@code closestPoint}, the rays aimed at the real targets, which a proxy may intercept. */
        private final List<FlatRay> rays = new ArrayList<>();

        private record FlatRay(int meantFor, Vec3 direction) {}

        Trial(Viewpoint view) {
            this.view = view;
            ownBuffer = new CandidateBuffer().fill(view);
            if (view.watcher().method() == Sensor.Method.CLOSEST_POINT) {
                fillNearby(view);
                IntStream.range(0, candidates.size())
                        .mapToObj(candidates::get)
                        .filter(other -> !ownBuffer.drops(view, other))
                        .forEach(other -> closestPoint
                                .rayFor(view, other)
                                .ifPresent(direction -> rays.add(new FlatRay(other.entity(), direction))));
            }
        }

        boolean isSeen(Target target) {
            standIn.set(target);
            boolean seen =
                    !ownBuffer.drops(view, standIn) && method(view).judge(view, standIn, Evidence.OFF) == Reason.SEEN;
            for (int i = 0; i < rays.size() && !seen; i++) {
                seen = rays.get(i).meantFor() != target.entity()
                        && closestPoint.intercepts(view, standIn, rays.get(i).direction());
            }
            return seen;
        }
    }

    private void fillNearby(Viewpoint view) {
        candidates.fill(view, method(view).broadPhase(view, reach));
    }

    private List<Verdict> explainCandidates(Viewpoint view) {
        List<Recorder> recorders = IntStream.range(0, candidates.size())
                .mapToObj(i -> new Recorder(view, candidates.get(i)))
                .toList();
        for (int i = 0; i < candidates.size(); i++) {
            candidates.get(i).evidence = recorders.get(i);
            candidates.get(i).reason = Reason.DISABLED;
        }
        if (view.watcher().isEnabled()) {
            judge(view);
        }
        return IntStream.range(0, candidates.size())
                .mapToObj(i -> recorders.get(i).verdict(candidates.get(i).reason))
                .toList();
    }

    private void judge(Viewpoint view) {
        buffer.fill(view);
        SightMethod method = method(view);
        candidatesJudged += candidates.size();
        for (int i = 0; i < candidates.size(); i++) {
            Candidate target = candidates.get(i);
            target.reason =
                    buffer.drops(view, target) ? Reason.BUFFER_FULL : method.judge(view, target, target.evidence);
        }
        candidates.creditStrayRays();
    }

    private SightMethod method(Viewpoint view) {
        return switch (view.watcher().method()) {
            case PRECISE -> precise;
            case POINTS -> points;
            case FOUR_CORNERS -> fourCorners;
            case CLOSEST_POINT -> closestPoint;
        };
    }
}
