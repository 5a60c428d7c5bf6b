package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Target;
import dev.sightline.vision.VisionScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tests whether a sensor would see a proxy at a given position and stance. It culls with the proxy's bounding cylinder,
 * and then asks a {@link VisionScanner}, by default the same one that gives every verdict. Not thread-safe.
 */
public final class VisibilityQuery {
    private final TargetProxy proxy;
    private final VisionScanner scanner;
    private final List<SensorCache> caches = new ArrayList<>();

    /** Caches the latest query to one sensor, since the next one usually repeats its view, stance or position. */
    private final class SensorCache {
        private @Nullable SensorAtTick sensor;
        private @Nullable ProxySight sight;
        private @Nullable Stance stance;
        private List<Target> targets = List.of();
        private @Nullable Vec3 position;
        private boolean seen;

        @SuppressWarnings("ReferenceEquality") // An instance is reused while it gives the same answers.
        boolean query(SensorAtTick newSensor, Vec3 newPosition, Stance newStance) {
            if (newSensor != sensor || sight == null) {
                sensor = newSensor;
                sight = new ProxySight(newSensor.view(), proxy, scanner);
                position = null;
            }
            if (!newStance.equals(stance)) {
                stance = newStance;
                targets = proxy.targets(newSensor.view(), newStance);
                position = null;
            }
            if (!newPosition.equals(position)) {
                position = newPosition;
                seen = sight.sees(targets, newPosition);
            }
            return seen;
        }
    }

    public VisibilityQuery(TargetProxy proxy) {
        this(proxy, new VisionScanner());
    }

    public VisibilityQuery(TargetProxy proxy, VisionScanner scanner) {
        this.proxy = proxy;
        this.scanner = scanner;
    }

    public boolean sees(SensorAtTick sensor, Vec3 position, Stance stance) {
        if (!sensor.mightSee(proxy.cylinder(stance.crouched()), position)) {
            return false;
        }
        while (caches.size() <= sensor.sensor()) {
            caches.add(new SensorCache());
        }
        return caches.get(sensor.sensor()).query(sensor, position, stance);
    }
}
