package dev.sightline.vision;

import dev.sightline.geometry.Ray;
import dev.sightline.vision.HitSamples.Occlusion;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The {@code precise} method. It estimates the fraction of the target, by solid angle, whose nearest surface is
 * inside the volume and unblocked.
 *
 * <p>The estimate is a quasi-Monte Carlo integral. {@link SolidAngleSampler} samples directions toward each
 * collider separately, and a direction counts only for the collider that it hits first. If no sample falls
 * inside the volume, {@link VolumeOverlapSearch} decides whether any part of the target does.
 */
final class PreciseMethod implements SightMethod {
    /** The fraction reported for a visible sliver that is too small for the samples to measure. */
    private static final double SLIVER_FRACTION = 0.0005;
    /** A target with more colliders than this divides the sample budget among them. */
    private static final int MAX_FULLY_SAMPLED = 8;

    private static final int MAX_KEPT_TARGETS = 8;
    private static final int MIN_BLOCK_SIZE = 8;

    /** Once this many of the recently visible samples are blocked, the target is more likely hidden than not. */
    private static final int MAX_RECENT_RAYS = 2;

    private final Ray ray = Ray.forSight();
    private final Vector3d point = new Vector3d();
    private final SolidAngleSampler sampler = new SolidAngleSampler();
    private final SampleBlock block = new SampleBlock();
    private final VisibleSampleCache visibleSamples = new VisibleSampleCache();
    private final VolumeOverlapSearch search = new VolumeOverlapSearch();
    private final LineOfSightTester occluders;
    private final int hitsWanted;
    private final double minCellRadius;

    /** The samples of the latest few targets, the most recently used first. It is empty unless they are to be reused. */
    private final List<HitSamples> keptSamples = new ArrayList<>();

    private double total;
    private double visible;
    private boolean anyInside;
    private boolean allInside;

    /** Whether the last target was wholly hidden. Neighbouring proxies mostly agree, so this says what to try first. */
    private boolean wasHidden;

    /**
     * Samples each collider until {@code hitsWanted} directions have hit it, and searches for slivers down to
     * {@code minCellRadius} metres.
     */
    PreciseMethod(LineOfSightTester occluders, int hitsWanted, double minCellRadius) {
        this.minCellRadius = minCellRadius;
        this.occluders = occluders;
        this.hitsWanted = hitsWanted;
    }

    void reuseSamples() {
        while (keptSamples.size() < MAX_KEPT_TARGETS) {
            keptSamples.add(new HitSamples());
        }
    }

    @Override
    public Reason judge(SensorView view, Candidate target, EvidenceSink evidence) {
        allInside = isWellInside(view, target);
        if (view.volume().horizontalAngle() == 0 || !(allInside || mayOverlapVolume(view, target))) {
            evidence.whollyOutside();
            return Reason.OUTSIDE_VOLUME;
        }
        occluders.begin(view, target);
        if (containsEye(view, target)) {
            evidence.remark(Verdict.Remark.EYE_INSIDE_TARGET);
            return SightMethod.byFraction(
                    view,
                    occluders.isClear(ray.set(view.eye(), view.frame().forward()), 0, evidence) ? 1 : 0,
                    evidence);
        }
        boolean isOneSampleEnough =
                !evidence.wantsFraction() && view.resolvedSensor().minVisible() == 0;
        if (isOneSampleEnough && !wasHidden && isRecentSampleVisible(view, target)) {
            return Reason.SEEN;
        }
        boolean isRecentSampleUntried = isOneSampleEnough && wasHidden;
        wasHidden = !evidence.isRecording() && occluders.isFullyHidden(view.eye(), target);
        if (wasHidden) {
            return Reason.BLOCKED;
        }
        if (isRecentSampleUntried && isRecentSampleVisible(view, target)) {
            return Reason.SEEN;
        }
        return judgeBySampling(view, target, isOneSampleEnough, evidence);
    }

    private Reason judgeBySampling(
            SensorView view, Candidate target, boolean isOneSampleEnough, EvidenceSink evidence) {
        occluders.gather(target);
        if (isOneSampleEnough && !allInside && occluders.isEmpty()) {
            // Any point inside is then visible, and on the volume's edge the search finds one sooner than samples do.
            boolean isSeen = search.findPointInside(view, target, target.range, minCellRadius, point)
                    || sampleAll(view, target, true, evidence);
            return isSeen ? Reason.SEEN : Reason.OUTSIDE_VOLUME;
        }
        // In plain view every sample is visible, so the first one gives the fraction as exactly as all would.
        boolean inPlainView = allInside && occluders.isEmpty() && !evidence.isRecording();
        return sampleAll(view, target, inPlainView || isOneSampleEnough, evidence)
                ? SightMethod.byFraction(view, visible == 0 ? 0 : visible / total, evidence)
                : judgeSliver(view, target, evidence);
    }

    /** Whether one of the samples that were visible on the last few targets is visible on this one's first collider. */
    private boolean isRecentSampleVisible(SensorView view, Candidate target) {
        sampler.fit(view.eye(), target.shape(0));
        for (int rank = 0, raysLeft = MAX_RECENT_RAYS; rank < VisibleSampleCache.SIZE && raysLeft > 0; rank++) {
            int sample = visibleSamples.get(rank);
            sampler.aim(ray, view.eye(), sample);
            double distance = target.shape(0).cast(ray.anyHit(false), Double.MAX_VALUE);
            // Sampling may end before it gets to a later sample, which therefore proves nothing.
            if (sample < hitsWantedOn(target)
                    && distance != Ray.MISS
                    && isInside(view, target, ray.at(distance, point))
                    && (target.bodyCount() == 1 || target.cast(ray, Double.MAX_VALUE) == distance)) {
                if (occluders.isClear(ray, distance, EvidenceSink.OFF)) {
                    visibleSamples.use(sample);
                    return true;
                }
                raysLeft--;
            }
        }
        return false;
    }

    private boolean isInside(SensorView view, Candidate target, Vector3d hit) {
        return allInside || view.contains(hit.x, hit.y, hit.z, target.range);
    }

    private int hitsWantedOn(Candidate target) {
        return Math.max(
                hitsWanted / 12, hitsWanted * MAX_FULLY_SAMPLED / Math.max(MAX_FULLY_SAMPLED, target.bodyCount()));
    }

    /** Adds up the total and the visible solid angle, and returns whether any sample is inside the volume. */
    private boolean sampleAll(SensorView view, Candidate target, boolean stopAtFirstVisible, EvidenceSink evidence) {
        total = 0;
        visible = 0;
        anyInside = false;
        for (int i = 0; i < target.bodyCount() && !(stopAtFirstVisible && visible > 0); i++) {
            sampler.fit(view.eye(), target.shape(i));
            if (keptSamples.isEmpty() || stopAtFirstVisible || evidence.isRecording() || target.bodyCount() > 1) {
                sample(view, target, i, stopAtFirstVisible, evidence, null);
            } else {
                measure(view, target, samplesOf(view, target));
            }
        }
        return anyInside;
    }

    private static boolean isWellInside(SensorView view, Candidate target) {
        for (int i = 0; i < target.bodyCount(); i++) {
            if (!VolumeOverlapSearch.isWellInside(view, target.shape(i), target.range)) {
                return false;
            }
        }
        return true;
    }

    private static boolean mayOverlapVolume(SensorView view, Candidate target) {
        for (int i = 0; i < target.bodyCount(); i++) {
            if (!VolumeOverlapSearch.isWellOutside(view, target.shape(i), target.range)
                    && target.shape(i).touches(view.overlapBox())) {
                return true;
            }
        }
        return false;
    }

    private static boolean containsEye(SensorView view, Candidate target) {
        for (int i = 0; i < target.bodyCount(); i++) {
            if (view.isEyeInside(target.body(i))) {
                return true;
            }
        }
        return false;
    }

    private HitSamples samplesOf(SensorView view, Candidate target) {
        int index = 0;
        while (index < keptSamples.size() - 1 && !keptSamples.get(index).isFor(view.eye(), target.shape(0))) {
            index++;
        }
        HitSamples samples = keptSamples.remove(index);
        keptSamples.add(0, samples);
        if (!samples.isFor(view.eye(), target.shape(0))) {
            samples.reset(view.eye(), target.shape(0));
            sample(view, target, 0, false, EvidenceSink.OFF, samples);
        }
        return samples;
    }

    /** Adds up kept samples in the order in which they were taken, so that the result is the same to the last bit. */
    private void measure(SensorView view, Candidate target, HitSamples samples) {
        boolean isUnblocked = occluders.isEmpty();
        if (!isUnblocked) {
            samples.useOccluders(occluders.possibleOccluders());
        }
        double hitWeight = 0;
        double visibleWeight = 0;
        for (int i = 0; i < samples.size(); i++) {
            HitSamples.Hit hit = samples.get(i);
            hitWeight += hit.weight;
            if (isInside(view, target, hit.point)) {
                anyInside = true;
                if (!isUnblocked && hit.occlusion == Occlusion.UNKNOWN) {
                    sampler.aim(ray, view.eye(), hit.sample);
                    hit.occlusion = occluders.isClear(ray, hit.distance, EvidenceSink.OFF)
                            ? Occlusion.CLEAR
                            : Occlusion.BLOCKED;
                }
                visibleWeight += isUnblocked || hit.occlusion == Occlusion.CLEAR ? hit.weight : 0;
            }
        }
        total = hitWeight * samples.solidAnglePerWeight;
        visible = visibleWeight * samples.solidAnglePerWeight;
    }

    /** Samples one collider. Given {@code kept}, it only stores the hits there, and tests none of them. */
    private void sample(
            SensorView view,
            Candidate target,
            int index,
            boolean stopAtFirstVisible,
            EvidenceSink evidence,
            @Nullable HitSamples kept) {
        int wanted = hitsWantedOn(target);

        // The sequence is evenly spread only over whole blocks whose size is a power of two.
        int blockSize = Math.max(MIN_BLOCK_SIZE, Integer.highestOneBit(wanted) / 4);
        int maxTries = Math.min(SamplePoints.COUNT, 256 * blockSize);
        double hitWeight = 0;
        double visibleWeight = 0;
        int tries = 0;
        for (int hits = 0, size; tries < maxTries && (hits < wanted || tries % blockSize != 0); tries += size) {
            if (stopAtFirstVisible && visibleWeight > 0) {
                break;
            }
            // One of the first few samples is mostly enough, so that search starts small and doubles.
            size = stopAtFirstVisible ? Math.min(blockSize, Math.max(MIN_BLOCK_SIZE, tries)) : blockSize;
            hits += block.cast(sampler, view.eye(), tries, size, target, index);

            if (kept == null && !evidence.isRecording()) {
                occluders.prepare(block, size);
            }
            for (int hit = 0; hit < block.firstHitCount; hit++) {
                int i = block.firstHits[hit];
                double distance = block.distances[i];
                if (kept != null) {
                    block.rays.pointAt(i, distance, kept.add(tries + i, block.weights[i], distance).point);
                    continue;
                }
                hitWeight += block.weights[i];
                if (!isInside(view, target, block.rays.pointAt(i, distance, point))) {
                    continue;
                }
                anyInside = true;
                if (evidence.isRecording()
                        ? occluders.isClear(block.rays.load(i, ray), distance, evidence)
                        : occluders.isClear(block, i, ray)) {
                    visibleWeight += block.weights[i];
                    if (stopAtFirstVisible) {
                        visibleSamples.use(tries + i);
                        break;
                    }
                }
            }
        }

        double solidAnglePerWeight = Math.max(Double.MIN_NORMAL, sampler.solidAngleScale()) / tries;
        if (kept != null) {
            kept.solidAnglePerWeight = solidAnglePerWeight;
        }
        total += hitWeight * solidAnglePerWeight;
        visible += visibleWeight * solidAnglePerWeight;
    }

    private Reason judgeSliver(SensorView view, Candidate target, EvidenceSink evidence) {
        if (!search.findPointInside(view, target, target.range, minCellRadius, point)) {
            evidence.whollyOutside();
            return Reason.OUTSIDE_VOLUME;
        }
        boolean clear = occluders.isClear(ray, ray.aim(view.eye(), point.x, point.y, point.z), evidence);
        return SightMethod.byFraction(view, clear ? SLIVER_FRACTION : 0, evidence);
    }
}
