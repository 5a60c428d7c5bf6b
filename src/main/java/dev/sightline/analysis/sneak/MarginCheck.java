package dev.sightline.analysis.sneak;

import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * Judges waits and walks by their {@link GraphProbes}, each over a window of {@code margin} ticks before and after the
 * agent is there. A meter is charged the highest gain in that window, so it stays calm however the patrols are shifted.
 *
 * @param maxLoad the {@link Suspicion#load} that a route must stay below
 */
record MarginCheck(SneakQuery query, SneakGraph graph, GraphProbes probes, int margin, double maxLoad)
        implements StepCheck {
    /**
     * How a walk ends.
     *
     * @param blocker what notices the agent, or {@link HazardTimeline#NO_BLOCKER}
     * @param delay if it is barred, by how many ticks at least it must leave later
     */
    record Outcome(Suspicion suspicion, int blocker, double delay) {
        boolean isUnnoticed() {
            return blocker == HazardTimeline.NO_BLOCKER;
        }
    }

    /**
     * Returns the first tick after a time on which the agent could not be waiting at a vertex. It looks no further than
     * {@code limit}, and returns infinity if there is none by then.
     */
    double safeUntil(int vertex, double time, double limit) {
        int next = (int) Math.floor(time) + 1;
        int watched = probes.firstWatched(vertex, next - margin, (int) Math.floor(limit) + margin);
        return Math.min(
                graph.standsUntil(vertex, time),
                watched == ProbeHistory.NEVER ? Double.POSITIVE_INFINITY : Math.max(next, watched - margin));
    }

    @Override
    public boolean canWait(SearchNode arrival, double from, double until) {
        return until < safeUntil(arrival.vertex(), from, until);
    }

    @Override
    public Optional<Suspicion> afterWalk(EdgeTraversal walk, Suspicion atDeparture) {
        return Optional.of(outcomeOf(walk, atDeparture))
                .filter(Outcome::isUnnoticed)
                .map(Outcome::suspicion);
    }

    /** The ends are tried first, as their answers are shared by many edges, and so are mostly known. */
    Outcome outcomeOf(EdgeTraversal walk, Suspicion atDeparture) {
        List<GraphProbes.Passing> ends = probes.endsOf(walk);
        Outcome outcome = barring(walk, ends, atDeparture);
        outcome = outcome.isUnnoticed() ? barring(walk, probes.addedTo(walk), atDeparture) : outcome;
        outcome = outcome.isUnnoticed() ? charging(walk, ends, Suspicion.Gain::lowest, atDeparture) : outcome;
        if (outcome.isUnnoticed() && probes.isRefined(walk.edge)) {
            List<GraphProbes.Passing> along = probes.along(walk);
            outcome = barring(walk, along, atDeparture);
            return outcome.isUnnoticed() ? charging(walk, along, Suspicion.Gain::highest, atDeparture) : outcome;
        }
        return outcome;
    }

    private static int tickOf(GraphProbes.Passing passing, EdgeTraversal walk) {
        return (int) Math.round(walk.departure() + passing.offset());
    }

    private Outcome barring(EdgeTraversal walk, List<GraphProbes.Passing> passings, Suspicion suspicion) {
        for (int i = passings.size() - 1; i >= 0; i--) {
            GraphProbes.Passing passing = passings.get(i);
            int tick = tickOf(passing, walk);
            ProbeHistory.Conflict conflict =
                    passing.history().lastConflict(tick - margin, tick + margin, passing.steps());
            if (conflict != null) {
                return new Outcome(suspicion, conflict.blocker(), conflict.lastTick() + margin + 1 - tick);
            }
        }
        return new Outcome(suspicion, HazardTimeline.NO_BLOCKER, 0);
    }

    /** Fills the meters from one probe to the next, by what {@code between} makes of the gains at the two. */
    private Outcome charging(
            EdgeTraversal walk,
            List<GraphProbes.Passing> passings,
            BinaryOperator<List<Suspicion.Gain>> between,
            Suspicion atDeparture) {
        Suspicion suspicion = atDeparture;
        List<Suspicion.Gain> before = List.of();
        for (int i = 0; i < passings.size() && query.safety().allowsGlimpses(); i++) {
            int tick = tickOf(passings.get(i), walk);
            List<Suspicion.Gain> here = passings.get(i).history().highestGains(tick - margin, tick + margin);
            if (i > 0) {
                double ticks = passings.get(i).offset() - passings.get(i - 1).offset();
                suspicion = suspicion.after(ticks / query.tickRate(), between.apply(before, here));
                if (suspicion.load() >= maxLoad) {
                    return new Outcome(suspicion, suspicion.blocker(), 0);
                }
            }
            before = here;
        }
        return new Outcome(suspicion, HazardTimeline.NO_BLOCKER, 0);
    }
}
