package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsFilter;
import dev.sightline.geometry.Ray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Makes sensors look. It holds scratch space, so each thread has its own; answers never depend on earlier looks. */
public final class Scanner {
    /** Samples on each collider under {@code precise}: enough for its promises, with room to spare. */
    private static final int FULL_SAMPLES = 768;

    private static final int DRAFT_SAMPLES = 24;

    private final Occluders occluders = new Occluders();
    private final ClosestPointMethod closestPoint = new ClosestPointMethod();
    private final SightMethod points = new PointsMethod(occluders);
    private final SightMethod fourCorners = new FourCornersMethod(occluders);
    private final SightMethod precise;

    public Scanner() {
        this(FULL_SAMPLES, VolumeSearch.FINEST);
    }

    private Scanner(int samples, double finest) {
        precise = new PreciseMethod(occluders, samples, finest);
    }

    /** A scanner whose {@code precise} takes few samples and keeps no promises: for previews, never for verdicts. */
    public static Scanner draft() {
        return new Scanner(DRAFT_SAMPLES, 0.06);
    }

    public long raysCast() {
        return occluders.raysCast() + closestPoint.raysCast();
    }

    /** The entities that the sensor sees, in file order. */
    public List<Integer> seen(Viewpoint view) {
        if (!view.watcher().isEnabled()) {
            return List.of();
        }
        List<Target> targets = nearbyTargets(view);
        List<Reason> reasons = judge(view, targets, Collections.nCopies(targets.size(), Evidence.OFF));
        return IntStream.range(0, targets.size())
                .filter(i -> reasons.get(i) == Reason.SEEN)
                .mapToObj(i -> targets.get(i).entity())
                .toList();
    }

    /** A target that is seen, and how much of it. */
    public record Share(Target target, double visibleFraction) {}

    /** Like {@link #seen}, at the cost of measuring each target. */
    public List<Share> measure(Viewpoint view) {
        List<Target> targets = view.watcher().isEnabled() ? nearbyTargets(view) : List.of();
        List<Gauge> gauges = targets.stream().map(target -> new Gauge()).toList();
        List<Reason> reasons = judge(view, targets, gauges);
        return IntStream.range(0, targets.size())
                .filter(i -> reasons.get(i) == Reason.SEEN)
                .mapToObj(i -> new Share(targets.get(i), gauges.get(i).fraction))
                .toList();
    }

    /** A target that a stray ray lands on reports no fraction, and counts as wholly seen. */
    private static final class Gauge extends Evidence {
        private double fraction = 1;

        @Override
        boolean wantsFraction() {
            return true;
        }

        @Override
        void fraction(double visible) {
            fraction = visible;
        }
    }

    /** A verdict on each of the sensor's targets, near or far, in file order. */
    public List<Verdict> explain(Viewpoint view) {
        return explain(view, view.targets());
    }

    /** Verdicts on the targets that pass the broad phase; all others are unseen. */
    public List<Verdict> explainNearby(Viewpoint view) {
        return explain(view, nearbyTargets(view));
    }

    /** The verdict on one entity, whether the sensor looks for it or not. */
    public Verdict explain(Viewpoint view, int entity) {
        Aabb bounds = view.world().familyBounds(entity);
        BoundsFilter near = method(view).broadPhase(view);
        List<Target> targets = view.targetsIn(
                (lowX, lowY, lowZ, highX, highY, highZ) -> near.accepts(lowX, lowY, lowZ, highX, highY, highZ)
                        || bounds.accepts(lowX, lowY, lowZ, highX, highY, highZ));
        return explain(view, targets).stream()
                .filter(verdict -> verdict.target() == entity)
                .findFirst()
                .orElseGet(() -> new Recorder(view, new Target(entity, List.of(), bounds, List.of()))
                        .verdict(view.watcher().isEnabled() ? Reason.NOT_IN_TARGET_MASK : Reason.DISABLED));
    }

    /** Asks whether a target would be seen if it stood somewhere else, with all else as it is. */
    public Predicate<Target> wouldSee(Viewpoint view) {
        CandidateBuffer buffer = CandidateBuffer.fill(view);
        SightMethod method = method(view);
        List<Target> others = method == closestPoint
                ? nearbyTargets(view).stream()
                        .filter(other -> !buffer.drops(view, other))
                        .toList()
                : List.of();
        return target -> {
            closestPoint.strays().clear();
            return view.watcher().isEnabled()
                    && ((!buffer.drops(view, target) && method.judge(view, target, Evidence.OFF) == Reason.SEEN)
                            || closestPoint.interceptsRayFor(view, target, others));
        };
    }

    private List<Target> nearbyTargets(Viewpoint view) {
        return view.targetsIn(method(view).broadPhase(view));
    }

    private List<Verdict> explain(Viewpoint view, List<Target> targets) {
        List<Recorder> recorders =
                targets.stream().map(target -> new Recorder(view, target)).toList();
        List<Reason> reasons = view.watcher().isEnabled()
                ? judge(view, targets, recorders)
                : Collections.nCopies(targets.size(), Reason.DISABLED);
        return IntStream.range(0, targets.size())
                .mapToObj(i -> recorders.get(i).verdict(reasons.get(i)))
                .toList();
    }

    private List<Reason> judge(Viewpoint view, List<Target> targets, List<? extends Evidence> evidence) {
        CandidateBuffer buffer = CandidateBuffer.fill(view);
        SightMethod method = method(view);
        closestPoint.strays().clear();
        List<Reason> reasons = new ArrayList<>(targets.size());
        for (int i = 0; i < targets.size(); i++) {
            reasons.add(
                    buffer.drops(view, targets.get(i))
                            ? Reason.BUFFER_FULL
                            : method.judge(view, targets.get(i), evidence.get(i)));
        }
        for (ClosestPointMethod.Stray stray : closestPoint.strays()) {
            for (int i = 0; i < targets.size(); i++) {
                if (reasons.get(i) != Reason.SEEN && targets.get(i).includes(stray.hit())) {
                    reasons.set(i, Reason.SEEN);
                    evidence.get(i)
                            .hitByRayFor(
                                    stray.meantFor(), new Ray().set(view.eye(), stray.direction()), stray.distance());
                }
            }
        }
        return reasons;
    }

    private SightMethod method(Viewpoint view) {
        return switch (view.sensor().method()) {
            case PRECISE -> precise;
            case POINTS -> points;
            case FOUR_CORNERS -> fourCorners;
            case CLOSEST_POINT -> closestPoint;
        };
    }
}
