package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.world.Body;
import dev.sightline.world.BodyQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Models the fixed-size result buffer of a game's overlap query. Colliders that the query finds fill it in file
 * order, and those that do not fit are dropped. Reusable, and not thread-safe.
 */
final class OverlapBuffer {
    private final BodyQuery bodyQuery = new BodyQuery();
    private final MutableAabb queryBounds = new MutableAabb();
    private final List<Body> touching = new ArrayList<>();
    private final Predicate<Body> collect = this::collect;
    private @Nullable SensorView currentView;
    private @Nullable SightMethod currentMethod;
    private int capacity;

    OverlapBuffer fill(SensorView view, SightMethod method) {
        ResolvedSensor sensor = view.resolvedSensor();
        capacity = sensor.maxCandidates();
        if (capacity > 0) {
            touching.clear();
            currentView = view;
            currentMethod = method;
            bodyQuery.anyMatch(
                    view.world(),
                    method.bufferBounds(view, queryBounds),
                    sensor.listedTargets().isPresent() ? Bvh.ALL_LAYERS : sensor.targetMask(),
                    collect);
        }
        return this;
    }

    private boolean collect(Body body) {
        SensorView view = requireNonNull(currentView);
        if (takesSlot(view, body)) {
            touching.add(body);
        }
        return false;
    }

    private boolean takesSlot(SensorView view, Body body) {
        return view.isSoughtByQuery(body) && requireNonNull(currentMethod).takesSlot(view, body);
    }

    /** Whether the query finds the target but has no slot. It may be a proxy, away from its position in the world. */
    boolean drops(SensorView view, Candidate target) {
        for (int i = 0; capacity > 0 && i < target.bodyCount(); i++) {
            if (requireNonNull(currentMethod).takesSlot(view, target.body(i))) {
                return countAhead(view, target.body(i), target) >= capacity;
            }
        }
        return false;
    }

    private int countAhead(SensorView view, Body body, Candidate target) {
        int ahead = 0;
        for (int i = 0; i < touching.size(); i++) {
            Body other = touching.get(i);
            ahead += other.entity() < body.entity()
                            && !target.includes(other)
                            && !target.ruleTarget.replaces(view, other)
                    ? 1
                    : 0;
        }
        List<Body> siblings = target.ruleTarget.siblings;
        for (int i = 0; i < siblings.size(); i++) {
            ahead += siblings.get(i).entity() < body.entity() && takesSlot(view, siblings.get(i)) ? 1 : 0;
        }
        return ahead;
    }
}
