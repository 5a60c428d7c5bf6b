package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Finds the blocks whose tops are a floor, in a level that is built of equal blocks as a Godot GridMap is. Each block by
 * itself looks like a crate. Uncovered tops are put on a lattice, and a flood fill spreads at one height from each square
 * of two by two, and from each block that has a tile laid on it.
 */
final class Terraces {
    /** Fewer equal blocks than this are a pile of crates. */
    private static final int MIN_BLOCKS = 40;

    /** Heights and widths are compared in steps of this many metres. */
    private static final double STEP = 0.1;

    /** One cell of the lattice, at one height. */
    private record Cell(long x, long height, long z) {
        Cell moved(int dx, int dz) {
            return new Cell(x + dx, height, z + dz);
        }

        List<Cell> restOfSquare() {
            return List.of(moved(1, 0), moved(0, 1), moved(1, 1));
        }
    }

    private Terraces() {}

    /** The indices of the bodies that are part of a terrace. */
    static BitSet among(List<Body> bodies) {
        BitSet terraces = new BitSet();
        List<Integer> blocks = commonestBlocks(bodies);
        if (blocks.size() < MIN_BLOCKS) {
            return terraces;
        }
        Aabb first = bodies.get(blocks.get(0)).bounds();
        Map<Cell, List<Integer>> tops = new HashMap<>();
        Set<Cell> covered = new HashSet<>();
        for (int block : blocks) {
            Aabb bounds = bodies.get(block).bounds();
            tops.computeIfAbsent(cellOf(bounds, bounds.maxY(), first), cell -> new ArrayList<>())
                    .add(block);
            if (bounds.size().y() > 2 * STEP) {
                covered.add(cellOf(bounds, bounds.minY(), first));
            }
        }
        tops.keySet().removeAll(covered);
        Deque<Cell> open = tops.entrySet().stream()
                .filter(top -> top.getValue().size() > 1
                        || tops.keySet().containsAll(top.getKey().restOfSquare()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            Cell cell = open.pop();
            List<Integer> reached = tops.remove(cell);
            if (reached != null) {
                reached.forEach(terraces::set);
                open.addAll(List.of(cell.moved(1, 0), cell.moved(-1, 0), cell.moved(0, 1), cell.moved(0, -1)));
            }
        }
        return terraces;
    }

    /** The solids that are square from above, and have the commonest width among those. */
    private static List<Integer> commonestBlocks(List<Body> bodies) {
        Map<Long, List<Integer>> byWidth = new TreeMap<>();
        for (int i = 0; i < bodies.size(); i++) {
            Vec3 size = bodies.get(i).bounds().size();
            long width = Math.round(size.x() / STEP);
            if (!bodies.get(i).trigger() && width > 0 && width == Math.round(size.z() / STEP)) {
                byWidth.computeIfAbsent(width, first -> new ArrayList<>()).add(i);
            }
        }
        return byWidth.values().stream()
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    private static Cell cellOf(Aabb block, double height, Aabb origin) {
        Vec3 offset =
                block.center().minus(origin.center()).times(1 / origin.size().x());
        return new Cell(Math.round(offset.x()), Math.round((height - origin.maxY()) / STEP), Math.round(offset.z()));
    }
}
