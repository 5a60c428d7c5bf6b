package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.GainQuery.Gain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/**
 * Finds the least time in which a target on one floor makes a guard alert, in one pass over the scans that see it.
 *
 * <p>Measuring a visible fraction costs far more than finding that a target is seen, so this is a branch and bound. Each
 * meter is played twice: first with upper bounds on the gains, and with the true gains only once the bounds promise a
 * time that beats the best so far. Until then the scans are kept, and most grow too old to matter before they are
 * measured. Not thread-safe.
 */
final class AlertSearch {
    static final int NEVER = Integer.MAX_VALUE;

    /** A scan, and what one of its two views saw. */
    private record Look(Scan scan, boolean isLoseSight, Sighting sighting) {}

    private record Step(int tick, List<Look> looks) {}

    private final CoverageQuery query;
    private final List<Meter> meters = new ArrayList<>(2);
    private final List<Look> unplayed = new ArrayList<>();
    private int bestTicks;
    private int bestArrival = -1;
    private double highest;

    /** Looks only for times of fewer than {@code bestTicks}. */
    AlertSearch(CoverageQuery query, int bestTicks) {
        this.query = query;
        this.bestTicks = bestTicks;
    }

    /** The least number of ticks so far, or {@link #NEVER}. */
    int bestTicks() {
        return bestTicks;
    }

    /** The tick on which the target arrives for that time; the earliest, if one meter has several. */
    int bestArrival() {
        return bestArrival;
    }

    /** The highest true value of any meter. It is complete only if every tick was measured as soon as it was played. */
    double highest() {
        return highest;
    }

    /** Adds what a scan saw. Scans must come in the order of their ticks. */
    void add(Scan scan, boolean isLoseSight, Sighting sighting) {
        unplayed.add(new Look(scan, isLoseSight, sighting));
    }

    /** Plays the scans that were added, and on to tick {@code last}. No scan before {@code keepFrom} stays unmeasured. */
    void playTo(int last, int keepFrom, FloorScanner scanner) {
        for (int first = 0, end = 0; first < unplayed.size(); first = end) {
            int tick = unplayed.get(first).scan().tick;
            while (end < unplayed.size() && unplayed.get(end).scan().tick == tick) {
                addMetersFor(unplayed.get(end++));
            }
            List<Look> looks = List.copyOf(unplayed.subList(first, end));
            for (Meter meter : meters) {
                meter.playUnseenTo(tick - 1, scanner);
                meter.play(new Step(tick, looks), scanner);
            }
        }
        unplayed.clear();
        for (Meter meter : meters) {
            meter.playUnseenTo(last, scanner);
            if (!meter.unmeasured.isEmpty() && meter.unmeasured.getFirst().tick() < keepFrom) {
                meter.measure(scanner);
            }
        }
        meters.removeIf(meter -> meter.bound.isEmpty());
    }

    /** How many arrivals and ticks it keeps. With none, a new search with the same best time would do as well. */
    int size() {
        int size = 0;
        for (Meter meter : meters) {
            size += meter.bound.arrivalCount() + meter.exact.arrivalCount() + meter.unmeasured.size();
        }
        return size;
    }

    private void addMetersFor(Look look) {
        for (Gain gain : look.sighting().maxGains) {
            if (!hasMeter(look.scan().brain, gain.target())) {
                meters.add(new Meter(look.scan().brain, gain.target()));
            }
        }
    }

    private boolean hasMeter(int brain, int target) {
        for (Meter meter : meters) {
            if (meter.brain == brain && meter.target == target) {
                return true;
            }
        }
        return false;
    }

    /** One guard's awareness of one part of the proxy. */
    private final class Meter {
        final int brain;
        final int target;
        final ArrivalMeters bound;
        final ArrivalMeters exact;
        final Deque<Step> unmeasured = new ArrayDeque<>();

        Meter(int brain, int target) {
            this.brain = brain;
            this.target = target;
            bound = new ArrivalMeters(query.awarenessOf(brain), query.tickRate());
            exact = new ArrivalMeters(query.awarenessOf(brain), query.tickRate());
        }

        void playUnseenTo(int last, FloorScanner scanner) {
            while (bound.tick() < last && !bound.isEmpty()) {
                play(new Step(bound.isSensing() ? bound.tick() + 1 : last, List.of()), scanner);
            }
        }

        void play(Step step, FloorScanner scanner) {
            bound.play(step.tick(), stimuli(step, sighting -> sighting.maxGains), bestTicks);
            if (bound.isEmpty()) {
                unmeasured.clear();
                exact.clear();
                return;
            }
            unmeasured.addLast(step);
            while (!unmeasured.isEmpty() && step.tick() - unmeasured.getFirst().tick() >= bestTicks) {
                unmeasured.removeFirst();
                exact.clear();
            }
            if (bound.isAnyAlert()) {
                measure(scanner);
            }
        }

        void measure(FloorScanner scanner) {
            for (Step step : unmeasured) {
                exact.play(step.tick(), stimuli(step, sighting -> sighting.gains(scanner)), bestTicks);
                highest = Math.max(highest, exact.highest());
                int arrival = exact.latestAlertArrival();
                if (arrival >= 0) {
                    bestTicks = ArrivalMeters.ticksBetween(arrival, step.tick());
                    bestArrival = arrival;
                }
            }
            unmeasured.clear();
        }

        private List<ArrivalMeters.Stimulus> stimuli(Step step, Function<Sighting, List<Gain>> gainsOf) {
            List<ArrivalMeters.Stimulus> stimuli = new ArrayList<>(step.looks().size());
            for (Look look : step.looks()) {
                if (look.scan().brain == brain) {
                    for (Gain gain : gainsOf.apply(look.sighting())) {
                        if (gain.target() == target) {
                            stimuli.add(new ArrivalMeters.Stimulus(look.scan(), look.isLoseSight(), gain.rate()));
                        }
                    }
                }
            }
            return stimuli;
        }
    }
}
