package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Turns squares of floor into fills. To save polygons, flat squares that are added one after another along X are merged
 * into one rectangle.
 */
final class FillMerger {
    /** How far a sloping square is lifted, in metres. On a slope or a stair it would otherwise dip under the ground. */
    private static final double SLOPE_LIFT = 0.06;

    /** The tolerance for treating a floor as flat, because a mesh is level only to within rounding. */
    private static final double FLAT_TOLERANCE = 1e-4;

    private final double halfSide;
    private final Map<LegendEntry, List<List<Vec3>>> quadsByEntry = new HashMap<>();

    FillMerger(double side) {
        halfSide = side / 2;
    }

    /** {@code slope} is the rise for each metre along x and along z. */
    void add(LegendEntry entry, Vec3 center, Vec3 slope) {
        double lift = slope.length() < FLAT_TOLERANCE ? 0 : SLOPE_LIFT;
        List<Vec3> square = Stream.of(
                        new Vec3(-halfSide, 0, -halfSide),
                        new Vec3(-halfSide, 0, halfSide),
                        new Vec3(halfSide, 0, halfSide),
                        new Vec3(halfSide, 0, -halfSide))
                .map(corner -> center.plus(corner.withY(lift + slope.dot(corner))))
                .toList();
        List<List<Vec3>> quads = quadsByEntry.computeIfAbsent(entry, first -> new ArrayList<>());
        List<Vec3> last = quads.isEmpty() ? square : quads.get(quads.size() - 1);
        if (lift == 0
                && last.get(3).distance(square.get(0)) < FLAT_TOLERANCE
                && Math.abs(last.get(0).y() - center.y()) < FLAT_TOLERANCE) {
            quads.set(quads.size() - 1, List.of(last.get(0), last.get(1), square.get(2), square.get(3)));
        } else {
            quads.add(square);
        }
    }

    void draw(DrawList drawList, List<LegendEntry> order) {
        order.forEach(entry -> drawList.addFill(entry.toFill(quadsByEntry.getOrDefault(entry, List.of()))));
    }
}
