package dev.sightline.replay;

import dev.sightline.geometry.Aabb;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Reuses the verdicts of an earlier frame that an edit or a tick cannot have changed, so that a drag recomputes only
 * the sensors that it affects. A sensor's verdicts are kept if its view is the same and no changed body is one of its
 * targets or overlaps the region that its rays cross.
 */
final class Carryover {
    static final Carryover NONE = new Carryover(Map.of(), List.of());

    private static final int MOST_CHANGES = 64;

    private final Map<Watcher, Frame.Look> looks;
    private final List<Body> changed;

    private Carryover(Map<Watcher, Frame.Look> looks, List<Body> changed) {
        this.looks = looks;
        this.changed = changed;
    }

    static Carryover from(Frame earlier, World now) {
        return now.changesSince(earlier.world(), MOST_CHANGES)
                .map(changed -> new Carryover(
                        earlier.looks().stream()
                                .collect(Collectors.toMap(
                                        look -> look.view().watcher(), look -> look, (first, twin) -> first)),
                        changed))
                .orElse(NONE);
    }

    /** The cached verdicts, or empty if they must be recomputed. {@code allPairs} asks for far targets too. */
    Optional<List<Verdict>> verdictsFor(Viewpoint view, boolean everyPair) {
        Frame.Look look = looks.get(view.watcher());
        if (look == null
                || look.everyPair() != everyPair
                || !look.view().standsLike(view)
                || view.sensor().has(Sensor.LOSE_DISTANCE)
                || !aimsAlike(look.view(), view)) {
            return Optional.empty();
        }
        // A ray toward a corner of a target's bounds may leave the overlap box.
        Aabb reach = look.verdicts().stream()
                .filter(verdict -> verdict.rayCount() > 0)
                .map(Verdict::bounds)
                .reduce(view.overlapBox().bounds(), Aabb::union)
                .grown(0.01);
        return changed.stream().anyMatch(body -> reach.accepts(body.bounds()) || view.seeks(body))
                ? Optional.empty()
                : Optional.of(look.verdicts().stream()
                        .map(verdict -> verdict.from(view))
                        .toList());
    }

    /** A listed entity has sight points even if it has no collider of its own. */
    private static boolean aimsAlike(Viewpoint before, Viewpoint now) {
        return now.watcher().listed().orElse(List.of()).stream()
                .allMatch(
                        entity -> before.world().pose(entity).equals(now.world().pose(entity))
                                && before.world()
                                        .level()
                                        .entity(entity)
                                        .equals(now.world().level().entity(entity)));
    }
}
