package dev.sightline.nav;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.GridSettings.Diagonals;
import org.jspecify.annotations.Nullable;

/** A grid as an agent of one radius finds it: where it can stand, which steps it can take, and what is connected. */
public final class Passage {
    private final Grid grid;
    private final double radius;
    private final boolean[] standable;
    private final Diagonals diagonals;
    private int @Nullable [] regions;

    public Passage(Grid grid, double radius) {
        this.grid = grid;
        this.radius = radius;
        diagonals = grid.rules.diagonals();
        standable = new boolean[grid.nodeCount()];
        for (int node = 0; node < standable.length; node++) {
            standable[node] = grid.isFree(node) && radius <= grid.clearance(node);
        }
    }

    public Grid grid() {
        return grid;
    }

    public double radius() {
        return radius;
    }

    public boolean canStand(int node) {
        return node != Grid.NONE && standable[node];
    }

    public int standableCells() {
        return grid.cellsWithAny(this::canStand);
    }

    /** Fills in the floor that a step in each of the eight directions leads to, or {@link Grid#NONE}. */
    void steps(int node, int[] out) {
        int i = grid.i(node);
        int j = grid.j(node);
        for (int direction = 0; direction < 8; direction += 2) {
            out[direction] = standing(grid.joined(node, i, j, direction));
        }
        for (int direction = 1; direction < 8; direction += 2) {
            int before = direction - 1;
            int after = (direction + 1) % 8;
            int to = Grid.NONE;
            if (diagonals == Diagonals.ALWAYS) {
                to = grid.joined(node, i, j, direction);
            } else if (diagonals == Diagonals.NO_CORNER_CUTTING
                    && out[before] != Grid.NONE
                    && out[after] != Grid.NONE) {
                to = grid.joined(out[before], i + Grid.STEP_I[before], j + Grid.STEP_J[before], after);
                to = to == grid.joined(out[after], i + Grid.STEP_I[after], j + Grid.STEP_J[after], before)
                        ? to
                        : Grid.NONE;
            }
            out[direction] = standing(to);
        }
    }

    private int standing(int node) {
        return canStand(node) ? node : Grid.NONE;
    }

    /** A number from 1 that is the same for floors with a path between them, and 0 where the agent cannot stand. */
    public int region(int node) {
        findRegions();
        return requireNonNull(regions)[node];
    }

    /** They are found when first needed. From then on this never changes, and other threads may read it. */
    public void findRegions() {
        if (regions == null) {
            regions = flood();
        }
    }

    /** The region with the most floors, or 0 if the agent can stand nowhere. */
    public int largestRegion() {
        int[] sizes = new int[standable.length + 1];
        int largest = 0;
        for (int node = 0; node < standable.length; node++) {
            largest = standable[node] && ++sizes[region(node)] > sizes[largest] ? region(node) : largest;
        }
        return largest;
    }

    private int[] flood() {
        int[] labels = new int[standable.length];
        int[] queue = new int[standable.length];
        int[] next = new int[8];
        int count = 0;
        for (int seed = 0; seed < labels.length; seed++) {
            if (standable[seed] && labels[seed] == 0) {
                labels[seed] = ++count;
                queue[0] = seed;
                for (int head = 0, tail = 1; head < tail; head++) {
                    steps(queue[head], next);
                    for (int to : next) {
                        if (to != Grid.NONE && labels[to] == 0) {
                            labels[to] = count;
                            queue[tail++] = to;
                        }
                    }
                }
            }
        }
        return labels;
    }

    /** The floor that an agent is on, or if it cannot stand there the nearest on which it can, or {@link Grid#NONE}. */
    public int startFor(Vec3 position) {
        int own = grid.floorAt(position);
        GridRules rules = grid.rules;
        if (canStand(own) && (rules.isFlat() || Math.abs(grid.height(own) - position.y()) <= rules.headroom())) {
            return own;
        }
        for (double reach = 4 * rules.cellSize(); ; reach *= 4) {
            CellRect cells = rules.cellsUnder(Aabb.around(position, Vec3.ZERO).grown(reach));
            int nearest = nearestIn(cells, position);
            if (cells.equals(rules.all()) || (nearest != Grid.NONE && distance(nearest, position) <= reach)) {
                return nearest;
            }
        }
    }

    /** Ties go to the lowest j, then the lowest i. */
    private int nearestIn(CellRect cells, Vec3 position) {
        int nearest = Grid.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int j = cells.lowJ(); j < cells.highJ(); j++) {
            for (int i = cells.lowI(); i < cells.highI(); i++) {
                for (int node = grid.cell(i, j); node < standable.length; node += grid.cells) {
                    if (standable[node] && distance(node, position) < least - 1e-9) {
                        least = distance(node, position);
                        nearest = node;
                    }
                }
            }
        }
        return nearest;
    }

    private double distance(int node, Vec3 position) {
        return grid.rules.isFlat()
                ? grid.center(node).planDistance(position)
                : grid.center(node).distance(position);
    }
}
