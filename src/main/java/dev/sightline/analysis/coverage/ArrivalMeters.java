package dev.sightline.analysis.coverage;

import dev.sightline.scene.Awareness;
import dev.sightline.sim.AwarenessMeter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * One awareness meter, played at once for every tick on which its target might have arrived.
 *
 * <p>Only an arrival on the tick of a scan that sees the target matters, since waiting for one adds time and nothing
 * else. An arrival is dropped when its meter has drained, or when a later one has caught up with it. Arrivals for which
 * the sensors hold the same stimuli gain and drain alike, so they form a cohort with one running sum, and lie in a
 * monotonic queue with the fullest meter first. A new arrival has a cohort of its own until every sensor has scanned
 * again, or, with a lose-sight distance, until the same sensors have found it. A tick therefore costs amortised constant
 * time for each sensor. Not thread-safe.
 */
final class ArrivalMeters {
    /**
     * What one scan gives the meter each second.
     *
     * @param isLoseSight whether it comes from the scan's lose-sight view
     */
    record Stimulus(Scan scan, boolean isLoseSight, double rate) {}

    /** An arrival whose meter is the running sum of its cohort less {@code base}. */
    private record Arrival(int tick, double base) {}

    private static final class Cohort {
        final Deque<Arrival> arrivals = new ArrayDeque<>(2);
        List<Stimulus> held = List.of();
        double sum;

        double valueOf(Arrival arrival) {
            return sum - arrival.base();
        }

        void add(int tick, double value) {
            while (!arrivals.isEmpty() && valueOf(arrivals.getLast()) <= value) {
                arrivals.removeLast();
            }
            arrivals.addLast(new Arrival(tick, sum - value));
        }
    }

    private final List<Cohort> cohorts = new ArrayList<>(2);
    private final double alertAt;
    private final double drain;
    private final double tickRate;
    private int tick = -1;

    ArrivalMeters(Awareness settings, double tickRate) {
        alertAt = settings.get(Awareness.ALERT_AT);
        drain = settings.get(Awareness.DRAIN);
        this.tickRate = tickRate;
    }

    /** How many ticks a meter has had by a tick if its target arrived on another. No time passes on tick 0. */
    static int ticksBetween(int arrival, int last) {
        return last - Math.max(arrival, 1) + 1;
    }

    int tick() {
        return tick;
    }

    boolean isEmpty() {
        return cohorts.isEmpty();
    }

    void clear() {
        cohorts.clear();
    }

    int arrivalCount() {
        int count = 0;
        for (Cohort cohort : cohorts) {
            count += cohort.arrivals.size();
        }
        return count;
    }

    /** Whether some meter has a stimulus. While none has, {@link #play} may skip ticks. */
    boolean isSensing() {
        for (Cohort cohort : cohorts) {
            if (!cohort.held.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Plays to a tick on which these scans saw the target, and drops the arrivals that have had {@code maxTicks}. */
    void play(int next, List<Stimulus> scanned, int maxTicks) {
        for (Cohort cohort : cohorts) {
            drain(cohort, next - 1 - tick);
        }
        tick = next;
        if (!scanned.isEmpty()) {
            Cohort newest = new Cohort();
            newest.add(tick, 0);
            cohorts.add(newest);
        }
        int kept = 0;
        for (int i = 0; i < cohorts.size(); i++) {
            Cohort cohort = cohorts.get(i);
            cohort.held = heldAfter(cohort.held, scanned);
            if (kept > 0 && cohorts.get(kept - 1).held.equals(cohort.held)) {
                for (Arrival arrival : cohort.arrivals) {
                    cohorts.get(kept - 1).add(arrival.tick(), cohort.valueOf(arrival));
                }
            } else {
                cohorts.set(kept++, cohort);
            }
        }
        cohorts.subList(kept, cohorts.size()).clear();
        for (Cohort cohort : cohorts) {
            advance(cohort);
            while (!cohort.arrivals.isEmpty()
                    && ticksBetween(cohort.arrivals.getFirst().tick(), tick) >= maxTicks) {
                cohort.arrivals.removeFirst();
            }
        }
        cohorts.removeIf(cohort -> cohort.arrivals.isEmpty());
    }

    private List<Stimulus> heldAfter(List<Stimulus> before, List<Stimulus> scanned) {
        List<Stimulus> held = new ArrayList<>(2);
        for (Stimulus stimulus : before) {
            if (stimulus.scan().lastsTo(tick)) {
                held.add(stimulus);
            }
        }
        for (Stimulus stimulus : scanned) {
            Scan scan = stimulus.scan();
            if (stimulus.isLoseSight() == (scan.loseSightView.isPresent() && hasSensor(before, scan.view.sensor()))) {
                held.add(stimulus);
            }
        }
        return held;
    }

    private static boolean hasSensor(List<Stimulus> stimuli, int sensor) {
        for (Stimulus stimulus : stimuli) {
            if (stimulus.scan().view.sensor() == sensor) {
                return true;
            }
        }
        return false;
    }

    private void advance(Cohort cohort) {
        if (cohort.held.isEmpty()) {
            drain(cohort, 1);
        } else if (tick > 0) {
            for (Stimulus stimulus : cohort.held) {
                cohort.sum += Math.min(1, stimulus.rate() / tickRate);
            }
        }
    }

    private void drain(Cohort cohort, int ticks) {
        if (cohort.held.isEmpty()) {
            cohort.sum -= drain * (ticks / tickRate);
            while (!cohort.arrivals.isEmpty() && cohort.valueOf(cohort.arrivals.getLast()) <= 0) {
                cohort.arrivals.removeLast();
            }
        }
    }

    /** The fullest meter, which may exceed 1. */
    double highest() {
        double highest = 0;
        for (Cohort cohort : cohorts) {
            highest = Math.max(highest, cohort.valueOf(cohort.arrivals.getFirst()));
        }
        return highest;
    }

    boolean isAnyAlert() {
        return !isEmpty() && AwarenessMeter.reaches(highest(), alertAt);
    }

    /** The tick of the latest arrival whose meter is alert, or -1. */
    int latestAlertArrival() {
        int latest = -1;
        for (Cohort cohort : cohorts) {
            for (Arrival arrival : cohort.arrivals) {
                if (!AwarenessMeter.reaches(cohort.valueOf(arrival), alertAt)) {
                    break;
                }
                latest = Math.max(latest, arrival.tick());
            }
        }
        return latest;
    }
}
