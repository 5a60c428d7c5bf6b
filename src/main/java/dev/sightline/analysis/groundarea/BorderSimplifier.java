package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.groundarea.GroundArea.Border;
import dev.sightline.geometry.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies the border of a ground area. It chains the unordered segments end to end into polylines, and then runs a
 * greedy sliding-window simplification along each: a segment is extended for as long as every vertex that it skips
 * stays within a tolerance of it.
 */
final class BorderSimplifier {
    /** How far a merged segment may pass from a vertex that it replaces, in metres. Coarse sampling widens this. */
    private static final double TOLERANCE = 0.02;

    /** Each extension tests all the skipped vertices again, so this limit on their number bounds the cost. */
    private static final int MAX_JOINED = 32;

    private BorderSimplifier() {}

    static List<Border> simplify(List<Border> segments, double resolution) {
        Map<Vec3, Deque<Border>> byStart = new HashMap<>();
        Set<Vec3> ends = new HashSet<>();
        for (Border segment : segments) {
            byStart.computeIfAbsent(segment.from(), first -> new ArrayDeque<>(2))
                    .add(segment);
            ends.add(segment.to());
        }
        List<Border> joined = new ArrayList<>();
        // Follow the open polylines from their starts first, which leaves only closed loops.
        for (boolean closedLoops : new boolean[] {false, true}) {
            for (Border segment : segments) {
                if (closedLoops || !ends.contains(segment.from())) {
                    simplifyChain(segment.from(), byStart, Math.max(TOLERANCE, resolution), joined);
                }
            }
        }
        return List.copyOf(joined);
    }

    private static void simplifyChain(
            Vec3 start, Map<Vec3, Deque<Border>> byStart, double tolerance, List<Border> joined) {
        List<Vec3> run = new ArrayList<>(List.of(start));
        for (Border next = pollFrom(start, byStart); next != null; next = pollFrom(next.to(), byStart)) {
            if (run.size() > MAX_JOINED || !isStraight(run, next.to(), tolerance)) {
                joined.add(new Border(run.get(0), next.from()));
                run.subList(0, run.size() - 1).clear();
            }
            run.add(next.to());
        }
        if (run.size() > 1) {
            joined.add(new Border(run.get(0), run.get(run.size() - 1)));
        }
    }

    private static @Nullable Border pollFrom(Vec3 from, Map<Vec3, Deque<Border>> byStart) {
        Deque<Border> segments = byStart.get(from);
        return segments == null ? null : segments.poll();
    }

    /** A border is drawn just above its floor, so the vertical tolerance is much tighter than the overall one. */
    private static boolean isStraight(List<Vec3> run, Vec3 end, double tolerance) {
        for (Vec3 corner : run) {
            Vec3 onLine = corner.nearestOnSegment(run.get(0), end);
            if (onLine.distance(corner) > tolerance || Math.abs(onLine.y() - corner.y()) > TOLERANCE / 2) {
                return false;
            }
        }
        return true;
    }
}
