package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsFilter;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Frustum.Plane;
import dev.sightline.vision.Verdict.Containment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A renderer's plane test on the target's world-aligned bounds, then rays to four of their eight corners. */
final class FourCornersMethod implements SightMethod {
    /** (min, min, min), (min, min, max), (min, max, min) and (max, max, max), as bits for x, y and z. */
    private static final int[] CORNERS = {0b000, 0b100, 0b010, 0b111};

    private final Ray ray = new Ray();
    private final Occluders occluders;

    FourCornersMethod(Occluders occluders) {
        this.occluders = occluders;
    }

    /** The plane test accepts some boxes that the overlap box does not touch, so it is its own broad phase. */
    @Override
    public BoundsFilter broadPhase(Viewpoint view) {
        List<Plane> planes = ((Frustum) view.volume()).planes();
        return (lowX, lowY, lowZ, highX, highY, highZ) ->
                firstFailed(view, planes, new Aabb(lowX, lowY, lowZ, highX, highY, highZ), 1) == null;
    }

    @Override
    public Reason judge(Viewpoint view, Target target, Evidence evidence) {
        Frustum frustum = (Frustum) view.volume();
        List<Plane> planes = frustum.planes();
        Aabb bounds = target.bounds();
        Plane outside = firstFailed(view, planes, bounds, 1);
        Plane astride = outside != null ? outside : firstFailed(view, planes, bounds, -1);
        evidence.containment(
                outside != null
                        ? Containment.OUTSIDE
                        : astride != null ? Containment.INTERSECTING : Containment.INSIDE);
        if (astride != null && (outside != null || view.sensor().get(Sensor.REQUIRE_INSIDE))) {
            if (evidence.isWanted()) {
                Vec3 corner = extremeCorner(view, astride, bounds, outside != null ? 1 : -1);
                evidence.outside(corner, List.of(frustum.beyond(astride, view.toLocal(corner))));
                if (outside == null) {
                    evidence.remark(Verdict.Remark.NOT_WHOLLY_INSIDE);
                }
            }
            return Reason.OUTSIDE_VOLUME;
        }
        occluders.gather(view, target, bounds);
        boolean seen = false;
        for (int i = 0; i < CORNERS.length && (!seen || evidence.isWanted()); i++) {
            Vec3 corner = corner(bounds, CORNERS[i]);
            seen |= occluders.isClear(ray, ray.aim(view.eye(), corner.x(), corner.y(), corner.z()), evidence);
        }
        evidence.fraction(seen ? 1 : 0);
        return seen ? Reason.SEEN : Reason.BLOCKED;
    }

    /** The first plane that the bounds' innermost (side 1) or outermost (side -1) corner is not strictly inside. */
    private static @Nullable Plane firstFailed(Viewpoint view, List<Plane> planes, Aabb bounds, int side) {
        for (Plane plane : planes) {
            if (plane.inward().dot(view.toLocal(extremeCorner(view, plane, bounds, side))) + plane.offset()
                    <= Shape.SKIN) {
                return plane;
            }
        }
        return null;
    }

    private static Vec3 extremeCorner(Viewpoint view, Plane plane, Aabb bounds, int side) {
        Vec3 normal = view.frame().toWorld(plane.inward()).times(side);
        return corner(bounds, (normal.x() > 0 ? 1 : 0) | (normal.y() > 0 ? 2 : 0) | (normal.z() > 0 ? 4 : 0));
    }

    private static Vec3 corner(Aabb box, int bits) {
        return new Vec3(
                (bits & 1) == 0 ? box.minX() : box.maxX(),
                (bits & 2) == 0 ? box.minY() : box.maxY(),
                (bits & 4) == 0 ? box.minZ() : box.maxZ());
    }
}
