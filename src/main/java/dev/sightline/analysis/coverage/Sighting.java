package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.GainQuery.Gain;
import dev.sightline.analysis.bulk.SensorAtTick;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one view sees of the proxy on one floor. It starts with upper bounds on the gains, which are cheap, and measures
 * the visible fractions only when asked. Not thread-safe.
 */
final class Sighting {
    final int node;
    final List<Gain> maxGains;
    private final SensorAtTick view;
    private @Nullable List<Gain> gains;

    Sighting(SensorAtTick view, int node, List<Gain> maxGains) {
        this.view = view;
        this.node = node;
        this.maxGains = maxGains;
        gains = view.view().resolvedSensor().method().measuresFraction() ? null : maxGains;
    }

    List<Gain> gains(FloorScanner scanner) {
        if (gains == null) {
            gains = scanner.gains(view, node);
        }
        return gains;
    }
}
