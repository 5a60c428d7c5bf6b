package dev.sightline.vision;

import dev.sightline.bench.Rays;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Ray;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Records every sample ray that {@code precise} casts when it explains a scan, so that another ray caster can be
 * benchmarked on the same rays.
 */
public final class SampleRays extends EvidenceSink {
    public final List<Rays.Segment> lines = new ArrayList<>();

    private final PreciseMethod method =
            new PreciseMethod(new LineOfSightTester(), VisionScanner.FULL_SAMPLES, VolumeOverlapSearch.MIN_CELL_RADIUS);
    private int blocked;

    /** Records the rays of one scan, and returns the entities that are seen. */
    public List<Integer> add(SensorView view) {
        CandidateList near = new CandidateList().fill(view, method.broadPhase(view, new MutableAabb()));
        return IntStream.range(0, near.size())
                .mapToObj(near::get)
                .filter(target -> method.judge(view, target, this) == Reason.SEEN)
                .map(Candidate::entity)
                .toList();
    }

    public int blockedCount() {
        return blocked;
    }

    @Override
    boolean isRecording() {
        return true;
    }

    @Override
    void blocked(Ray ray, double length, Body blocker, double distance) {
        blocked++;
        clear(ray, length);
    }

    @Override
    void clear(Ray ray, double length) {
        lines.add(new Rays.Segment(ray.at(0), ray.direction(), length - LineOfSightTester.STOP_SHORT));
    }
}
