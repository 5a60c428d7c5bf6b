package dev.sightline.vision;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.MutableBounds;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Body;
import dev.sightline.world.Gatherer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Models the fixed-size result buffer of a game's overlap query. Colliders that touch the overlap box fill it in file
 * order, and those that do not fit are dropped. Reusable, and not thread-safe.
 */
final class CandidateBuffer {
    private final Gatherer gatherer = new Gatherer();
    private final MutableBounds reach = new MutableBounds();
    private final List<Body> touching = new ArrayList<>();
    private final Predicate<Body> note = this::note;
    private @Nullable Viewpoint filling;
    private int size;

    CandidateBuffer fill(Viewpoint view) {
        Watcher watcher = view.watcher();
        size = watcher.method() == Sensor.Method.FOUR_CORNERS ? 0 : watcher.maxCandidates();
        if (size > 0) {
            touching.clear();
            filling = view;
            gatherer.any(
                    view.world(),
                    reach.around(view.overlapBox(), 1e-6),
                    watcher.listed().isPresent() ? BoundsTree.ALL_LAYERS : watcher.targetMask(),
                    note);
        }
        return this;
    }

    /** The game's query knows nothing of owners, so the sensor's own body takes a slot too. */
    private boolean note(Body body) {
        Viewpoint view = requireNonNull(filling);
        if ((view.watcher().listed().isPresent() ? view.seeks(body) : view.notices(body))
                && body.shape().touches(view.overlapBox())) {
            touching.add(body);
        }
        return false;
    }

    /** Whether the target touches the box but gets no slot. It may be a proxy, away from its position in the world. */
    boolean drops(Viewpoint view, Candidate target) {
        for (int i = 0; size > 0 && i < target.bodyCount(); i++) {
            if (target.shape(i).touches(view.overlapBox())) {
                return countAhead(target.body(i), target) >= size;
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
