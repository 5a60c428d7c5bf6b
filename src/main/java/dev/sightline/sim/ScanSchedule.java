package dev.sightline.sim;

import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** The ticks on which a sensor scans: {@code first}, and every {@code period} ticks after it. */
public record ScanSchedule(long first, long period) {

    /** Sensors without a phase are staggered by a CRC-32 of the seed and the ids, so a crowd does not scan at once. */
    public static ScanSchedule of(Scene scene, String entityId, Sensor sensor) {
        double tickRate = scene.get(Scene.TICK_RATE);
        long period = Math.max(1, ticks(sensor.get(Sensor.INTERVAL), tickRate));
        if (sensor.has(Sensor.PHASE)) {
            return new ScanSchedule(ticks(sensor.get(Sensor.PHASE), tickRate), period);
        }
        CRC32 checksum = new CRC32();
        checksum.update(
                (scene.get(Scene.SEED) + "\0" + entityId + "\0" + sensor.id()).getBytes(StandardCharsets.UTF_8));
        return new ScanSchedule(checksum.getValue() % period, period);
    }

    /** Halves round up, even those that floating point puts just below, such as 0.29 s at 50 ticks a second. */
    private static long ticks(double seconds, double tickRate) {
        return Math.round(seconds * tickRate + 1e-9);
    }

    public boolean isDue(long tick) {
        return tick >= first && (tick - first) % period == 0;
    }

    /** The tick of the first scan after the given tick. */
    public long nextAfter(long tick) {
        return tick < first ? first : tick + period - (tick - first) % period;
    }
}
