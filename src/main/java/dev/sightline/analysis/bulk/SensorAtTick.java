package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Reach;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import java.util.List;

/**
 * One sensor's view on one tick, with the region in which it could see a proxy. The same instance is reused from tick
 * to tick until something that it could see changes, so results can be cached by its identity. Immutable.
 */
public final class SensorAtTick {
    private final int sensor;
    private final SensorView view;
    private final SensorView baseView;
    private final Reach viewReach;
    private final Aabb reach;

    /**
     * Wraps a sensor's view.
     *
     * @param sensor a small index that tells it from the other sensors tested against the same proxy
     */
    public SensorAtTick(int sensor, SensorView view, TargetProxy proxy) {
        this(sensor, view, view, proxy);
    }

    SensorAtTick(int sensor, SensorView view, SensorView baseView, TargetProxy proxy) {
        proxy.requireWholeTargets(view);
        this.baseView = baseView;
        this.sensor = sensor;
        this.view = view;
        viewReach = view.reach();
        reach = proxy.cylinder(false)
                .positionsWithin(viewReach)
                .union(proxy.cylinder(true).positionsWithin(viewReach));
    }

    public int sensor() {
        return sensor;
    }

    public SensorView view() {
        return view;
    }

    /** Returns the view at the sensor's own distance, over which its gain falls off however far this one reaches. */
    SensorView baseView() {
        return baseView;
    }

    /** Returns bounds that contain every position at which it could see the proxy. */
    public Aabb reach() {
        return reach;
    }

    boolean mightSee(BoundingCylinder cylinder, Vec3 position) {
        return reach.accepts(position.x(), position.y(), position.z(), position.x(), position.y(), position.z())
                && cylinder.mayBeSeen(viewReach, position);
    }

    /** Whether a later view of the same sensor would give the same answers. */
    public boolean isStillValidFor(SensorView later, TargetProxy proxy) {
        if (!later.hasSameSensorAndPose(view)) {
            return false;
        }
        BoundingCylinder cylinder = proxy.cylinder(false);
        Aabb occupied = reach.expanded(cylinder.radius() + Math.max(-cylinder.minY(), cylinder.maxY()));
        Aabb region = viewReach.dependencyBounds(occupied);
        return dynamicBodiesIn(region, view).equals(dynamicBodiesIn(region, later))
                && CoverInputs.acrossTicks(view, proxy, occupied)
                        .equals(CoverInputs.acrossTicks(later, proxy, occupied));
    }

    private static List<Body> dynamicBodiesIn(Aabb region, SensorView view) {
        return view.world().dynamicBodies().stream()
                .filter(body -> region.accepts(body.bounds()) && (view.isOpaque(body) || view.isSoughtByQuery(body)))
                .toList();
    }
}
