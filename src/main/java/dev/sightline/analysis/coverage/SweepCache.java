package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Keeps a result for each direction in which a sweeping sensor has looked from where it stands. A sweep passes every direction
 * twice in each period, and the result holds again if nothing near has changed. Not thread-safe.
 */
final class SweepCache<R> {
    /** Results are kept for this many cells in all. A view counts as some more, because it keeps its tick's world alive. */
    private static final long MAX_CELLS = 1 << 21;

    private static final long CELLS_PER_VIEW = 500;

    private record Entry<R>(SensorAtTick view, R result, long cells) {}

    private record Stand<R>(Vec3 eye, Map<Basis, Entry<R>> byDirection) {}

    private final TargetProxy proxy;
    private final Map<Integer, Stand<R>> stands = new HashMap<>();
    private long keptCells;

    SweepCache(TargetProxy proxy) {
        this.proxy = proxy;
    }

    /** The result of an earlier view that gives the same answers, or else a new one. The view reaches this many cells. */
    R resultFor(SensorAtTick view, long cells, Supplier<R> newResult) {
        if (view.view().sensor().get(Sensor.SWEEP) == 0) {
            return newResult.get();
        }
        Map<Basis, Entry<R>> entries = standOf(view).byDirection();
        Entry<R> earlier = entries.get(view.view().frame());
        if (earlier != null && earlier.view().isStillValidFor(view.view(), proxy)) {
            return earlier.result();
        }
        Entry<R> entry = new Entry<>(view, newResult.get(), cells + CELLS_PER_VIEW);
        long added = entry.cells() - (earlier == null ? 0 : earlier.cells());
        // Making room would not help: the oldest direction is the one that a sweep needs next.
        if (keptCells + added <= MAX_CELLS) {
            keptCells += added;
            entries.put(view.view().frame(), entry);
        }
        return entry.result();
    }

    /** Forgets the sensor's results once its eye has moved. */
    private Stand<R> standOf(SensorAtTick view) {
        Stand<R> stand = stands.get(view.sensor());
        if (stand == null || !stand.eye().equals(view.view().eye())) {
            keptCells -= stand == null
                    ? 0
                    : stand.byDirection().values().stream()
                            .mapToLong(Entry::cells)
                            .sum();
            stand = new Stand<>(view.view().eye(), new HashMap<>());
            stands.put(view.sensor(), stand);
        }
        return stand;
    }
}
