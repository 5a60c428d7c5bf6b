package dev.sightline.ui;

import static dev.sightline.ui.BenchmarkWindow.onFxThread;

import dev.sightline.bench.BenchmarkLevelBuilder;
import dev.sightline.bench.Jmh;
import dev.sightline.bench.PublicData;
import dev.sightline.bench.ResultRow;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.ui.viewport.Viewport;
import dev.sightline.vision.ResolvedSensor;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Measures the frame rate while the camera orbits in the real window at 1280 × 720, with the default gizmos on. */
public final class OrbitBenchmark {
    private static final double DEGREES_PER_SECOND = 40;

    private final BenchmarkWindow window;
    private final long milliseconds;
    private int frames;

    private OrbitBenchmark(BenchmarkWindow window, long milliseconds) {
        this.window = window;
        this.milliseconds = milliseconds;
    }

    public static void report(Jmh jmh, Consumer<ResultRow> table) throws InterruptedException, FileException {
        BenchmarkWindow window;
        try {
            window = BenchmarkWindow.show();
        } catch (JavaFxRuntime.UnavailableException noDisplay) {
            System.err.println("Skipped orbiting: " + noDisplay.getMessage());
            return;
        }
        OrbitBenchmark benchmark = new OrbitBenchmark(window, jmh.quick() ? 1500 : 5000);

        Rates small =
                benchmark.measure(BenchmarkLevelBuilder.patrolled(200, 3, 4).opened());
        Rates large = benchmark.measure(
                BenchmarkLevelBuilder.patrolled(10_000, 50, 200).opened());
        table.accept(rateRow("Orbiting the whole level", large.whole(), small.whole()));
        table.accept(rateRow("Orbiting one guard from 40 m", large.near(), small.near()));
        if (PublicData.has(MeshLevels.ZDM2)) {
            benchmark.compareMeshes(table);
        }
        Platform.exit();
    }

    private void compareMeshes(Consumer<ResultRow> table) throws InterruptedException, FileException {
        Rates reference = measure(MeshLevels.zdm2(1));
        addRows(table, "terrain of 1,025 × 1,025 heights", measure(MeshLevels.terrain()), reference);
        addRows(table, "million triangles of buildings", measure(MeshLevels.zdm2(15)), reference);
    }

    private static void addRows(Consumer<ResultRow> table, String level, Rates ours, Rates zdm2) {
        table.accept(new ResultRow(
                "Drawing a " + level + " for the first time, against zdm2.obj",
                ResultRow.formatTime(ours.secondsToDraw() * 1e6),
                ResultRow.formatTime(zdm2.secondsToDraw() * 1e6),
                ResultRow.formatRatio(zdm2.secondsToDraw() / ours.secondsToDraw()),
                "",
                true,
                ours.heapMegabytes() + " MB of heap in use"));
        table.accept(rateRow("Orbiting the whole of a " + level + ", against zdm2.obj", ours.whole(), zdm2.whole()));
        table.accept(rateRow("Orbiting one guard there from 40 m", ours.near(), zdm2.near()));
    }

    private static ResultRow rateRow(String work, double ours, double reference) {
        return new ResultRow(
                work,
                ResultRow.formatNumber(ours) + " fps",
                ResultRow.formatNumber(reference) + " fps",
                ResultRow.formatRatio(ours / reference),
                "0.7×",
                ours / reference >= 0.7,
                "");
    }

    private record Rates(double secondsToDraw, double whole, double near, long heapMegabytes) {}

    /** Measures with the whole level in view, and then at 40 m from the guard nearest to its middle. */
    private Rates measure(SceneFile file) throws InterruptedException {
        Viewport viewport = window.viewport();
        long began = System.nanoTime();
        window.open(file);

        double secondsToDraw = (System.nanoTime() - began) / 1e9;
        window.awaitSettled();
        OrbitCamera overview =
                onFxThread(() -> viewport.view().camera().framing(file.level().bounds()));
        Vec3 guard = ResolvedSensor.allIn(file.level()).stream()
                .map(sensor -> file.level().pose(sensor.observer()).position())
                .min(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        double whole = measureFrameRate(viewport.view(), overview);
        double near = measureFrameRate(
                viewport.view(),
                new OrbitCamera(
                        guard, overview.yaw(), overview.pitch(), 40, overview.width(), overview.height(), false));
        System.gc();
        return new Rates(
                secondsToDraw,
                whole,
                near,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
    }

    private double measureFrameRate(SceneView view, OrbitCamera startCamera) throws InterruptedException {
        long began = System.nanoTime();
        FrameClock clock = new FrameClock(seconds -> {
            frames++;
            view.cameraProperty()
                    .set(startCamera.facing(
                            startCamera.yaw() + (System.nanoTime() - began) / 1e9 * DEGREES_PER_SECOND,
                            startCamera.pitch()));
        });
        Platform.runLater(clock::start);
        Thread.sleep(milliseconds);
        int before = onFxThread(() -> frames);
        long start = System.nanoTime();
        Thread.sleep(milliseconds);
        int after = onFxThread(() -> frames);
        Platform.runLater(clock::stop);
        return (after - before) * 1e9 / (System.nanoTime() - start);
    }
}
