package dev.sightline.vision;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import java.util.Collections;
import java.util.Comparator;
import org.joml.Vector3d;

/**
 * The {@code points} method. It casts one ray to each of the target's sight points that is inside the volume. With a
 * single point, this is the line-of-sight check of most games.
 */
final class PointsMethod implements SightMethod {
    private final Ray ray = Ray.forSight();
    private final Vector3d point = new Vector3d();
    private final LineOfSightTester occluders;

    PointsMethod(LineOfSightTester occluders) {
        this.occluders = occluders;
    }

    @Override
    public Reason judge(SensorView view, Candidate target, EvidenceSink evidence) {
        occluders.begin(view, target);
        int inside = 0;
        int visible = 0;
        for (int i = 0; i < target.pointCount(); i++) {
            target.point(i, point);
            if (view.contains(point.x, point.y, point.z, target.range)) {
                inside++;
                visible += occluders.isClear(ray, ray.aim(view.eye(), point.x, point.y, point.z), evidence) ? 1 : 0;
            }
        }
        if (inside > 0) {
            return SightMethod.byFraction(view, (double) visible / target.pointCount(), evidence);
        }
        if (evidence.isRecording()) {
            Vec3 nearest = Collections.min(
                    target.toTarget().sightPoints(),
                    Comparator.comparingDouble(each -> view.signedDistance(each.x(), each.y(), each.z())));
            evidence.outside(nearest, view.volume().margins(view.toLocal(nearest)));
        }
        return Reason.OUTSIDE_VOLUME;
    }

    @Override
    public RangePoint rangePoint(SensorView view, Candidate target) {
        return target.toTarget().sightPoints().stream()
                .filter(each -> view.contains(each.x(), each.y(), each.z()))
                .map(each -> RangePoint.of(view, each))
                .min(Comparator.comparingDouble(RangePoint::depth))
                .orElseThrow();
    }
}
