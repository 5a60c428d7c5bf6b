package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Frustum.Plane;
import dev.sightline.vision.Verdict.Containment;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The {@code fourCorners} method. It tests the target's axis-aligned bounds against the frustum's planes, as frustum
 * culling does (the p-vertex and n-vertex test), and then casts rays to four of their eight corners. The target is seen
 * if any of those rays is clear.
 */
final class FourCornersMethod implements SightMethod {
    /** (min, min, min), (min, min, max), (min, max, min) and (max, max, max), as bits for x, y and z. */
    private static final int[] CORNERS = {0b000, 0b100, 0b010, 0b111};

    private final Ray ray = Ray.forSight();
    private final Vector3d corner = new Vector3d();
    private final MutableAabb scratchBounds = new MutableAabb();
    private final AabbFilter planeTest = this::passesPlaneTest;
    private final LineOfSightTester occluders;
    private @Nullable SensorView currentView;

    FourCornersMethod(LineOfSightTester occluders) {
        this.occluders = occluders;
    }

    /** The plane test accepts some boxes that the overlap box does not touch, so it is its own broad phase. */
    @Override
    public AabbFilter broadPhase(SensorView view, MutableAabb scratch) {
        currentView = view;
        return planeTest;
    }

    private boolean passesPlaneTest(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        return firstFailedPlane(
                        requireNonNull(currentView), scratchBounds.set(lowX, lowY, lowZ, highX, highY, highZ), 1)
                == null;
    }

    @Override
    public Reason judge(SensorView view, Candidate target, EvidenceSink evidence) {
        MutableAabb bounds = target.bounds;
        Plane outside = firstFailedPlane(view, bounds, 1);
        Plane crossed = outside != null ? outside : firstFailedPlane(view, bounds, -1);
        evidence.containment(
                outside != null
                        ? Containment.OUTSIDE
                        : crossed != null ? Containment.INTERSECTING : Containment.INSIDE);
        if (crossed != null && (outside != null || view.sensor().get(Sensor.REQUIRE_INSIDE))) {
            if (evidence.isRecording()) {
                Vec3 extreme = Vec3.of(extremeCorner(view, crossed, bounds, outside != null ? 1 : -1));
                evidence.outside(
                        extreme, List.of(((Frustum) view.volume()).marginBeyond(crossed, view.toLocal(extreme))));
                if (outside == null) {
                    evidence.remark(Verdict.Remark.NOT_WHOLLY_INSIDE);
                }
            }
            return Reason.OUTSIDE_VOLUME;
        }
        if (target.range != ExposureLimits.UNLIMITED) {
            Vector3d tested = rangeCorner(view, bounds);
            if (target.range - view.depth(tested.x, tested.y, tested.z) <= Shape.SKIN) {
                return Reason.OUTSIDE_VOLUME;
            }
        }
        occluders.begin(view, target);
        boolean seen = false;
        for (int i = 0; i < CORNERS.length && (!seen || evidence.isRecording()); i++) {
            bounds.corner(CORNERS[i], corner);
            seen |= occluders.isClear(ray, ray.aim(view.eye(), corner.x, corner.y, corner.z), evidence);
        }
        evidence.fraction(seen ? 1 : 0);
        return seen ? Reason.SEEN : Reason.BLOCKED;
    }

    @Override
    public RangePoint rangePoint(SensorView view, Candidate target) {
        return RangePoint.of(view, Vec3.of(rangeCorner(view, target.bounds)));
    }

    /** The corner that must be inside the far plane: the nearest, or the furthest if the bounds must be wholly inside. */
    private Vector3d rangeCorner(SensorView view, MutableAabb bounds) {
        Plane far = ((Frustum) view.volume()).farPlane();
        return extremeCorner(view, far, bounds, view.sensor().get(Sensor.REQUIRE_INSIDE) ? -1 : 1);
    }

    /** The first plane that the bounds' innermost (side 1) or outermost (side -1) corner is not strictly inside. */
    private @Nullable Plane firstFailedPlane(SensorView view, MutableAabb bounds, int side) {
        List<Plane> planes = ((Frustum) view.volume()).planes();
        for (int i = 0; i < planes.size(); i++) {
            Plane plane = planes.get(i);
            Vector3d local = view.toLocal(extremeCorner(view, plane, bounds, side));
            if (plane.inward().dot(local.x, local.y, local.z) + plane.offset() <= Shape.SKIN) {
                return plane;
            }
        }
        return null;
    }

    private Vector3d extremeCorner(SensorView view, Plane plane, MutableAabb bounds, int side) {
        Vec3 inward = plane.inward();
        Vector3d normal = view.frame()
                .toWorld(corner.set(inward.x(), inward.y(), inward.z()))
                .mul(side);
        return bounds.corner((normal.x > 0 ? 1 : 0) | (normal.y > 0 ? 2 : 0) | (normal.z > 0 ? 4 : 0), corner);
    }
}
