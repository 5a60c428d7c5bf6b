package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Scene;
import java.util.BitSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The inputs of a heat map: how often would a proxy be seen on each floor of a grid, over ticks 0 to {@code ticks}?
 *
 * @param grid the grid to place the proxy on, which need not be the one that the guards walk on
 * @param everyFloor whether all free floors of a cell are sampled, or only the one nearest to the proxy's own
 *     height
 */
public record CoverageQuery(TargetProxy proxy, Grid grid, int ticks, boolean crouched, boolean everyFloor) {
    /** Returns the grid that the proxy would walk on if its own colliders covered no cells. */
    public static Grid gridWithout(TargetProxy proxy, GridTimeline navigation) {
        return navigation
                .pathfinderWithout(
                        0,
                        proxy.level()
                                .hierarchy()
                                .subtree(proxy.entity())
                                .boxed()
                                .collect(Collectors.toSet()))
                .grid(proxy.navAgent());
    }

    /** The free floor of a cell that is nearest to a height, or {@link Grid#NONE} for a covered cell. */
    public int floorOf(int i, int j, double height) {
        int nearest = Grid.NONE;
        int cells = grid.rules().width() * grid.rules().depth();
        for (int node = grid.cell(i, j); node < grid.nodeCount(); node += cells) {
            if (grid.isFree(node)
                    && (nearest == Grid.NONE
                            || Math.abs(grid.height(node) - height) < Math.abs(grid.height(nearest) - height))) {
                nearest = node;
            }
        }
        return nearest;
    }

    /**
     * Returns the free floor of a cell that is nearest to the proxy's authored height, or {@link Grid#NONE}.
     */
    public int floorOf(int i, int j) {
        return floorOf(i, j, proxy.authoredPosition().y());
    }

    /** The free floor nearest to a point in the cell that holds it, or {@link Grid#NONE}. */
    public int floorAt(Vec3 point) {
        int i = grid.rules().column(point.x());
        int j = grid.rules().row(point.z());
        return grid.rules().allCells().contains(i, j) ? floorOf(i, j, point.y()) : Grid.NONE;
    }

    BitSet floors() {
        BitSet floors = new BitSet();
        if (everyFloor) {
            IntStream.range(0, grid.nodeCount()).filter(grid::isFree).forEach(floors::set);
        } else {
            grid.rules().allCells().forEach((i, j) -> {
                int node = floorOf(i, j);
                if (node != Grid.NONE) {
                    floors.set(node);
                }
            });
        }
        return floors;
    }

    /** Returns the proxy's position when it stands on a floor. */
    public Vec3 position(int node) {
        return proxy.positionOn(grid.rules(), grid.center(node));
    }

    Awareness awarenessOf(int brain) {
        return proxy.level().entity(brain).awareness();
    }

    public double tickRate() {
        return proxy.level().scene().get(Scene.TICK_RATE);
    }
}
