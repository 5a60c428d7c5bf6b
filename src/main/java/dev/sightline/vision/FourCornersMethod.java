package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.BoundsFilter;
import dev.sightline.geometry.MutableBounds;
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

    private final Ray ray = new Ray();
    private final Vector3d corner = new Vector3d();
    private final MutableBounds tested = new MutableBounds();
    private final BoundsFilter planeTest = this::passes;
    private final Occluders occluders;
    private @Nullable Viewpoint looking;

    FourCornersMethod(Occluders occluders) {
        this.occluders = occluders;
    }

    /** The plane test accepts some boxes that the overlap box does not touch, so it is its own broad phase. */
    @Override
    public BoundsFilter broadPhase(Viewpoint view, MutableBounds scratch) {
        looking = view;
        return planeTest;
    }

    private boolean passes(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        return firstFailed(requireNonNull(looking), tested.set(lowX, lowY, lowZ, highX, highY, highZ), 1) == null;
    }

    @Override
    public Reason judge(Viewpoint view, Candidate target, Evidence evidence) {
        MutableBounds bounds = target.bounds;
        Plane outside = firstFailed(view, bounds, 1);
        Plane astride = outside != null ? outside : firstFailed(view, bounds, -1);
        evidence.containment(
                outside != null
                        ? Containment.OUTSIDE
                        : astride != null ? Containment.INTERSECTING : Containment.INSIDE);
        if (astride != null && (outside != null || view.sensor().get(Sensor.REQUIRE_INSIDE))) {
            if (evidence.isWanted()) {
                Vec3 extreme = Vec3.of(extremeCorner(view, astride, bounds, outside != null ? 1 : -1));
                evidence.outside(extreme, List.of(((Frustum) view.volume()).beyond(astride, view.toLocal(extreme))));
                if (outside == null) {
                    evidence.remark(Verdict.Remark.NOT_WHOLLY_INSIDE);
                }
            }
            return Reason.OUTSIDE_VOLUME;
        }
        occluders.begin(view, target);
        boolean seen = false;
        for (int i = 0; i < CORNERS.length && (!seen || evidence.isWanted()); i++) {
            bounds.corner(CORNERS[i], corner);
            seen |= occluders.isClear(ray, ray.aim(view.eye(), corner.x, corner.y, corner.z), evidence);
        }
        evidence.fraction(seen ? 1 : 0);
        return seen ? Reason.SEEN : Reason.BLOCKED;
    }

    /** The first plane that the bounds' innermost (side 1) or outermost (side -1) corner is not strictly inside. */
    private @Nullable Plane firstFailed(Viewpoint view, MutableBounds bounds, int side) {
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

    private Vector3d extremeCorner(Viewpoint view, Plane plane, MutableBounds bounds, int side) {
        Vec3 inward = plane.inward();
        Vector3d normal = view.frame()
                .toWorld(corner.set(inward.x(), inward.y(), inward.z()))
                .mul(side);
        return bounds.corner((normal.x > 0 ? 1 : 0) | (normal.y > 0 ? 2 : 0) | (normal.z > 0 ? 4 : 0), corner);
    }
}
