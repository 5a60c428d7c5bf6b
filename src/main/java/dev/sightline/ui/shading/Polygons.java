package dev.sightline.ui.shading;

import dev.sightline.geometry.PolygonClipper;
import dev.sightline.geometry.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Measures and clips flat convex polygons, which are lists of their corners. */
public final class Polygons {
    private Polygons() {}

    /** The normal of a polygon's winding, with its area as length. */
    public static Vec3 areaVector(List<Vec3> corners) {
        Vec3 sum = Vec3.ZERO;
        for (int i = 2; i < corners.size(); i++) {
            sum = sum.plus(corners.get(i - 1)
                    .minus(corners.get(0))
                    .cross(corners.get(i).minus(corners.get(0))));
        }
        return sum.times(0.5);
    }

    static double area(List<Vec3> corners) {
        return areaVector(corners).length();
    }

    static List<Vec3> largest(List<List<Vec3>> polygons) {
        return Collections.max(polygons, Comparator.comparingDouble(Polygons::area));
    }

    /** The mean of the corners. */
    public static Vec3 centre(List<Vec3> corners) {
        return corners.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / corners.size());
    }

    /** The part of a polygon whose dot product with a normal is at most an offset. */
    public static List<Vec3> behind(List<Vec3> polygon, Vec3 normal, double offset) {
        return PolygonClipper.inside(polygon, corner -> normal.dot(corner) - offset);
    }
}
