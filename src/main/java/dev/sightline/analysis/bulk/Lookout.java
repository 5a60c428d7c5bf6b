package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Viewpoint;
import dev.sightline.world.Body;
import java.util.List;

/**
 * One sensor's view on one tick, with the region in which it could see a proxy. The same instance is reused from tick
 * to tick until something that it could see changes, so results can be cached by its identity. Immutable.
 */
public final class Lookout {
    private final int sensor;
    private final Viewpoint view;
    private final Sensor.Method method;
    private final Aabb reach;

    /**
     * Wraps a sensor's view.
     *
     * @param sensor a small index that tells it from the other sensors tested against the same proxy
     */
    public Lookout(int sensor, Viewpoint view, Figure figure) {
        this.sensor = sensor;
        this.view = view;
        method = view.sensor().method();
        reach = figure.column(false).reachOf(view).union(figure.column(true).reachOf(view));
    }

    public int sensor() {
        return sensor;
    }

    public Viewpoint view() {
        return view;
    }

    /** Returns bounds that contain every position at which it could see the proxy. */
    public Aabb reach() {
        return reach;
    }

    boolean maySee(Column column, Vec3 at) {
        return reach.accepts(at.x(), at.y(), at.z(), at.x(), at.y(), at.z()) && column.mayBeSeen(view, method, at);
    }

    /** Whether a later view of the same sensor would give the same answers. */
    boolean stillHolds(Viewpoint later, Column column) {
        if (!later.eye().equals(view.eye()) || !later.frame().equals(view.frame())) {
            return false;
        }
        Aabb around = reach.including(view.eye()).grown(column.radius() + Math.max(-column.low(), column.high()));
        return movingIn(around, view).equals(movingIn(around, later));
    }

    private static List<Body> movingIn(Aabb around, Viewpoint view) {
        return view.world().movingBodies().stream()
                .filter(body -> around.accepts(body.bounds()) && (view.isOpaque(body) || view.seeks(body)))
                .toList();
    }
}
