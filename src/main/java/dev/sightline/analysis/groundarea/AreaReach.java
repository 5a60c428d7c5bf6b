package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.world.Body;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How far a sensor's ground area, and the colliders that shape it, can reach beyond the sensor's volume.
 *
 * @param padding how many metres outside the volume the proxy's position can be while it is seen
 * @param height how far above a floor the proxy and the floor's headroom reach
 * @param signature the proxy's shape and the floors' settings, which stay the same while the target only walks
 */
record AreaReach(SensorView view, double padding, double height, List<Object> signature) {
    static AreaReach of(SensorView view, TargetProxy proxy, FloorFinder.Settings floors) {
        List<Target> targets = Stream.of(false, true)
                .flatMap(crouched -> proxy.targets(view, proxy.stanceIn(view.world(), crouched)).stream())
                .toList();
        List<Body> bodies =
                targets.stream().flatMap(target -> target.bodies().stream()).toList();
        List<Vec3> outline = offsets(
                proxy,
                Stream.concat(
                        targets.stream().flatMap(target -> target.sightPoints().stream()),
                        bodies.stream().map(Body::bounds).flatMap(box -> Stream.of(box.min(), box.max()))));
        // Bounds alone tell neither a box from a capsule, nor a turn to the left from one to the right.
        List<?> shapeTypes =
                bodies.stream().map(body -> body.shape().getClass()).toList();
        List<Vec3> corners = offsets(
                proxy,
                bodies.stream()
                        .flatMap(body ->
                                IntStream.range(0, 8).mapToObj(body.shape().orientedBounds()::corner)));
        Vec3 extent = Aabb.of(outline.stream().map(Vec3::abs).toList()).max();
        // The frustum plane test of the four-corners method also accepts bounds that do not touch the volume.
        return new AreaReach(
                view,
                extent.distanceXZ(Vec3.ZERO) * (view.sensor().method() == Sensor.Method.FOUR_CORNERS ? 3 : 1) + 0.1,
                Math.max(extent.y() + Math.abs(floors.lift()), floors.rules().headroom()),
                List.of(proxy.entity(), outline, shapeTypes, corners, floors));
    }

    /** Returns offsets from the proxy's position, rounded to millimetres so that moving the target leaves them equal. */
    private static List<Vec3> offsets(TargetProxy proxy, Stream<Vec3> points) {
        return points.map(point -> point.minus(proxy.authoredPosition()).times(1000))
                .map(mm -> new Vec3(Math.round(mm.x()), Math.round(mm.y()), Math.round(mm.z())).times(0.001))
                .toList();
    }

    /** Returns bounds that contain every floor on which the proxy could be seen, and all that could hide or cover it. */
    Aabb bounds() {
        Aabb box = view.overlapBox().bounds();
        return Aabb.around(box.center(), box.size().times(0.5).plus(padding, padding + height, padding));
    }

    /** A conservative test: false only for a body too far from the volume to hide the proxy or to be its floor. */
    boolean isNear(Body body) {
        Vec3 center = body.bounds().center();
        return view.signedDistance(center.x(), center.y(), center.z())
                <= body.bounds().size().length() / 2 + padding + height + GroundArea.Quality.ROUGH.spacing;
    }
}
