package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All that a bake depends on.
 *
 * @param occluders the opaque shapes that are drawn
 * @param receivers those of them that light is baked onto
 * @param cut the cutaway height, over which nothing is drawn
 * @param openings the boxes in which nothing is drawn
 * @param unit the length that stands for a metre
 */
public record DrawnLevel(List<Shape> occluders, List<Shape> receivers, double cut, List<Aabb> openings, double unit) {
    static final DrawnLevel EMPTY = new DrawnLevel(List.of(), List.of(), Double.POSITIVE_INFINITY, List.of(), 1);

    /** Boxes that contain everything that is drawn in one of two levels and not in the other. */
    List<Aabb> differencesFrom(DrawnLevel other) {
        List<Aabb> changed = new ArrayList<>(inOnlyOne(openings, other.openings));
        inOnlyOne(occluders, other.occluders).forEach(shape -> changed.add(shape.bounds()));
        if (cut != other.cut) {
            for (Shape shape : occluders) {
                Aabb all = shape.bounds();
                double low = Math.max(all.minY(), Math.min(cut, other.cut));
                double high = Math.min(all.maxY(), Math.max(cut, other.cut));
                if (low <= high) {
                    changed.add(new Aabb(all.minX(), low, all.minZ(), all.maxX(), high, all.maxZ()));
                }
            }
        }
        return changed;
    }

    private static <T> Set<T> inOnlyOne(List<T> first, List<T> second) {
        Set<T> result = new HashSet<>(first);
        for (T item : new HashSet<>(second)) {
            if (!result.remove(item)) {
                result.add(item);
            }
        }
        return result;
    }
}
