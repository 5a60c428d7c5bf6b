package dev.sightline.ui.profiler;

import dev.sightline.scene.Sensor;
import dev.sightline.sim.ScanSchedule;
import dev.sightline.text.Numbers;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.LongStream;

/**
 * What each sensor costs, and what that adds up to on each of the coming ticks.
 *
 * @param sensors the costliest first
 */
record Profile(List<SensorCost> sensors, List<TickLoad> ticks, double tickRate) {
    static final Profile NONE = new Profile(List.of(), List.of(), 1);

    private static final int MIN_TICKS = 20;
    private static final int MAX_TICKS = 200;

    /** The mean cost of one scan by a sensor. {@code entity} is the id of the entity that has the sensor. */
    record SensorCost(
            String entity,
            String name,
            Sensor sensor,
            ScanSchedule schedule,
            double candidates,
            double rays,
            double microseconds) {
        double microsecondsPerTick() {
            return microseconds / schedule.period();
        }
    }

    record TickLoad(long tick, int scans, double microseconds) {}

    /**
     * Covers one second from the given tick, or the longest scan interval if that is more, but always between 20 and
     * 200 ticks.
     */
    static Profile of(List<SensorCost> sensors, int from, double tickRate) {
        long longestPeriod = sensors.stream()
                .mapToLong(cost -> cost.schedule().period())
                .max()
                .orElse(0);
        long span = Math.min(MAX_TICKS, Math.max(MIN_TICKS, Math.max(longestPeriod, Math.round(tickRate))));
        return new Profile(
                sensors.stream()
                        .sorted(Comparator.comparingDouble(SensorCost::microsecondsPerTick)
                                .reversed())
                        .toList(),
                LongStream.range(from, from + span)
                        .mapToObj(tick -> loadOn(tick, sensors))
                        .toList(),
                tickRate);
    }

    private static TickLoad loadOn(long tick, List<SensorCost> sensors) {
        DoubleSummaryStatistics due = sensors.stream()
                .filter(cost -> cost.schedule().isDue(tick))
                .mapToDouble(SensorCost::microseconds)
                .summaryStatistics();
        return new TickLoad(tick, (int) due.getCount(), due.getSum());
    }

    double microsecondsPerTick() {
        return sensors.stream().mapToDouble(SensorCost::microsecondsPerTick).sum();
    }

    int maxScansPerTick() {
        return ticks.stream().mapToInt(TickLoad::scans).max().orElse(0);
    }

    /** Describes how much time scan intervals and staggering save, or could save. */
    String describeSavings() {
        double everyTick =
                sensors.stream().mapToDouble(SensorCost::microseconds).sum();
        if (sensors.stream().allMatch(cost -> cost.schedule().period() == 1)) {
            return "Every sensor looks on every tick. Give them an interval to spread the work.";
        }
        String intervals =
                "Intervals save " + Numbers.percent(everyTick == 0 ? 0 : 1 - microsecondsPerTick() / everyTick) + ". ";
        if (sensors.size() == 1) {
            return intervals.strip();
        }
        return intervals
                + (maxScansPerTick() < sensors.size()
                        ? "Staggering cuts the busiest tick from " + sensors.size() + " looks to " + maxScansPerTick()
                                + "."
                        : "All " + sensors.size()
                                + " sensors meet on one tick. Clear or vary their phases to stagger them.");
    }

    static String formatTime(double microseconds) {
        return microseconds < 1000
                ? Numbers.rounded(microseconds, microseconds < 10 ? 1 : 0) + " µs"
                : Numbers.rounded(microseconds / 1000, 1) + " ms";
    }
}
