package dev.sightline.analysis.coverage;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.nav.GridRules;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some consecutive ticks of the patrols, with the floors that each view sees. A view that lasts for many ticks, or that a sweep
 * comes back to, is tested once, and the views are tested in parallel. Not thread-safe.
 */
final class TickBatch {
    private static final int MAX_TICKS = 256;

    /** A batch ends early once its views reach this many cells in all, which bounds its memory. */
    private static final long MAX_CELLS = 1 << 20;

    /** The sensors that are present on a tick, and the scans of it that feed a meter. */
    record Tick(int tick, List<SensorAtTick> sensors, List<Scan> scans) {}

    /** What one view sees. The floors are found only for a sensor's own view, and the sightings for one that a scan uses. */
    private static final class Seen {
        int @Nullable [] floors;

        @Nullable
        List<Sighting> sightings;

        boolean isCounted;
        boolean isScanned;

        /** Whether the batch has a view to test for it. */
        boolean isListed;
    }

    private final GridRules rules;
    private final SweepCache<Seen> sweeps;
    private final List<Tick> ticks = new ArrayList<>();
    private final List<SensorAtTick> views = new ArrayList<>();
    private final IdentityHashMap<SensorAtTick, Seen> seenByView = new IdentityHashMap<>();
    private IdentityHashMap<SensorAtTick, Seen> seenBefore = new IdentityHashMap<>();
    private long cells;

    TickBatch(CoverageQuery query) {
        rules = query.grid().rules();
        sweeps = new SweepCache<>(query.proxy());
    }

    /** Starts the next batch, which reuses the results for the views that have not changed. */
    void clear() {
        seenBefore = new IdentityHashMap<>(seenByView);
        seenByView.values().forEach(seen -> seen.isListed = false);
        seenByView.clear();
        views.clear();
        ticks.clear();
        cells = 0;
    }

    boolean isFull() {
        return ticks.size() >= MAX_TICKS || cells >= MAX_CELLS;
    }

    List<Tick> ticks() {
        return ticks;
    }

    void add(Tick tick) {
        ticks.add(tick);
        tick.sensors().forEach(view -> add(view).isCounted = true);
        for (Scan scan : tick.scans()) {
            seenBy(scan.view).isScanned = true;
            scan.loseSightView.ifPresent(view -> add(view).isScanned = true);
        }
    }

    private Seen add(SensorAtTick view) {
        long area = rules.cellsUnder(view.reach()).area();
        cells += area;
        return seenByView.computeIfAbsent(view, first -> {
            Seen seen = seenBefore.containsKey(view) ? seenBefore.get(view) : sweeps.resultFor(view, area, Seen::new);
            if (!seen.isListed) {
                seen.isListed = true;
                views.add(view);
            }
            return seen;
        });
    }

    void test(BitSet floors, ParallelLoop<FloorScanner> loop, Progress progress) {
        seenBefore.clear();
        loop.forEach(views.size(), progress, (scanner, i) -> {
            SensorAtTick view = views.get(i);
            Seen seen = seenBy(view);
            if (seen.isCounted && seen.floors == null) {
                seen.floors = scanner.floorsSeenBy(view, floors);
            }
            if (seen.isScanned && seen.sightings == null) {
                seen.sightings = seen.floors == null
                        ? scanner.sightings(view, floors)
                        : Arrays.stream(seen.floors)
                                .mapToObj(node -> scanner.sighting(view, node))
                                .toList();
            }
        });
    }

    int[] floorsSeenBy(SensorAtTick view) {
        return requireNonNull(seenBy(view).floors);
    }

    List<Sighting> sightingsOf(SensorAtTick view) {
        return requireNonNull(seenBy(view).sightings);
    }

    private Seen seenBy(SensorAtTick view) {
        return requireNonNull(seenByView.get(view));
    }
}
