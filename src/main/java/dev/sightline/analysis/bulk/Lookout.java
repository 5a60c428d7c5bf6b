package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Viewpoint;
import dev.sightline.world.Body;
import java.util.List;

/**
 * One sensor on one tick. It stays the same object from tick to tick for as long as nothing that it could see changes,
 * so answers can be kept by its identity. Immutable.
 */
public final class Lookout {
    private final int sensor;
    private final Viewpoint view;
    private final Sensor.Method method;
    private final Aabb reach;

    /** {@code sensor} is a small number that tells it from the other sensors asked about the same figure. */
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

    /** Holds every position at which it could see the figure. */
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
