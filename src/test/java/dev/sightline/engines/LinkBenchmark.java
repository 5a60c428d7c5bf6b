package dev.sightline.engines;

import dev.sightline.engine.Engine;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.PathQuery;
import dev.sightline.engine.RecordedTicks;
import dev.sightline.engine.SnapshotRequest;
import dev.sightline.engine.TimelineRequest;
import dev.sightline.io.link.Recording;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.world.Level;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Measures the live link with real Godot, on the 50 guards and 5,000 colliders of tests/crowd.gd. The arguments are the
 * seconds to play in real time, and the minutes to record as fast as possible. See docs/performance.md.
 */
public final class LinkBenchmark {
    private static final int RATE = 60;
    private static final int WARM_UP_TICKS = 10 * RATE;

    private LinkBenchmark() {}

    /** When a tick began in Godot, and how long it took there, both in microseconds. */
    private record Tick(long began, long took) {}

    /** Asks the engine for the newest tick whenever it has finished the one before, and notes when each is shown. */
    private static final class Viewer implements AutoCloseable {
        private final Engine engine = new Engine(this::show, failure -> System.err.println(failure.message()));
        private final NavigableMap<Integer, Long> shownAt = new TreeMap<>();
        private final Object history = new Object();
        private @Nullable SceneFile source;
        private @Nullable Recording newest;
        private int asked = -1;

        synchronized void record(Recording recording) {
            newest = recording;
            if (asked < 0 || shownAt.containsKey(asked)) {
                ask(recording);
            }
        }

        private synchronized void show(EngineSnapshot snapshot) {
            shownAt.putIfAbsent(snapshot.frame().tick(), ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()));
            if (newest != null && newest.lastTick() > asked && shownAt.containsKey(asked)) {
                ask(newest);
            }
        }

        private void ask(Recording recording) {
            if (source == null) {
                source = recording.toSceneFile(Path.of("."));
            }
            int tick = recording.lastTick();
            TimelineRequest time = new TimelineRequest(tick, Math.max(asked, 0), Set.of(), tick, recording.scene())
                    .withRecorded(new RecordedTicks(history, tick));
            asked = tick;
            engine.submit(new SnapshotRequest(
                    source,
                    source.meshes(),
                    recording.scene(),
                    time,
                    Selection.NONE,
                    GizmoType.defaults(),
                    PathQuery.NONE));
        }

        /** The milliseconds from a moment until the tick or a later one was shown. */
        synchronized double delay(int tick, long since) {
            Map.Entry<Integer, Long> shown = shownAt.ceilingEntry(tick);
            return shown == null ? Double.POSITIVE_INFINITY : (shown.getValue() - since) / 1000.0;
        }

        @Override
        public void close() {
            engine.close();
        }
    }

    public static void main(String[] args) throws Exception {
        int ticks = WARM_UP_TICKS + RATE * (args.length > 0 ? Integer.parseInt(args[0]) : 30);
        int minutes = args.length > 1 ? Integer.parseInt(args[1]) : 10;
        Path folder = Files.createTempDirectory("link-benchmark");
        try {
            GodotProject project = GodotProject.bare(folder, "GodotPhysics3D");
            measureMemory(project, minutes);
            measureAddOn("Without sleeping", project, ticks, "--fixed-fps", "60");
            measureAddOn("In real time", project, ticks);
            measureDelay(project, ticks);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static List<String> crowd(int ticks, Path times, String... options) {
        return Stream.concat(
                        Stream.of(options),
                        Stream.of("-s", "tests/crowd.gd", "--", Integer.toString(ticks), times.toString()))
                .toList();
    }

    /** Times the game alone, and while Sightline only records, because on few cores the engine takes time from the game. */
    private static void measureAddOn(String title, GodotProject project, int ticks, String... options)
            throws Exception {
        Path times = project.folder().resolve("times.txt");
        List<String> arguments = crowd(ticks, times, options);
        try (Socket nobody = new Socket()) {
            nobody.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            try (GodotProcess godot = project.start(
                    nobody.getLocalPort(),
                    Stream.concat(arguments.stream(), Stream.of("alone")).toList())) {
                godot.process().waitFor();
            }
        }
        double[] without = millisecondsOf(read(times));
        try (GodotGame game = new GodotGame(project, arguments)) {
            game.godot.process().waitFor();
            game.awaitEnd();
        }
        double[] with = millisecondsOf(read(times));
        print(title + ", a tick with nobody listening", without);
        print(title + ", a tick that is recorded", with);
        System.out.printf(
                Locale.ROOT,
                "%s, the add-on as the difference of the medians: %.2f ms%n",
                title,
                at(with, 0.5) - at(without, 0.5));
    }

    private static void measureDelay(GodotProject project, int ticks) throws Exception {
        Path times = project.folder().resolve("times.txt");
        try (Viewer viewer = new Viewer();
                GodotGame game = new GodotGame(project, crowd(ticks, times), viewer::record)) {
            game.godot.process().waitFor();
            Recording recording = game.awaitEnd();
            List<Tick> linked = read(times);
            System.out.printf(
                    Locale.ROOT,
                    "The tick that sends the level: %.0f ms, and it is first shown after %.0f ms%n",
                    linked.get(0).took() / 1000.0,
                    viewer.delay(0, linked.get(0).began()));
            print(
                    "From the start of a tick to a snapshot that shows it",
                    IntStream.range(WARM_UP_TICKS, Math.min(ticks, recording.lastTick()) - RATE)
                            .mapToDouble(
                                    tick -> viewer.delay(tick, linked.get(tick).began()))
                            .sorted()
                            .toArray());
        }
    }

    private static void measureMemory(GodotProject project, int minutes) throws Exception {
        Path times = project.folder().resolve("times.txt");
        long before = usedHeap();
        try (GodotGame game = new GodotGame(project, crowd(minutes * 60 * RATE, times, "--fixed-fps", "60"))) {
            game.godot.process().waitFor();
            Recording recording = game.awaitEnd();
            long recorded = usedHeap() - before;
            long replayed;
            try (Viewer viewer = new Viewer()) {
                viewer.record(recording);
                while (Double.isInfinite(viewer.delay(recording.lastTick(), 0))) {
                    Thread.sleep(100);
                }
                replayed = usedHeap() - before;
            }
            Path file = project.folder().resolve("crowd.scene.json");
            SceneFile.save(Level.of(recording.scene(), recording.meshes()), project.folder(), file);
            System.out.printf(
                    Locale.ROOT,
                    "%.0f s of recording: %.0f MB of heap, %.0f MB with the engine's run of it, and a file of %.0f MB%n",
                    recording.seconds(),
                    recorded / 1e6,
                    replayed / 1e6,
                    Files.size(file) / 1e6);
        }
    }

    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static List<Tick> read(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> line.split(" ", -1))
                .map(words -> new Tick(Long.parseLong(words[0]), Long.parseLong(words[1])))
                .toList();
    }

    private static double[] millisecondsOf(List<Tick> ticks) {
        return ticks.stream()
                .skip(WARM_UP_TICKS)
                .mapToDouble(tick -> tick.took() / 1000.0)
                .sorted()
                .toArray();
    }

    private static double at(double[] sorted, double fraction) {
        return sorted[(int) (fraction * (sorted.length - 1))];
    }

    private static void print(String title, double[] sorted) {
        System.out.printf(
                Locale.ROOT,
                "%s: median %.2f ms, mean %.2f ms, 99th percentile %.2f ms%n",
                title,
                at(sorted, 0.5),
                Arrays.stream(sorted).average().orElseThrow(),
                at(sorted, 0.99));
    }
}
