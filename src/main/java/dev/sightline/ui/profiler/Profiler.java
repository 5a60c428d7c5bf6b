package dev.sightline.ui.profiler;

import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Schedule;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Watcher;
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
    private static final long REPEAT_FOR = TimeUnit.MILLISECONDS.toNanos(25);

    private static final int MOST_REPEATS = 200;

    /** A sensor's measurements are averaged over about this many frames. */
    private static final int FRAMES_AVERAGED = 10;

    private final Scanner scanner = new Scanner();
    private Map<Watcher, Profile.SensorCost> means = Map.of();
    private @Nullable Level level;
    private int frames;

    /** Measures one frame. The averages restart when the level has been edited. */
    Profile sample(Frame frame) {
        frames = frame.level().equals(level) ? Math.min(FRAMES_AVERAGED, frames + 1) : 1;
        level = frame.level();
        List<Frame.Look> looks = frame.looks().stream()
                .filter(look -> look.view().watcher().isEnabled())
                .toList();
        double[] times = quickestTimes(looks);
        Map<Watcher, Profile.SensorCost> next = new LinkedHashMap<>();
        for (int i = 0; i < looks.size(); i++) {
            next.put(looks.get(i).view().watcher(), costOf(looks.get(i), times[i]));
        }
        means = next;
        return Profile.of(
                List.copyOf(next.values()), frame.tick(), frame.level().scene().get(Scene.TICK_RATE));
    }

    private void scan(Frame.Look look) {
        scanner.scan(look.view(), look.mind().isPresent());
    }

    private double[] quickestTimes(List<Frame.Look> looks) {
        double[] times = new double[looks.size()];
        Arrays.fill(times, Double.POSITIVE_INFINITY);
        long began = System.nanoTime();
        for (int repeat = 0;
                repeat < 2 || (repeat < MOST_REPEATS && System.nanoTime() - began < REPEAT_FOR);
                repeat++) {
            for (int i = 0; i < times.length; i++) {
                long start = System.nanoTime();
                scan(looks.get(i));
                times[i] = Math.min(times[i], (System.nanoTime() - start) / 1e3);
            }
        }
        return times;
    }

    private Profile.SensorCost costOf(Frame.Look look, double microseconds) {
        long candidates = -scanner.candidatesJudged();
        long rays = -scanner.raysCast();
        scan(look);
        candidates += scanner.candidatesJudged();
        rays += scanner.raysCast();
        Level shown = look.view().world().level();
        String id = shown.id(look.observer());
        Sensor sensor = look.view().sensor();
        Profile.SensorCost now = new Profile.SensorCost(
                id,
                shown.name(look.observer()),
                sensor,
                Schedule.of(shown.scene(), id, sensor),
                (double) candidates,
                (double) rays,
                microseconds);
        Profile.SensorCost before = means.getOrDefault(look.view().watcher(), now);
        return new Profile.SensorCost(
                id,
                now.name(),
                sensor,
                now.schedule(),
                mean(before.candidates(), now.candidates()),
                mean(before.rays(), now.rays()),
                mean(before.microseconds(), microseconds));
    }

    private double mean(double before, double now) {
        return before + (now - before) / frames;
    }
}
