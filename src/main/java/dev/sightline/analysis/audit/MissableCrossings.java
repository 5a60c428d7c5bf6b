package dev.sightline.analysis.audit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds where a sensor's view is so narrow that a target can walk right through it between two scans. From each seen
 * sample of an {@link Audit} it marches both ways along eight lattice directions, to measure the view's width there.
 */
public final class MissableCrossings {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}, {1, 2}, {2, -1}, {1, -2}};

    private final Audit audit;
    private final Map<LatticePoint, List<Audit.Sample>> samplesByPoint;

    private record LatticePoint(int i, int j) {}

    private MissableCrossings(Audit audit) {
        this.audit = audit;
        samplesByPoint = audit.samples().stream()
                .collect(Collectors.groupingBy(sample -> new LatticePoint(sample.i(), sample.j())));
    }

    /** Returns the seen samples that lie on a straight path of at most {@code metres} between two unseen ones. */
    public static List<Audit.Sample> find(Audit audit, double metres) {
        if (metres < audit.spacing()) {
            return List.of();
        }
        MissableCrossings finder = new MissableCrossings(audit);
        return audit.samples().stream()
                .filter(sample -> sample.agreement().gameSees()
                        && Arrays.stream(DIRECTIONS)
                                .anyMatch(step -> finder.distanceToUnseen(sample, step[0], step[1], metres)
                                                + finder.distanceToUnseen(sample, -step[0], -step[1], metres)
                                        <= metres))
                .toList();
    }

    /**
     * Returns the distance to the first unseen sample; infinity if a wall, the floor's end or the limit comes first.
     */
    private double distanceToUnseen(Audit.Sample start, int di, int dj, double limit) {
        double stepLength = audit.spacing() * Math.hypot(di, dj);
        Audit.Sample at = start;
        for (double distance = stepLength; distance <= limit; distance += stepLength) {
            double height = at.floor().point().y();
            at = samplesByPoint.getOrDefault(new LatticePoint(at.i() + di, at.j() + dj), List.of()).stream()
                    .filter(next -> Math.abs(next.floor().point().y() - height) <= 0.35 + stepLength)
                    .findFirst()
                    .orElse(null);
            if (at == null || !at.agreement().gameSees()) {
                return at == null ? Double.POSITIVE_INFINITY : distance;
            }
        }
        return Double.POSITIVE_INFINITY;
    }
}
