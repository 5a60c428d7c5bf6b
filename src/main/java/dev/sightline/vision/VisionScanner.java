package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.MutableAabb;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs sensors against a world to find which targets they see.
 *
 * <p>A scan gathers candidates in a broad phase, drops those that overflow the sensor's overlap buffer, and
 * tests the rest with the sensor's {@link SightMethod}, each within the range that {@link ExposureLimits} leaves it.
 * Results never depend on earlier scans. Not thread-safe: it holds scratch space, so each thread needs its own.
 */
public final class VisionScanner {
    /** Samples per collider under {@code precise}: comfortably enough for its documented accuracy. */
    static final int FULL_SAMPLES = 768;

    private static final int DRAFT_SAMPLES = 24;

    private final LineOfSightTester occluders = new LineOfSightTester();
    private final ClosestPointMethod closestPoint = new ClosestPointMethod();
    private final SightMethod points = new PointsMethod(occluders);
    private final SightMethod fourCorners = new FourCornersMethod(occluders);
    private final RuleMethod rule = new RuleMethod();
    private final PreciseMethod precise;
    private final CandidateList candidates = new CandidateList();
    private final Candidate single = new Candidate();
    private final OverlapBuffer buffer = new OverlapBuffer();
    private final ExposureLimits exposureLimits = new ExposureLimits();
    private final MutableAabb broadPhaseBounds = new MutableAabb();
    private int[] seenIndices = new int[8];
    private long candidatesJudged;
    private @Nullable SensorView scannedView;

    public VisionScanner() {
        this(FULL_SAMPLES, VolumeOverlapSearch.MIN_CELL_RADIUS);
    }

    private VisionScanner(int samples, double minCellRadius) {
        precise = new PreciseMethod(occluders, samples, minCellRadius);
    }

    /**
     * A scanner whose {@code precise} method takes few samples and guarantees no accuracy. Use it for previews, never
     * for verdicts.
     */
    public static VisionScanner draft() {
        return new VisionScanner(DRAFT_SAMPLES, 0.06);
    }

    /**
     * Makes {@code precise} keep its latest samples, which changes no result. That pays when one target is measured many
     * times in a row from the same eye.
     */
    public VisionScanner reuseSamples() {
        precise.reuseSamples();
        return this;
    }

    public long raysCast() {
        return occluders.raysCast() + closestPoint.raysCast() + rule.raysCast();
    }

    /** How many targets have passed a broad phase so far. */
    public long candidatesJudged() {
        return candidatesJudged;
    }

    /**
     * Runs one scan without allocating, and returns how many targets are seen. Until this scanner is used
     * again, {@link #seenEntityAt} gives them in file order. If {@code measureFractions} is true, {@link #seenTargetAt}
     * also gives their visible fractions.
     */
    public int scan(SensorView view, boolean measureFractions) {
        if (!view.resolvedSensor().isEnabled()) {
            return 0;
        }
        scannedView = view;
        SightMethod method = method(view);
        // The others aim at points that may lie outside the collider.
        candidates.fill(
                view,
                method.broadPhase(view, broadPhaseBounds),
                method == precise || method == closestPoint ? view.overlapBox() : null);
        for (int i = 0; measureFractions && i < candidates.size(); i++) {
            candidates.get(i).evidence = candidates.get(i).fractionSink;
        }
        judge(view);
        seenIndices = seenIndices.length >= candidates.size() ? seenIndices : new int[2 * candidates.size()];
        int seen = 0;
        for (int i = 0; i < candidates.size(); i++) {
            seenIndices[seen] = i;
            seen += candidates.get(i).reason == Reason.SEEN ? 1 : 0;
        }
        return seen;
    }

    public int seenEntityAt(int index) {
        return candidates.get(seenIndices[index]).entity();
    }

    public SeenTarget seenTargetAt(int index) {
        Candidate seen = candidates.get(seenIndices[index]);
        SensorView view = requireNonNull(scannedView);
        return new SeenTarget(seen.toTarget(), seen.fraction, method(view).bearing(view, seen));
    }

    /** The entities that the sensor sees, in file order. */
    public List<Integer> seen(SensorView view) {
        int count = scan(view, false);
        return count == 0
                ? List.of()
                : IntStream.range(0, count).mapToObj(this::seenEntityAt).toList();
    }

    /** A target that is seen, and its visible fraction from 0 to 1. */
    public record SeenTarget(Target target, double visibleFraction, Bearing bearing) {}

    /**
     * Where a target lies in a view.
     *
     * @param distance how many metres away it is, or 0 under a rule that has no distance
     * @param offAxis how many degrees it is from the facing direction
     */
    public record Bearing(double distance, double offAxis) {}

    /** Like {@link #seen}, but it also measures each target's visible fraction, which takes longer. */
    public List<SeenTarget> measure(SensorView view) {
        int count = scan(view, true);
        return count == 0
                ? List.of()
                : IntStream.range(0, count).mapToObj(this::seenTargetAt).toList();
    }

    /** How many targets the sensor has, near or far. */
    public int countTargets(SensorView view) {
        return candidates.count(view);
    }

    /** A verdict on each of the sensor's targets, near or far, in file order. */
    public List<Verdict> explain(SensorView view) {
        candidates.fill(view, AabbFilter.EVERYWHERE);
        return explainCandidates(view);
    }

    /** Verdicts on the targets that pass the broad phase; all others are unseen. */
    public List<Verdict> explainNearby(SensorView view) {
        fillNearby(view);
        return explainCandidates(view);
    }

    /** The verdict on one entity, whether the sensor looks for it or not. */
    public Verdict explain(SensorView view, int entity) {
        Aabb bounds = view.world().subtreeBounds(entity);
        AabbFilter near = method(view).broadPhase(view, broadPhaseBounds);
        candidates.fill(
                view,
                (lowX, lowY, lowZ, highX, highY, highZ) -> near.accepts(lowX, lowY, lowZ, highX, highY, highZ)
                        || bounds.accepts(lowX, lowY, lowZ, highX, highY, highZ));
        return explainCandidates(view).stream()
                .filter(verdict -> verdict.target() == entity)
                .findFirst()
                .orElseGet(() -> new EvidenceRecorder(
                                view,
                                new Candidate()
                                        .set(new Target(
                                                entity,
                                                List.of(),
                                                bounds,
                                                List.of(),
                                                Optional.empty(),
                                                Optional.empty())))
                        .verdict(
                                view.resolvedSensor().isEnabled() ? Reason.NOT_IN_TARGET_MASK : Reason.DISABLED,
                                exposureLimits.explain(view, entity)));
    }

    /** Prepares to test proxies, which are targets at hypothetical positions, against a view. */
    public ProxyScan proxyScan(SensorView view) {
        boolean sharesRays = view.resolvedSensor().traits().sharesRaysAmongTargets();
        if (sharesRays) {
            fillNearby(view);
        }
        return new ProxyScan(
                view,
                method(view),
                closestPoint,
                exposureLimits,
                IntStream.range(0, sharesRays ? candidates.size() : 0)
                        .mapToObj(candidates::get)
                        .toList());
    }

    /**
     * The visible fraction of a target that is judged by itself, in full light, or 0 if it is not seen. The results of
     * the last scan stay valid.
     */
    public double visibleFraction(SensorView view, Target target) {
        return method(view).judge(view, single.set(target), single.fractionSink) == Reason.SEEN ? single.fraction : 0;
    }

    private void fillNearby(SensorView view) {
        candidates.fill(view, method(view).broadPhase(view, broadPhaseBounds));
    }

    private List<Verdict> explainCandidates(SensorView view) {
        for (int i = 0; i < candidates.size(); i++) {
            candidates.get(i).evidence = new EvidenceRecorder(view, candidates.get(i));
            candidates.get(i).reason = Reason.DISABLED;
        }
        if (view.resolvedSensor().isEnabled()) {
            judge(view);
        }
        return IntStream.range(0, candidates.size())
                .mapToObj(candidates::get)
                .map(target -> ((EvidenceRecorder) target.evidence)
                        .verdict(target.reason, exposureLimits.explain(view, target.entity())))
                .toList();
    }

    private void judge(SensorView view) {
        SightMethod method = method(view);
        buffer.fill(view, method);
        candidatesJudged += candidates.size();
        boolean isLimited = ExposureLimits.canLimit(view);
        for (int i = 0; i < candidates.size(); i++) {
            Candidate target = candidates.get(i);
            if (isLimited) {
                target.range = exposureLimits.rangeFor(view, target.entity());
            }
            if (buffer.drops(view, target)) {
                target.reason = Reason.BUFFER_FULL;
            } else if (target.range != ExposureLimits.UNLIMITED && target.evidence.isRecording()) {
                target.reason = ExposureDiagnosis.judge(view, method, target);
            } else if (target.range == ExposureLimits.CONCEALED && method != closestPoint) {
                // The flat ray is still cast at a concealed target, because it may hit another.
                target.reason = Reason.CONCEALED;
            } else {
                target.reason = method.judge(view, target, target.evidence);
            }
        }
        candidates.creditStrayRays();
    }

    private SightMethod method(SensorView view) {
        return switch (view.resolvedSensor().method()) {
            case PRECISE -> precise;
            case POINTS -> points;
            case RULE -> rule;
            case FOUR_CORNERS -> fourCorners;
            case CLOSEST_POINT -> closestPoint;
        };
    }
}
