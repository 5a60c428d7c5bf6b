package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Stance;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides whether the agent can wait at a place, or walk an edge, unnoticed. Times are in ticks. */
interface StepCheck {
    /** Whether the agent can stay where it has arrived, from one time until a later one. */
    boolean canWait(SearchNode arrival, double from, double until);

    /** Returns the meters at the end of a walk, or nothing if the agent would be noticed. */
    Optional<Suspicion> afterWalk(EdgeTraversal walk, Suspicion atDeparture);

    /** Tests each tick as the earliest search does. It must be asked in the order of time, as it keeps few ticks. */
    static StepCheck withoutMargin(SneakQuery query, SneakGraph graph, HazardTimeline timeline) {
        Hazard.Queries queries = timeline.newQueries();
        return new StepCheck() {
            @Override
            public boolean canWait(SearchNode arrival, double from, double until) {
                timeline.advance(from - 1, (int) Math.ceil(until));
                Stance stance = new Stance(arrival.yaw(), query.mayCrouch());
                return until < graph.standsUntil(arrival.vertex(), from)
                        && IntStream.rangeClosed((int) Math.floor(from) + 1, (int) Math.floor(until))
                                .allMatch(tick ->
                                        timeline.firstBlocking(queries, tick, graph.position(arrival.vertex()), stance)
                                                == HazardTimeline.NO_BLOCKER);
            }

            @Override
            public Optional<Suspicion> afterWalk(EdgeTraversal walk, Suspicion atDeparture) {
                timeline.advance(walk.departure() - 1, (int) Math.ceil(walk.arrival()));
                boolean isUnnoticed = walk.samplesOnStopping().stream()
                                .allMatch(
                                        sample -> timeline.firstNoticing(queries, sample) == HazardTimeline.NO_BLOCKER)
                        && walk.firstToNotice(timeline, queries) == HazardTimeline.NO_BLOCKER;
                return Optional.of(atDeparture).filter(meters -> isUnnoticed);
            }
        };
    }
}
