package dev.sightline.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Clips convex polygons by Sutherland and Hodgman's method. */
public final class PolygonClipper {
    private PolygonClipper() {}

    /** The part of a polygon where a signed distance is at most 0. The distance is taken to be linear along each side. */
    public static List<Vec3> inside(List<Vec3> polygon, ToDoubleFunction<Vec3> signedDistance) {
        List<Vec3> kept = new ArrayList<>(polygon.size() + 1);
        for (int i = 0; i < polygon.size(); i++) {
            Vec3 from = polygon.get(i);
            Vec3 to = polygon.get((i + 1) % polygon.size());
            double fromDistance = signedDistance.applyAsDouble(from);
            double toDistance = signedDistance.applyAsDouble(to);
            if (fromDistance <= 0) {
                kept.add(from);
            }
            if ((fromDistance <= 0) != (toDistance <= 0)) {
                kept.add(from.lerp(to, fromDistance / (fromDistance - toDistance)));
            }
        }
        return kept;
    }
}
