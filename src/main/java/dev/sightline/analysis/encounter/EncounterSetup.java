package dev.sightline.analysis.encounter;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Check;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/**
 * The target, goal and ticks with which an encounter is judged. It names entities by id, so two scenes can share it.
 *
 * @param ticks the last tick to play, and the latest on which a route may arrive
 * @param crouch whether the target crouches in the heat maps, and may crouch on the route
 * @param avoid what the route must avoid
 * @param sources sentences that say what was chosen, and where each choice came from
 */
public record EncounterSetup(
        Outcome<String> target,
        Outcome<Goal> goal,
        int ticks,
        boolean crouch,
        Check.Avoid avoid,
        List<String> sources) {
    /**
     * Completes a request from a scene's route checks and sensors.
     *
     * @throws AnalysisException at once if the request asks for too many ticks
     */
    public static EncounterSetup choose(
            EncounterRequest request, Level level, Optional<GridTimeline> navigation, Progress progress) {
        return choose(request, List.of(new NavigableLevel(level, navigation)), progress);
    }

    /** The same for several versions of a scene. The first that has an answer gives it. */
    public static EncounterSetup choose(EncounterRequest request, List<NavigableLevel> versions, Progress progress) {
        return new SetupChooser(request, versions).choose(progress);
    }

    /** Whether another setup gives the same results, wherever its choices came from. */
    public boolean isEquivalentTo(EncounterSetup other) {
        return target.equals(other.target)
                && goal.equals(other.goal)
                && ticks == other.ticks
                && crouch == other.crouch
                && avoid == other.avoid;
    }

    /** Returns the target in a level, or throws an {@link AnalysisException} that says why there is none. */
    public TargetProxy proxyIn(Level level) {
        int entity = level.indexOf(target.require());
        if (entity < 0) {
            throw new AnalysisException("The target " + Phrases.quote(target.require()) + " is not in the scene.");
        }
        return new TargetProxy(level, entity);
    }
}
