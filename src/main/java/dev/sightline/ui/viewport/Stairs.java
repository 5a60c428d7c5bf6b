package dev.sightline.ui.viewport;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Recognises stairs that are built of separate blocks, so that they are drawn as floor and not as cover. */
final class Stairs {
    /** In metres. */
    private static final double MIN_RISE = 0.05;

    private static final double MAX_RISE = 0.55;
    private static final double MAX_GOING = 1.1;
    private static final double MIN_WIDTH = 0.8;
    private static final double TOLERANCE = 0.06;
    /** Blocks that are piled more densely than this are no stairs, and would take quadratic time. */
    private static final int MAX_PER_CELL = 64;

    /** A cell of a spatial hash, for the blocks of one width. */
    private record Cell(long width, long x, long z) {}

    private Stairs() {}

    /** The blocks that are among three or more of one width, whose tops rise by equal steps in a straight line. */
    static Set<Shape> stepsAmong(List<Body> bodies, double unit) {
        Map<Cell, List<Shape>> cells = new HashMap<>();
        for (Body body : bodies) {
            Vec3 size =
                    SurfaceClassifier.uprightSize(body.shape().orientedBounds()).times(1 / unit);
            Vec3 top = topOf(body.shape()).times(1 / (unit * MAX_GOING));
            for (double width : Set.copyOf(List.of(size.x(), size.z()))) {
                if (width >= MIN_WIDTH && body.shape() instanceof Box) {
                    Cell cell = new Cell(Math.round(100 * width), Math.round(top.x() / 4), Math.round(top.z() / 4));
                    cells.computeIfAbsent(cell, first -> new ArrayList<>()).add(body.shape());
                }
            }
        }
        Set<Shape> steps = new HashSet<>();
        cells.forEach((cell, blocks) -> {
            if (blocks.size() > 1 && blocks.size() <= MAX_PER_CELL) {
                List<Shape> near = new ArrayList<>();
                for (int i = 0; i < 9; i++) {
                    near.addAll(cells.getOrDefault(
                            new Cell(cell.width(), cell.x() + i % 3 - 1, cell.z() + i / 3 - 1), List.of()));
                }
                blocks.forEach(block -> addFlightsThrough(block, near, unit, steps));
            }
        });
        return steps;
    }

    private static void addFlightsThrough(Shape middle, List<Shape> near, double unit, Set<Shape> steps) {
        Vec3 top = topOf(middle);
        for (Shape above : near) {
            double rise = (above.bounds().maxY() - top.y()) / unit;
            if (rise >= MIN_RISE && rise <= MAX_RISE) {
                double going = topOf(above).distanceXZ(top) / unit;
                Vec3 expected = top.times(2).minus(topOf(above));
                if (going > TOLERANCE && going <= MAX_GOING) {
                    near.stream()
                            .filter(below -> topOf(below).distance(expected) < (TOLERANCE + 0.2 * going) * unit)
                            .filter(below -> below.bounds().maxY() < top.y() - MIN_RISE * unit)
                            .forEach(below -> steps.addAll(List.of(below, middle, above)));
                }
            }
        }
    }

    private static Vec3 topOf(Shape shape) {
        return shape.obbCenter().withY(shape.bounds().maxY());
    }
}
