package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.vision.VisionScanner;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Adds one to the count of each floor that any sensor sees on a tick. It tests only the floors within each sensor's
 * reach, and reuses a sensor's result for as long as its view is unchanged. Not thread-safe.
 */
final class CoverageCounter {
    private final CoverageQuery query;
    private final BitSet floors;
    private final VisibilityQuery visibility;
    private final Stance stance;
    private final BitSet counted = new BitSet();

    /** For each sensor, its latest view and, in the array below, the floors that this view saw. */
    private final @Nullable SensorAtTick[] cachedSensors;

    private final int[][] cachedFloors;

    CoverageCounter(CoverageQuery query, BitSet floors, int sensorCount, VisionScanner scanner) {
        this.query = query;
        this.floors = floors;
        visibility = new VisibilityQuery(query.proxy(), scanner);
        stance = query.proxy().authoredStance(query.crouched());
        cachedSensors = new SensorAtTick[sensorCount];
        cachedFloors = new int[sensorCount][0];
    }

    void count(List<SensorAtTick> sensors, AtomicIntegerArray timesSeen) {
        counted.clear();
        for (SensorAtTick sensor : sensors) {
            if (!sensor.equals(cachedSensors[sensor.sensor()])) {
                cachedSensors[sensor.sensor()] = sensor;
                cachedFloors[sensor.sensor()] = floorsSeenBy(sensor);
            }
            for (int node : cachedFloors[sensor.sensor()]) {
                if (!counted.get(node)) {
                    counted.set(node);
                    timesSeen.incrementAndGet(node);
                }
            }
        }
    }

    private int[] floorsSeenBy(SensorAtTick sensor) {
        Grid grid = query.grid();
        GridRules rules = grid.rules();
        int cells = rules.width() * rules.depth();
        IntStream.Builder found = IntStream.builder();
        rules.cellsUnder(sensor.reach()).forEach((i, j) -> {
            for (int node = grid.cell(i, j); node < grid.nodeCount(); node += cells) {
                if (floors.get(node)
                        && visibility.sees(
                                sensor,
                                query.proxy().positionOn(rules, rules.center(i, j, grid.height(node))),
                                stance)) {
                    found.add(node);
                }
            }
        });
        return found.build().toArray();
    }
}
