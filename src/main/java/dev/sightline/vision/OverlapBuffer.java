package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Body;
import dev.sightline.world.BodyQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Models the fixed-size result buffer of a game's overlap query. Colliders that touch the overlap box fill it in file
 * order, and those that do not fit are dropped. Reusable, and not thread-safe.
 */
final class OverlapBuffer {
    private final BodyQuery bodyQuery = new BodyQuery();
    private final MutableAabb queryBounds = new MutableAabb();
    private final List<Body> touching = new ArrayList<>();
    private final Predicate<Body> collect = this::collect;
    private @Nullable SensorView currentView;
    private int capacity;

    OverlapBuffer fill(SensorView view) {
        ResolvedSensor sensor = view.resolvedSensor();
        capacity = sensor.method() == Sensor.Method.FOUR_CORNERS ? 0 : sensor.maxCandidates();
        if (capacity > 0) {
            touching.clear();
            currentView = view;
            bodyQuery.anyMatch(
                    view.world(),
                    queryBounds.around(view.overlapBox(), 1e-6),
                    sensor.listedTargets().isPresent() ? Bvh.ALL_LAYERS : sensor.targetMask(),
                    collect);
        }
        return this;
    }

    /** The game's query knows nothing of owners, so the sensor's own body takes a slot too. */
    private boolean collect(Body body) {
        SensorView view = requireNonNull(currentView);
        if ((view.resolvedSensor().listedTargets().isPresent() ? view.isTarget(body) : view.passesTriggerFilter(body))
                && body.shape().touches(view.overlapBox())) {
            touching.add(body);
        }
        return false;
    }

    /** Whether the target touches the box but gets no slot. It may be a proxy, away from its position in the world. */
    boolean drops(SensorView view, Candidate target) {
        for (int i = 0; capacity > 0 && i < target.bodyCount(); i++) {
            if (target.shape(i).touches(view.overlapBox())) {
                return countAhead(target.body(i), target) >= capacity;
            }
        }
        return false;
    }

    private int countAhead(Body body, Candidate target) {
        int ahead = 0;
        for (int i = 0; i < touching.size(); i++) {
            ahead += touching.get(i).entity() < body.entity() && !target.includes(touching.get(i)) ? 1 : 0;
        }
        return ahead;
    }
}
