package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.CoverInputs;
import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.vision.Reach;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.world.Body;
import dev.sightline.world.Lamp;
import dev.sightline.world.Level;
import dev.sightline.world.Placement;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How far a sensor's ground area, and the colliders that shape it, can reach beyond the sensor's own reach.
 *
 * @param padding how many metres outside that reach the proxy's position can be while it is seen
 * @param height how far above a floor the proxy and the floor's headroom reach
 * @param bounds bounds that contain every floor on which the proxy could be seen, and all that could cover it
 * @param signature the proxy's shape, the floors' settings, and what lights or conceals the proxy. They stay the same
 *     while the target only walks.
 */
record AreaReach(SensorView view, Reach reach, double padding, double height, Aabb bounds, List<Object> signature) {
    static AreaReach of(SensorView view, TargetProxy proxy, FloorFinder floorFinder) {
        FloorFinder.Settings floors = floorFinder.settings();
        List<Target> targets = Stream.of(false, true)
                .flatMap(crouched -> proxy.targets(view, proxy.stanceIn(view.world(), crouched)).stream())
                .toList();
        List<Body> bodies =
                targets.stream().flatMap(target -> target.allBodies().stream()).toList();
        List<Vec3> outline = offsets(
                proxy,
                Stream.concat(
                        targets.stream().flatMap(target -> target.allPoints().stream()),
                        bodies.stream().map(Body::bounds).flatMap(box -> Stream.of(box.min(), box.max()))));
        // Bounds alone tell neither a box from a capsule, nor a turn to the left from one to the right.
        List<?> shapeTypes = bodies.stream()
                .map(body -> List.of(body.shape().getClass(), body.layer(), body.trigger()))
                .toList();
        List<Vec3> corners = offsets(
                proxy,
                bodies.stream()
                        .flatMap(body ->
                                IntStream.range(0, 8).mapToObj(body.shape().orientedBounds()::corner)));
        Vec3 extent = Aabb.of(outline.stream().map(Vec3::abs).toList()).max();
        Reach reach = view.reach();
        double padding = reach.padding(extent.distanceXZ(Vec3.ZERO)) + 0.1;
        double height =
                Math.max(extent.y() + Math.abs(floors.lift()), floors.rules().headroom());
        Aabb box = floorFinder.limited(view, reach.bounds(0));
        Aabb bounds = Aabb.around(box.center(), box.size().times(0.5).plus(padding, padding + height, padding));
        List<Object> limits = reach.isUnbounded() ? List.of(box) : List.of();
        List<List<Object>> carried = targets.stream()
                .flatMap(target -> target.placement().stream())
                .map(placement -> describe(placement, proxy))
                .toList();
        return new AreaReach(
                view,
                reach,
                padding,
                height,
                bounds,
                List.of(
                        proxy.entity(),
                        outline,
                        shapeTypes,
                        corners,
                        floors,
                        limits,
                        carried,
                        CoverInputs.acrossEdits(view, proxy, dependencyBounds(reach, bounds, padding + height))));
    }

    /** Returns where a target's middle is within the proxy, and the lamps and hiding places that it carries. */
    private static List<Object> describe(Placement placement, TargetProxy proxy) {
        Level level = proxy.level();
        return List.of(
                offsets(
                        proxy,
                        Stream.of(
                                        Stream.of(placement.middle()),
                                        placement.lamps().stream().map(Lamp::position),
                                        placement.lamps().stream()
                                                .map(lamp -> lamp.position().plus(lamp.forward())),
                                        placement.hidingPlaces().stream()
                                                .map(Body::bounds)
                                                .flatMap(box -> Stream.of(box.min(), box.max())))
                                .flatMap(points -> points)),
                placement.lamps().stream()
                        .map(lamp -> level.entity(lamp.entity()).get(Entity.LIGHT))
                        .toList(),
                placement.hidingPlaces().stream()
                        .map(body -> level.entity(body.entity()))
                        .toList());
    }

    /** Returns offsets from the proxy's position, rounded to millimetres so that moving the target leaves them equal. */
    private static List<Vec3> offsets(TargetProxy proxy, Stream<Vec3> points) {
        return points.map(point -> point.minus(proxy.authoredPosition()).times(1000))
                .map(mm -> new Vec3(Math.round(mm.x()), Math.round(mm.y()), Math.round(mm.z())).times(0.001))
                .toList();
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
}
