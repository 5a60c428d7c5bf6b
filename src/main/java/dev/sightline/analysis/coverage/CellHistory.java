package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TickRange;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Awareness;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.vision.VisionScanner;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Which sensors would see the proxy on one floor and when, and how soon it would alert each guard.
 *
 * @param sightings one entry for each sensor that ever sees it, in file order
 * @param longestSafe the longest range of ticks in which no sensor sees it; the earliest, if several tie
 * @param guards one entry for each guard with an awareness meter that ever sees it, the soonest alert first
 */
public record CellHistory(
        CoverageQuery query,
        int node,
        List<SensorSightings> sightings,
        int ticksSeen,
        Optional<TickRange> longestSafe,
        List<GuardAlert> guards) {
    public record SensorSightings(SensorName sensor, boolean hasMeter, List<TickRange> ranges) {}

    /**
     * The worst that the proxy does to one guard's awareness.
     *
     * @param fastest from the tick on which it arrives to the one on which the guard is alert, in the least time
     * @param highest the highest that a meter gets, if none reaches {@code alertAt}
     */
    public record GuardAlert(int guard, Optional<TickRange> fastest, double highest, double alertAt) {
        private int ticks() {
            return fastest.map(range -> ArrivalMeters.ticksBetween(range.from(), range.to()))
                    .orElse(AlertSearch.NEVER);
        }
    }

    public static CellHistory of(CoverageQuery query, int node, Optional<GridTimeline> navigation, Progress progress) {
        WorkLimit.checkSimulation(query.proxy().level(), query.ticks(), 1, "Reduce the ticks.");
        PatrolPlayback playback = new PatrolPlayback(query.proxy(), navigation);
        ScanPlayback scans = new ScanPlayback(playback, 1);
        List<SensorName> names = playback.sensorNames();
        List<BitSet> seen = names.stream().map(name -> new BitSet()).toList();
        FloorScanner scanner = new FloorScanner(query, new VisionScanner());
        SortedMap<Integer, AlertSearch> searches = new TreeMap<>();
        BitSet safe = new BitSet();
        safe.set(0, query.ticks() + 1);
        for (int tick = 0; tick <= query.ticks(); tick++) {
            progress.report(tick / (query.ticks() + 1.0));
            List<SensorAtTick> present = playback.sensorsAt(tick);
            for (SensorAtTick sensor : present) {
                if (scanner.sees(sensor, node)) {
                    seen.get(sensor.sensor()).set(tick);
                    safe.clear(tick);
                    if (playback.brainOf(sensor.sensor()) >= 0) {
                        searches.computeIfAbsent(
                                playback.brainOf(sensor.sensor()), brain -> new AlertSearch(query, AlertSearch.NEVER));
                    }
                }
            }
            for (Scan scan : scans.scansAt(tick, present)) {
                AlertSearch search = searches.get(scan.brain);
                if (search != null) {
                    search.add(scan, false, scanner.sighting(scan.view, node));
                    scan.loseSightView.ifPresent(view -> search.add(scan, true, scanner.sighting(view, node)));
                }
            }
            for (AlertSearch search : searches.values()) {
                // A meter's highest value matters only until it has been alert, and needs every scan measured.
                search.playTo(tick, search.bestTicks() == AlertSearch.NEVER ? tick + 1 : 0, scanner);
            }
        }
        return new CellHistory(
                query,
                node,
                IntStream.range(0, names.size())
                        .filter(i -> !seen.get(i).isEmpty())
                        .mapToObj(i -> new SensorSightings(
                                names.get(i), playback.brainOf(i) >= 0, TickRange.allIn(seen.get(i))))
                        .toList(),
                query.ticks() + 1 - safe.cardinality(),
                TickRange.allIn(safe).stream().max(Comparator.comparingInt(TickRange::length)),
                searches.entrySet().stream()
                        .map(entry -> alertOf(query, entry.getKey(), entry.getValue()))
                        .sorted(Comparator.comparingInt(GuardAlert::ticks)
                                .thenComparingDouble(
                                        alert -> alert.fastest().isPresent() ? 0 : -alert.highest() / alert.alertAt()))
                        .toList());
    }

    private static GuardAlert alertOf(CoverageQuery query, int guard, AlertSearch search) {
        int arrival = search.bestArrival();
        return new GuardAlert(
                guard,
                arrival < 0
                        ? Optional.empty()
                        : Optional.of(new TickRange(arrival, Math.max(arrival, 1) + search.bestTicks() - 1)),
                Math.min(1, search.highest()),
                query.awarenessOf(guard).get(Awareness.ALERT_AT));
    }

    public double exposure() {
        return ticksSeen / (query.ticks() + 1.0);
    }

    /** The least time in which the proxy makes any guard alert, if it ever does. */
    public OptionalDouble secondsToAlert() {
        return guards.isEmpty() ? OptionalDouble.empty() : secondsToAlert(guards.get(0));
    }

    public OptionalDouble secondsToAlert(GuardAlert guard) {
        return guard.fastest().isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(guard.ticks() / query.tickRate());
    }

    /** Explains the cell's value under a measure. {@code nameOf} gives the name to show for a guard. */
    public String sentence(Measure measure, IntFunction<String> nameOf) {
        String cell = "Cell (" + query.grid().i(node) + ", " + query.grid().j(node) + ")";
        if (sightings.isEmpty()) {
            return cell + " is a blind spot: nobody ever sees it.";
        }
        if (measure == Measure.ALERT) {
            return cell + alertClause(nameOf) + withoutMeter();
        }
        return cell + " is seen " + Numbers.percent(exposure()) + " of the time, by "
                + SensorName.list(
                        sightings.stream().map(SensorSightings::sensor).toList()) + ". "
                + longestSafe
                        .map(safe -> "Its longest safe window is "
                                + (measure == Measure.SAFE_WINDOW
                                        ? Numbers.seconds(safe.length() / query.tickRate())
                                        : Numbers.brief(safe.length() / query.tickRate()) + " s")
                                + ", from tick " + safe.from() + " to " + safe.to() + ".")
                        .orElse("It is never safe.");
    }

    private String alertClause(IntFunction<String> nameOf) {
        if (guards.isEmpty()) {
            return " is seen " + Numbers.percent(exposure()) + " of the time, but has no time to alert.";
        }
        GuardAlert first = guards.get(0);
        String name = nameOf.apply(first.guard());
        return first.fastest()
                .map(range -> " alerts " + name + " in " + Numbers.seconds(first.ticks() / query.tickRate())
                        + " at the least: a target that arrives on tick " + range.from()
                        + " has the guard alert on tick " + range.to() + ".")
                .orElseGet(() -> " is seen " + Numbers.percent(exposure()) + " of the time, but alerts nobody. "
                        + (first.highest() == 0
                                ? name + " has it in view only between looks, or gains nothing from it."
                                : "The meter of " + name + " gets to " + Numbers.rounded(100 * first.highest(), 1)
                                        + "% at the most, and is alert at " + Numbers.rounded(100 * first.alertAt(), 1)
                                        + "%."));
    }

    private String withoutMeter() {
        List<SensorName> names = sightings.stream()
                .filter(sighting -> !sighting.hasMeter())
                .map(SensorSightings::sensor)
                .toList();
        boolean isOne = names.stream().map(SensorName::label).distinct().count() == 1;
        return names.isEmpty()
                ? ""
                : " " + SensorName.list(names) + (isOne ? " sees it, and has" : " see it, and have")
                        + " no awareness meter.";
    }
}
