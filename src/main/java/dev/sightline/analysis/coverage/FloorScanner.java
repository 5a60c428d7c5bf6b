package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.GainQuery;
import dev.sightline.analysis.bulk.GainQuery.Gain;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.vision.VisionScanner;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Tests sensors against the proxy on the floors of a query. Not thread-safe. */
final class FloorScanner {
    private final CoverageQuery query;
    private final VisibilityQuery visibility;
    private final GainQuery gainQuery;
    private final Stance stance;

    FloorScanner(CoverageQuery query, VisionScanner scanner) {
        this.query = query;
        visibility = new VisibilityQuery(query.proxy(), scanner);
        gainQuery = new GainQuery(query.proxy(), scanner.reuseSamples());
        stance = query.proxy().authoredStance(query.crouched());
    }

    /** Returns those of some floors on which a sensor sees the proxy. */
    int[] floorsSeenBy(SensorAtTick sensor, BitSet floors) {
        IntStream.Builder found = IntStream.builder();
        forEachInReach(sensor, floors, (position, node) -> {
            if (visibility.sees(sensor, position, stance)) {
                found.add(node);
            }
        });
        return found.build().toArray();
    }

    /** Returns a sighting for each of some floors on which a sensor sees the proxy. */
    List<Sighting> sightings(SensorAtTick sensor, BitSet floors) {
        List<Sighting> found = new ArrayList<>();
        forEachInReach(sensor, floors, (position, node) -> {
            List<Gain> maxGains = gainQuery.maxGains(sensor, position, stance);
            if (!maxGains.isEmpty()) {
                found.add(new Sighting(sensor, node, maxGains));
            }
        });
        return found;
    }

    private void forEachInReach(SensorAtTick sensor, BitSet floors, ObjIntConsumer<Vec3> action) {
        Grid grid = query.grid();
        GridRules rules = grid.rules();
        int cells = rules.width() * rules.depth();
        rules.cellsUnder(sensor.reach()).forEach((i, j) -> {
            for (int node = grid.cell(i, j); node < grid.nodeCount(); node += cells) {
                if (floors.get(node)) {
                    action.accept(query.proxy().positionOn(rules, rules.center(i, j, grid.height(node))), node);
                }
            }
        });
    }

    boolean sees(SensorAtTick sensor, int node) {
        return visibility.sees(sensor, query.position(node), stance);
    }

    Sighting sighting(SensorAtTick sensor, int node) {
        return new Sighting(sensor, node, gainQuery.maxGains(sensor, query.position(node), stance));
    }

    List<Gain> gains(SensorAtTick sensor, int node) {
        return gainQuery.gains(sensor, query.position(node), stance);
    }
}
