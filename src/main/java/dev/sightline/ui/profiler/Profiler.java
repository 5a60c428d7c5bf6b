package dev.sightline.ui.profiler;

import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.ScanSchedule;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Measures each sensor's cost by repeating its scan of a given frame, as the simulation would run it. It takes the
 * fastest repeat, and smooths the results over successive frames with a moving average.
 *
 * <p>Not thread-safe.
 */
final class Profiler {
    /** Scans are repeated for this long. The fastest repeat counts, since the slower ones include interference. */
    private static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private static final int MAX_REPEATS = 200;

    /** A sensor's measurements are averaged over about this many frames. */
    private static final int FRAMES_AVERAGED = 10;

    private final VisionScanner scanner = new VisionScanner();
    private Map<ResolvedSensor, Profile.SensorCost> means = Map.of();
    private @Nullable Level level;
    private int frames;

    /** Measures one frame. The averages restart when the level has been edited. */
    Profile sample(Frame frame) {
        frames = frame.level().equals(level) ? Math.min(FRAMES_AVERAGED, frames + 1) : 1;
        level = frame.level();
        List<Frame.SensorScan> scans = frame.scans().stream()
                .filter(scan -> scan.view().resolvedSensor().isEnabled())
                .toList();
        double[] times = minimumTimes(scans);
        Map<ResolvedSensor, Profile.SensorCost> next = new LinkedHashMap<>();
        for (int i = 0; i < scans.size(); i++) {
            next.put(scans.get(i).view().resolvedSensor(), costOf(scans.get(i), times[i]));
        }
        means = next;
        return Profile.of(
                List.copyOf(next.values()), frame.tick(), frame.level().scene().get(Scene.TICK_RATE));
    }

    private void scan(Frame.SensorScan scan) {
        scanner.scan(scan.view(), scan.brainState().isPresent());
    }

    private double[] minimumTimes(List<Frame.SensorScan> scans) {
        double[] times = new double[scans.size()];
        Arrays.fill(times, Double.POSITIVE_INFINITY);
        long began = System.nanoTime();
        for (int repeat = 0;
                repeat < 2 || (repeat < MAX_REPEATS && System.nanoTime() - began < REPEAT_NANOS);
                repeat++) {
            for (int i = 0; i < times.length; i++) {
                long start = System.nanoTime();
                scan(scans.get(i));
                times[i] = Math.min(times[i], (System.nanoTime() - start) / 1e3);
            }
        }
        return times;
    }

    private Profile.SensorCost costOf(Frame.SensorScan scan, double microseconds) {
        long candidates = -scanner.candidatesJudged();
        long rays = -scanner.raysCast();
        scan(scan);
        candidates += scanner.candidatesJudged();
        rays += scanner.raysCast();
        Level scanLevel = scan.view().world().level();
        String id = scanLevel.id(scan.observer());
        Sensor sensor = scan.view().sensor();
        Profile.SensorCost now = new Profile.SensorCost(
                id,
                scanLevel.name(scan.observer()),
                sensor,
                ScanSchedule.of(scanLevel.scene(), id, sensor),
                (double) candidates,
                (double) rays,
                microseconds);
        Profile.SensorCost before = means.getOrDefault(scan.view().resolvedSensor(), now);
        return new Profile.SensorCost(
                id,
                now.name(),
                sensor,
                now.schedule(),
                runningMean(before.candidates(), now.candidates()),
                runningMean(before.rays(), now.rays()),
                runningMean(before.microseconds(), microseconds));
    }

    private double runningMean(double before, double now) {
        return before + (now - before) / frames;
    }
}
