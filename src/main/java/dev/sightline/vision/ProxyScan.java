package dev.sightline.vision;

import dev.sightline.geometry.Vec3;
import dev.sightline.vision.VisionScanner.SeenTarget;
import dev.sightline.world.Placement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tests a proxy's targets against one sensor view, once they are moved by an offset, with the rest of the world
 * unchanged. It uses the scratch space of the {@link VisionScanner} that made it, and belongs to the same thread.
 */
public final class ProxyScan {
    private final SensorView view;
    private final SightMethod method;
    private final ClosestPointMethod closestPoint;
    private final ExposureLimits exposureLimits;
    private final OverlapBuffer buffer;
    private final Candidate proxy = new Candidate();
    private final CandidateList measured = new CandidateList();
    private final boolean isEnabled;
    private final boolean isLimited;

    /** It is null unless geometry alone decides, and any visible part of a target is enough. */
    private final @Nullable PlainViewCheck plainView;

    /** Under {@code closestPoint}, the rays aimed at the real targets, which a proxy may intercept. */
    private final List<FlatRay> rays = new ArrayList<>();

    private record FlatRay(int intendedTarget, Vec3 direction) {}

    ProxyScan(
            SensorView view,
            SightMethod method,
            ClosestPointMethod closestPoint,
            ExposureLimits exposureLimits,
            List<Candidate> targetsSharingRays) {
        this.view = view;
        this.method = method;
        this.closestPoint = closestPoint;
        this.exposureLimits = exposureLimits;
        isEnabled = view.resolvedSensor().isEnabled();
        isLimited = ExposureLimits.canLimit(view);
        ResolvedSensor sensor = view.resolvedSensor();
        plainView = sensor.traits().isExact() && sensor.minVisible() == 0 && sensor.maxCandidates() == 0 && !isLimited
                ? new PlainViewCheck(view)
                : null;
        buffer = new OverlapBuffer().fill(view, method);
        for (Candidate other : targetsSharingRays) {
            if (!buffer.drops(view, other)) {
                closestPoint.rayFor(view, other).ifPresent(toward -> rays.add(new FlatRay(other.entity(), toward)));
            }
        }
    }

    public boolean isAnySeen(List<Target> parts, Vec3 offset) {
        if (!isEnabled) {
            return false;
        }
        for (int i = 0; i < parts.size(); i++) {
            Target part = parts.get(i);
            if ((plainView != null && plainView.shows(part, offset)) || isSeen(part.translated(offset))) {
                return true;
            }
        }
        return parts.size() > 1
                && view.resolvedSensor().traits().sharesRaysAmongTargets()
                && interceptsOwnRay(
                        parts.stream().map(part -> part.translated(offset)).toList());
    }

    /**
     * Returns each part that a real scan would see. The parts must be {@link SensorView#targetsOfProxy separate
     * targets}, which can hide each other.
     *
     * @param measureFractions if false, every visible fraction is given as 1, which takes far less time
     */
    public List<SeenTarget> measure(List<Target> parts, Vec3 offset, boolean measureFractions) {
        if (!isEnabled) {
            return List.of();
        }
        measured.clear();
        for (Target part : parts) {
            Target moved = part.translated(offset);
            Candidate candidate = load(measured.add(), moved);
            if (buffer.drops(view, candidate)) {
                candidate.reason = Reason.BUFFER_FULL;
            } else if (candidate.range == ExposureLimits.CONCEALED
                    && !view.resolvedSensor().traits().sharesRaysAmongTargets()) {
                candidate.reason = Reason.CONCEALED;
            } else {
                candidate.reason =
                        method.judge(view, candidate, measureFractions ? candidate.fractionSink : EvidenceSink.OFF);
            }
        }
        measured.creditStrayRays();
        List<SeenTarget> seen = new ArrayList<>(parts.size());
        for (int i = 0; i < measured.size(); i++) {
            Candidate candidate = measured.get(i);
            if (candidate.reason == Reason.SEEN || interceptsRealRay(candidate)) {
                seen.add(new SeenTarget(candidate.toTarget(), candidate.fraction, method.bearing(view, candidate)));
            }
        }
        return seen;
    }

    private boolean isSeen(Target target) {
        return load(proxy, target).range != ExposureLimits.CONCEALED
                && ((!buffer.drops(view, proxy) && method.judge(view, proxy, EvidenceSink.OFF) == Reason.SEEN)
                        || interceptsRealRay(proxy));
    }

    private boolean interceptsRealRay(Candidate candidate) {
        for (int i = 0; i < rays.size(); i++) {
            if (!view.isPartOfTarget(candidate.entity(), rays.get(i).intendedTarget())
                    && closestPoint.intercepts(view, candidate, rays.get(i).direction())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the ray that is aimed at one of the proxy's targets hits another of them. */
    private boolean interceptsOwnRay(List<Target> parts) {
        return parts.stream()
                .filter(part -> !buffer.drops(view, proxy.set(part)))
                .flatMap(part -> closestPoint.rayFor(view, proxy.set(part)).stream())
                .anyMatch(direction ->
                        parts.stream().anyMatch(part -> closestPoint.intercepts(view, load(proxy, part), direction)));
    }

    private Candidate load(Candidate candidate, Target target) {
        candidate.set(target);
        if (isLimited) {
            candidate.range = exposureLimits.rangeFor(
                    view,
                    target.placement()
                            .orElseGet(() -> Placement.at(target.bounds().center(), false)));
        }
        return candidate;
    }
}
