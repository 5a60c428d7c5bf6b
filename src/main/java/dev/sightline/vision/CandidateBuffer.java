package dev.sightline.vision;

import dev.sightline.geometry.BoundsTree;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Body;
import java.util.List;

/** A game's overlap buffer of fixed size: colliders that touch the overlap box fill it in file order. */
final class CandidateBuffer {
    private static final CandidateBuffer ROOMY = new CandidateBuffer(List.of(), 0);

    private final List<Body> touching;
    private final int size;

    private CandidateBuffer(List<Body> touching, int size) {
        this.touching = touching;
        this.size = size;
    }

    static CandidateBuffer fill(Viewpoint view) {
        int size = Math.toIntExact(view.sensor().get(Sensor.MAX_CANDIDATES));
        if (size == 0 || view.sensor().method() == Sensor.Method.FOUR_CORNERS) {
            return ROOMY;
        }
        boolean listed = view.watcher().listed().isPresent();
        // The game's query knows nothing of owners, so the sensor's own body takes a slot too.
        List<Body> touching = view
                .world()
                .bodiesIn(
                        view.overlapBox().bounds().grown(1e-6),
                        listed ? BoundsTree.ALL_LAYERS : view.watcher().targetMask())
                .stream()
                .filter(body -> (listed ? view.seeks(body) : view.notices(body))
                        && body.shape().touches(view.overlapBox()))
                .toList();
        return new CandidateBuffer(touching, size);
    }

    /** Whether the target touches the box but gets no slot. It need not be standing where the world has it. */
    boolean drops(Viewpoint view, Target target) {
        if (size == 0) {
            return false;
        }
        for (Body body : target.bodies()) {
            if (body.shape().touches(view.overlapBox())) {
                return touching.stream()
                                .filter(other -> other.entity() < body.entity() && !target.includes(other))
                                .count()
                        >= size;
            }
        }
        return false;
    }
}
