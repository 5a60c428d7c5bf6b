package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/**
 * The result of a sneak search: an unnoticed route to a goal, or the reason why there is none.
 *
 * @param route the route to the goal, or else to as near it as the agent can get unseen
 * @param blockedBy what blocks the way on from the route's end, or makes the route too tight
 * @param metresLeft the distance from the route's end to the goal
 * @param margin the margin of a route that reaches the goal, if the query asks about margins
 */
public record SneakResult(
        SneakQuery query,
        Optional<Failure> failure,
        SneakRoute route,
        List<Blocker> blockedBy,
        double metresLeft,
        Optional<RouteMargin> margin,
        String sentence) {
    public enum Failure {
        SEEN_AT_START,
        /** No path leads to the goal, even if sensors are ignored. */
        UNREACHABLE,
        WATCHED,
        /** Only listeners bar the way. */
        HEARD,
        /** Only the bodies of other agents bar the way. */
        BLOCKED,
        OUT_OF_TIME,
        /** There are routes, but none has the margin. The result holds the safest. */
        TOO_TIGHT,
        /**
         * Each route that was tried is seen or heard in the replay, because the guards act differently with the agent
         * there.
         */
        GUARDS_REACT
    }

    public boolean isFound() {
        return failure.isEmpty();
    }

    /** Returns a copy of the level in which the agent follows the route. */
    public Level level() {
        return LevelVariants.withEntity(query.level(), query.proxy().entity(), route::applyTo);
    }

    SneakResult followedBy(String more) {
        return new SneakResult(query, failure, route, blockedBy, metresLeft, margin, sentence + " " + more);
    }

    /**
     * Searches for a route, and verifies it in the real simulation. Where crouching could matter and was not allowed, a
     * failure is followed by a search that allows it, to say whether it would help.
     *
     * @throws AnalysisException at once if the agent cannot walk, or the search would take too long
     */
    public static SneakResult search(SneakQuery query, GridTimeline navigation, Progress progress) {
        query.validate();
        SneakSearch search = new SneakSearch(new SneakGraph(query, navigation, progress), navigation);
        boolean triesCrouching = !query.mayCrouch() && query.rewardsCrouching();
        SneakResult result = search.answer(query, triesCrouching ? progress.stage(0, 0.5) : progress);
        if (!triesCrouching
                || result.isFound()
                || result.blockedBy().stream().allMatch(blocker -> blocker.kind() == Blocker.Kind.BODY)
                || result.failure().equals(Optional.of(Failure.SEEN_AT_START))) {
            return result;
        }
        SneakResult crouched = search.answer(
                new SneakQuery(query.proxy(), query.destination(), query.ticks(), true, query.safety()),
                progress.stage(0.5, 1));
        return crouched.isFound()
                ? result.followedBy("Crouching would help: it could arrive on tick "
                        + crouched.route().arrivalTick() + ".")
                : result;
    }
}
