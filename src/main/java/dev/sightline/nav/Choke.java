package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.GridSettings;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * The tightest place on the roomiest way to a goal.
 *
 * @param sides what stands on either side of it, or on one side only where it is not a gap
 */
public record Choke(Vec3 point, double largestRadius, List<Side> sides) {

    /** The centre of a covered cell, and the entity that covers it or {@link Grid#NONE}. */
    public record Side(Vec3 point, int entity, boolean onGrid) {}

    /** Nothing if not even an agent of no width could get there. */
    static Optional<Choke> between(Passage thin, int start, Goal goal) {
        if (!goal.isConnectedTo(start, thin)) {
            return Optional.empty();
        }
        Grid grid = thin.grid();
        // The bits of positive doubles sort as they do, so negated they put the roomiest first.
        List<Integer> roomiest = bestPath(
                thin,
                start,
                goal,
                (key, node) -> Math.max(key, -Double.doubleToLongBits(grid.clearance(node))),
                Long.MIN_VALUE);
        double room = roomiest.stream().mapToDouble(grid::clearance).min().orElseThrow();
        // That way may hug a wall for no reason. The one with the fewest tight floors has only the choke itself.
        IntPredicate isTight = node -> grid.clearance(node) <= room + 1e-12;
        List<Integer> direct = bestPath(
                thin,
                start,
                goal,
                (key, node) -> key + (grid.clearance(node) < room ? 1L << 32 : isTight.test(node) ? 1 : 0),
                0);
        List<Integer> tight = direct.stream()
                .dropWhile(node -> !isTight.test(node))
                .takeWhile(isTight::test)
                .toList();
        int node = tight.get(tight.size() / 2);
        return Optional.of(new Choke(grid.center(node), Numbers.round(room, 7), sidesOf(grid, node)));
    }

    private interface Extension {
        long keyAt(long keyBefore, int node);
    }

    /** Dijkstra's search by any key that never falls along a path. */
    private static List<Integer> bestPath(Passage thin, int start, Goal goal, Extension extension, long firstKey) {
        long[] keys = new long[thin.grid().nodeCount()];
        int[] parents = new int[keys.length];
        Arrays.fill(keys, Long.MAX_VALUE);
        keys[start] = extension.keyAt(firstKey, start);
        parents[start] = Grid.NONE;
        // Unless diagonals may cut corners, one needs room on both side cells, and so opens no new way.
        int stride = thin.grid().rules.diagonals() == GridSettings.Diagonals.ALWAYS ? 1 : 2;
        NodeHeap open = new NodeHeap();
        int[] next = new int[8];
        int node = start;
        for (int order = 0; !goal.nodes().get(node); node = open.removeFirst()) {
            thin.steps(node, next);
            for (int direction = 0; direction < 8; direction += stride) {
                int to = next[direction];
                if (to != Grid.NONE && extension.keyAt(keys[node], to) < keys[to]) {
                    keys[to] = extension.keyAt(keys[node], to);
                    parents[to] = node;
                    open.add(keys[to], order++, to);
                }
            }
        }
        return Search.chain(node, at -> parents[at]);
    }

    private static List<Side> sidesOf(Grid grid, int node) {
        int nearI = grid.tightestI(node);
        int nearJ = grid.tightestJ(node);
        int span = Math.max(Math.abs(nearI), Math.abs(nearJ)) + 1;
        List<List<Integer>> opposite = new ArrayList<>();
        new CellRect(-span, -span, span + 1, span + 1).forEach((di, dj) -> {
            if (di * nearI + dj * nearJ < 0 && !grid.isFreeAcross(node, di, dj)) {
                opposite.add(List.of(di, dj));
            }
        });
        return Stream.concat(
                        Stream.of(List.of(nearI, nearJ)),
                        opposite.stream()
                                .min(Comparator.comparingDouble(offset -> Vec3.length(offset.get(0), 0, offset.get(1))))
                                .stream())
                .map(offset -> side(grid, node, offset.get(0), offset.get(1)))
                .sorted(Comparator.comparingInt(Side::entity))
                .toList();
    }

    private static Side side(Grid grid, int node, int di, int dj) {
        int other = grid.across(node, di, dj);
        int i = grid.i(node) + di;
        int j = grid.j(node) + dj;
        return new Side(
                grid.rules.center(i, j, grid.height(node)),
                other == Grid.NONE ? Grid.NONE : grid.coveredBy(other),
                grid.rules.all().contains(i, j));
    }
}
