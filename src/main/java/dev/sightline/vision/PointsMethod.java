package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One ray to each of the target's sight points: with a single point, the one-ray check of most games. */
final class PointsMethod implements SightMethod {
    private final Ray ray = new Ray();
    private final Occluders occluders;

    PointsMethod(Occluders occluders) {
        this.occluders = occluders;
    }

    @Override
    public Reason judge(Viewpoint view, Target target, Evidence evidence) {
        List<Vec3> points = target.sightPoints();
        int inside = 0;
        int visible = 0;
        for (Vec3 point : points) {
            if (view.holds(point.x(), point.y(), point.z())) {
                if (inside++ == 0) {
                    occluders.gather(view, target, Aabb.of(points));
                }
                visible +=
                        occluders.isClear(ray, ray.aim(view.eye(), point.x(), point.y(), point.z()), evidence) ? 1 : 0;
            }
        }
        if (inside > 0) {
            return SightMethod.byFraction(view, (double) visible / points.size(), evidence);
        }
        if (evidence.isWanted()) {
            Vec3 nearest = Collections.min(
                    points, Comparator.comparingDouble(point -> view.gap(point.x(), point.y(), point.z())));
            evidence.outside(nearest, view.volume().margins(view.toLocal(nearest)));
        }
        return Reason.OUTSIDE_VOLUME;
    }
}
