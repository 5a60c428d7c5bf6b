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

    /** The tick on which the target arrives for that time, or -1. */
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
        Function<Sighting, List<Gain>> gainsOf = sighting -> sighting.gains(scanner);
        List<Step> steps = takeSteps();
        if (steps.size() > 1) {
            tryMostPromising(steps, last, gainsOf);
        }
        play(steps, last, gainsOf);
        for (Meter meter : meters) {
            if (!meter.unmeasured.isEmpty() && meter.unmeasured.getFirst().tick() < keepFrom) {
                meter.measure(gainsOf);
            }
        }
        meters.removeIf(meter -> meter.bound.isEmpty());
    }

    private List<Step> takeSteps() {
        List<Step> steps = new ArrayList<>();
        for (int first = 0, end = 0; first < unplayed.size(); first = end) {
            int tick = unplayed.get(first).scan().tick;
            while (end < unplayed.size() && unplayed.get(end).scan().tick == tick) {
                end++;
            }
            steps.add(new Step(tick, List.copyOf(unplayed.subList(first, end))));
        }
        unplayed.clear();
        return steps;
    }

    /**
     * Starts from the arrival that the bounds say is best. Otherwise a guard who walks closer would beat the best time
     * on every tick, and every scan would be measured.
     */
    private void tryMostPromising(List<Step> steps, int last, Function<Sighting, List<Gain>> gainsOf) {
        AlertSearch hoped = new AlertSearch(query, bestTicks);
        hoped.play(steps, last, sighting -> sighting.maxGains);
        if (hoped.bestArrival >= 0) {
            int end = Math.min(last, hoped.bestArrival + hoped.bestTicks + hoped.bestTicks / 4);
            AlertSearch tried = new AlertSearch(query, bestTicks);
            tried.play(
                    steps.stream()
                            .filter(step -> step.tick() >= hoped.bestArrival && step.tick() <= end)
                            .toList(),
                    end,
                    gainsOf);
            if (tried.bestArrival >= 0) {
                bestTicks = tried.bestTicks;
                bestArrival = tried.bestArrival;
            }
        }
    }

    private void play(List<Step> steps, int last, Function<Sighting, List<Gain>> gainsOf) {
        for (Step step : steps) {
            step.looks().forEach(this::addMetersFor);
            for (Meter meter : meters) {
                meter.playUnseenTo(step.tick() - 1, gainsOf);
                meter.play(step, gainsOf);
            }
        }
        for (Meter meter : meters) {
            meter.playUnseenTo(last, gainsOf);
        }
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

        void playUnseenTo(int last, Function<Sighting, List<Gain>> gainsOf) {
            while (bound.tick() < last && !bound.isEmpty()) {
                play(new Step(bound.isSensing() ? bound.tick() + 1 : last, List.of()), gainsOf);
            }
        }

        void play(Step step, Function<Sighting, List<Gain>> gainsOf) {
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
                measure(gainsOf);
            }
        }

        void measure(Function<Sighting, List<Gain>> gainsOf) {
            for (Step step : unmeasured) {
                exact.play(step.tick(), stimuli(step, gainsOf), bestTicks);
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
