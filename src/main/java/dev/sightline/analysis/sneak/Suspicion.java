package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An upper bound on the awareness meters that a route has raised so far. A sensor that scans at intervals goes on filling
 * its meter until its next scan, and the bound must hold whenever the scans fall. So each glimpse is charged for one more
 * interval at its highest rate. Immutable.
 */
final class Suspicion {
    static final Suspicion NONE = new Suspicion(List.of());

    /**
     * How a sensor fills a meter.
     *
     * @param brain the entity that has the meter
     * @param hold the seconds for which a sighting can outlast the glimpse
     * @param threshold the value from which the brain is suspicious
     * @param drain what the meter loses each second while nothing is seen
     */
    record Feed(int brain, double hold, double threshold, double drain) {
        static Optional<Feed> of(Level level, PatrolPlayback playback, int sensor) {
            int brain = playback.brainOf(sensor);
            if (brain < 0) {
                return Optional.empty();
            }
            Awareness settings = level.entity(brain).awareness();
            return Optional.of(new Feed(
                    brain,
                    (playback.scheduleOf(sensor).period() - 1) / level.scene().get(Scene.TICK_RATE),
                    settings.get(Awareness.SUSPICIOUS_AT),
                    settings.get(Awareness.DRAIN)));
        }
    }

    /** One sensor that sees the agent, and the fraction of the meter that it fills each second. */
    record Gain(int blocker, Feed feed, double rate) {
        /** For each sensor that is in either list, the higher of its gains. */
        static List<Gain> highest(List<Gain> some, List<Gain> others) {
            if (some.isEmpty() || others.isEmpty()) {
                return some.isEmpty() ? others : some;
            }
            List<Gain> highest = new ArrayList<>(some.size() + 1);
            some.stream().filter(gain -> gain.rate >= gain.rateIn(others)).forEach(highest::add);
            others.stream().filter(gain -> gain.rate > gain.rateIn(some)).forEach(highest::add);
            return highest;
        }

        /** For each sensor that is in both lists, the lower of its gains. */
        static List<Gain> lowest(List<Gain> some, List<Gain> others) {
            return some.isEmpty() || others.isEmpty()
                    ? List.of()
                    : some.stream()
                            .map(gain -> new Gain(gain.blocker, gain.feed, Math.min(gain.rate, gain.rateIn(others))))
                            .filter(gain -> gain.rate > 0)
                            .toList();
        }

        private double rateIn(List<Gain> gains) {
            for (Gain gain : gains) {
                if (gain.blocker == blocker) {
                    return gain.rate;
                }
            }
            return 0;
        }
    }

    /**
     * One brain's meter.
     *
     * @param held the part of the value that is charged for after the present glimpse
     * @param hold the seconds for which it does not yet drain
     * @param blocker the sensor that last filled it
     */
    private record Meter(Feed feed, double value, double held, double hold, int blocker) {
        double load() {
            return value / feed.threshold();
        }
    }

    private final List<Meter> meters;

    private Suspicion(List<Meter> meters) {
        this.meters = meters;
    }

    /** The meters after some seconds of these gains. Those that gain nothing drain. */
    Suspicion after(double seconds, List<Gain> gains) {
        if (meters.isEmpty() && gains.isEmpty()) {
            return this;
        }
        List<Meter> next = new ArrayList<>(meters.size() + 1);
        for (Gain gain : gains) {
            if (meterOf(next, gain.feed()) == null) {
                next.add(filled(gain, seconds, gains));
            }
        }
        for (Meter meter : meters) {
            double value = meter.value() - meter.feed().drain() * Math.max(0, seconds - meter.hold());
            if (value > 0 && meterOf(next, meter.feed()) == null) {
                next.add(new Meter(meter.feed(), value, 0, Math.max(0, meter.hold() - seconds), meter.blocker()));
            }
        }
        return next.isEmpty() ? NONE : new Suspicion(next);
    }

    private Meter filled(Gain first, double seconds, List<Gain> gains) {
        double rate = 0;
        double held = 0;
        double hold = 0;
        for (Gain gain : gains) {
            if (gain.feed().brain() == first.feed().brain()) {
                rate += gain.rate();
                held += gain.rate() * gain.feed().hold();
                hold = Math.max(hold, gain.feed().hold());
            }
        }
        Meter before = meterOf(meters, first.feed());
        double heldBefore = before == null ? 0 : before.held();
        double value = (before == null ? 0 : before.value()) + rate * seconds + Math.max(0, held - heldBefore);
        return new Meter(first.feed(), value, Math.max(held, heldBefore), hold, first.blocker());
    }

    private static @Nullable Meter meterOf(List<Meter> meters, Feed feed) {
        for (Meter meter : meters) {
            if (meter.feed().brain() == feed.brain()) {
                return meter;
            }
        }
        return null;
    }

    /** The fullest meter, as a fraction of the value from which its brain is suspicious. */
    double load() {
        double load = 0;
        for (Meter meter : meters) {
            load = Math.max(load, meter.load());
        }
        return load;
    }

    /** The sensor that last filled the fullest meter, or {@link HazardTimeline#NO_BLOCKER}. */
    int blocker() {
        return meters.stream()
                .max(Comparator.comparingDouble(Meter::load))
                .map(Meter::blocker)
                .orElse(HazardTimeline.NO_BLOCKER);
    }

    /** Whether no meter's load exceeds that of the same meter in another by more than a tolerance. */
    boolean isAtMost(Suspicion other, double tolerance) {
        for (Meter meter : meters) {
            Meter same = meterOf(other.meters, meter.feed());
            if (meter.load() > (same == null ? 0 : same.load()) + tolerance) {
                return false;
            }
        }
        return true;
    }
}
