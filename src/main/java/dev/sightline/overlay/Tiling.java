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
final class Tiling {
    /** How far a sloping square is lifted, in metres. On a slope or a stair it would otherwise dip under the ground. */
    private static final double SLOPE_LIFT = 0.06;

    /** The tolerance for treating a floor as flat, because a mesh is level only to within rounding. */
    private static final double LEVEL = 1e-4;

    private final double half;
    private final Map<Key, List<List<Vec3>>> pieces = new HashMap<>();

    Tiling(double side) {
        half = side / 2;
    }

    /** {@code slope} is the rise for each metre along x and along z. */
    void add(Key key, Vec3 center, Vec3 slope) {
        double lift = slope.length() < LEVEL ? 0 : SLOPE_LIFT;
        List<Vec3> square = Stream.of(
                        new Vec3(-half, 0, -half),
                        new Vec3(-half, 0, half),
                        new Vec3(half, 0, half),
                        new Vec3(half, 0, -half))
                .map(corner -> center.plus(corner.withY(lift + slope.dot(corner))))
                .toList();
        List<List<Vec3>> own = pieces.computeIfAbsent(key, first -> new ArrayList<>());
        List<Vec3> last = own.isEmpty() ? square : own.get(own.size() - 1);
        if (lift == 0
                && last.get(3).distance(square.get(0)) < LEVEL
                && Math.abs(last.get(0).y() - center.y()) < LEVEL) {
            own.set(own.size() - 1, List.of(last.get(0), last.get(1), square.get(2), square.get(3)));
        } else {
            own.add(square);
        }
    }

    void draw(Sketch sketch, List<Key> order) {
        order.forEach(key -> sketch.wash(key.wash(pieces.getOrDefault(key, List.of()))));
    }
}
