package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.CoverInputs;
import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Reach;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import java.util.List;

/**
 * How far a sensor's ground area, and the colliders that shape it, can reach beyond the sensor's own reach.
 *
 * @param planeHeight the height of the flat floor, where there is one
 * @param padding how many metres outside that reach the proxy's position can be while it is seen
 * @param height how far above a floor the proxy and the floor's headroom reach
 * @param bounds bounds that contain every floor on which the proxy could be seen, and all that could cover it
 * @param signature the proxy's shape, the floors' settings, and what lights or conceals the proxy. They stay the same
 *     while the target only walks.
 */
record AreaReach(
        SensorView view,
        TargetProxy proxy,
        Reach reach,
        double planeHeight,
        double padding,
        double height,
        Aabb bounds,
        List<Object> signature) {
    static AreaReach of(SensorView view, ProxyShape shape) {
        TargetProxy proxy = shape.proxy();
        FloorFinder floorFinder = new FloorFinder(view, proxy);
        FloorFinder.Settings floors = floorFinder.settings();
        Vec3 extent = shape.extent();

        Reach reach = view.reach();
        double padding = reach.padding(extent.distanceXZ(Vec3.ZERO)) + 0.1;
        double height =
                Math.max(extent.y() + Math.abs(floors.lift()), floors.rules().headroom());
        Aabb box = floorFinder.limited(view, reach.bounds(0));
        Aabb bounds = Aabb.around(box.center(), box.size().times(0.5).plus(padding, padding + height, padding));
        List<Object> limits = reach.isUnbounded() ? List.of(box) : List.of();

        return new AreaReach(
                view,
                proxy,
                reach,
                floors.planeHeight(),
                padding,
                height,
                bounds,
                List.of(
                        shape.signature(),
                        floors,
                        limits,
                        CoverInputs.acrossEdits(view, proxy, dependencyBounds(reach, bounds, padding + height))));
    }

    /** Returns bounds that contain every collider that could hide the proxy, cover it or be its floor. */
    Aabb dependencyBounds() {
        return dependencyBounds(reach, bounds, padding + height);
    }

    private static Aabb dependencyBounds(Reach reach, Aabb bounds, double margin) {
        return reach.isStarShaped() ? bounds : reach.dependencyBounds(bounds.expanded(margin));
    }

    /** A conservative test: false only for a body too far from the reach to hide the proxy or to be its floor. */
    boolean isNear(Body body) {
        Vec3 center = body.bounds().center();
        return !reach.isStarShaped()
                || reach.signedDistance(center.x(), center.y(), center.z())
                        <= body.bounds().size().length() / 2 + padding + height + GroundArea.Quality.ROUGH.spacing;
    }

    /** Whether a body in reach has any bearing on the area. */
    boolean dependsOn(Body body) {
        return !proxy.includes(body.entity())
                && (!view.world().level().isAgentDriven(body.entity())
                        || view.isOpaque(body)
                        || (view.resolvedSensor().dependsOnOtherTargets() && view.isSoughtByQuery(body)));
    }
}
