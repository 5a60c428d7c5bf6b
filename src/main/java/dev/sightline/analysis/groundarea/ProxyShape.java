package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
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
 * What a proxy presents to a sensor, in either stance. It is the same for all sensors that have the same targets.
 *
 * @param extent how far it reaches from its position along each axis
 * @param signature a value that stays equal while the target only walks
 */
record ProxyShape(TargetProxy proxy, Vec3 extent, List<Object> signature) {
    static ProxyShape of(SensorView view, TargetProxy proxy) {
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
        List<List<Object>> carried = targets.stream()
                .flatMap(target -> target.placement().stream())
                .map(placement -> describe(placement, proxy))
                .toList();
        return new ProxyShape(proxy, extent, List.of(proxy.entity(), outline, shapeTypes, corners, carried));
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
}
