package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TickRange;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Which sensors would see the proxy on one floor, and when.
 *
 * @param sightings one entry for each sensor that ever sees it, in file order
 * @param longestSafe the longest range of ticks in which no sensor sees it; the earliest, if several tie
 */
public record CellHistory(
        CoverageQuery query,
        int node,
        List<SensorSightings> sightings,
        int ticksSeen,
        Optional<TickRange> longestSafe) {
    public record SensorSightings(SensorName sensor, List<TickRange> ranges) {}

    public static CellHistory of(CoverageQuery query, int node, Optional<GridTimeline> navigation, Progress progress) {
        WorkLimit.checkSimulation(query.proxy().level(), query.ticks(), 1, "Reduce the ticks.");
        PatrolPlayback playback = new PatrolPlayback(query.proxy(), navigation);
        List<SensorName> names = playback.sensorNames();
        List<BitSet> seen = names.stream().map(name -> new BitSet()).toList();
        VisibilityQuery visibility = new VisibilityQuery(query.proxy());
        BitSet safe = new BitSet();
        safe.set(0, query.ticks() + 1);
        for (int tick = 0; tick <= query.ticks(); tick++) {
            progress.report(tick / (query.ticks() + 1.0));
            for (SensorAtTick sensor : playback.sensorsAt(tick)) {
                if (visibility.sees(sensor, query.position(node), query.proxy().authoredStance(query.crouched()))) {
                    seen.get(sensor.sensor()).set(tick);
                    safe.clear(tick);
                }
            }
        }
        return new CellHistory(
                query,
                node,
                IntStream.range(0, names.size())
                        .filter(i -> !seen.get(i).isEmpty())
                        .mapToObj(i -> new SensorSightings(names.get(i), TickRange.allIn(seen.get(i))))
                        .toList(),
                query.ticks() + 1 - safe.cardinality(),
                TickRange.allIn(safe).stream().max(Comparator.comparingInt(TickRange::length)));
    }

    public double exposure() {
        return ticksSeen / (query.ticks() + 1.0);
    }

    public String sentence() {
        String cell = "Cell (" + query.grid().i(node) + ", " + query.grid().j(node) + ")";
        if (sightings.isEmpty()) {
            return cell + " is a blind spot: nobody ever sees it.";
        }
        return cell + " is seen " + Numbers.percent(exposure()) + " of the time, by "
                + SensorName.list(
                        sightings.stream().map(SensorSightings::sensor).toList()) + ". "
                + longestSafe
                        .map(safe -> "Its longest safe window is " + Numbers.brief(safe.length() / query.tickRate())
                                + " s, from tick " + safe.from() + " to " + safe.to() + ".")
                        .orElse("It is never safe.");
    }
}
