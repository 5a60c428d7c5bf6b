package dev.sightline.analysis.audit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds where a sensor's view is so narrow that a target can walk right through it between two scans. From each seen
 * sample of an {@link Audit} it marches both ways along eight lattice directions, to measure the view's width there.
 */
public final class Slips {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}, {1, 2}, {2, -1}, {1, -2}};

    private final Audit audit;
    private final Map<Column, List<Audit.Place>> columns;

    private record Column(int i, int j) {}

    private Slips(Audit audit) {
        this.audit = audit;
        columns = audit.places().stream().collect(Collectors.groupingBy(place -> new Column(place.i(), place.j())));
    }

    /** Returns the seen samples that lie on a straight path of at most {@code metres} between two unseen ones. */
    public static List<Audit.Place> in(Audit audit, double metres) {
        if (metres < audit.spacing()) {
            return List.of();
        }
        Slips slips = new Slips(audit);
        return audit.places().stream()
                .filter(place -> place.agreement().gameSees()
                        && Arrays.stream(DIRECTIONS)
                                .anyMatch(step -> slips.wayOut(place, step[0], step[1], metres)
                                                + slips.wayOut(place, -step[0], -step[1], metres)
                                        <= metres))
                .toList();
    }

    /**
     * Returns the distance to the first unseen sample; infinity if a wall, the floor's end or the limit comes first.
     */
    private double wayOut(Audit.Place start, int di, int dj, double limit) {
        double stride = audit.spacing() * Math.hypot(di, dj);
        Audit.Place at = start;
        for (double way = stride; way <= limit; way += stride) {
            double height = at.floor().point().y();
            at = columns.getOrDefault(new Column(at.i() + di, at.j() + dj), List.of()).stream()
                    .filter(next -> Math.abs(next.floor().point().y() - height) <= 0.35 + stride)
                    .findFirst()
                    .orElse(null);
            if (at == null || !at.agreement().gameSees()) {
                return at == null ? Double.POSITIVE_INFINITY : way;
            }
        }
        return Double.POSITIVE_INFINITY;
    }
}
