package dev.sightline.ui;

import dev.sightline.bench.BenchmarkLevelBuilder;
import dev.sightline.bench.Jmh;
import dev.sightline.bench.ResultRow;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.shell.WindowDialogs;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.ui.viewport.Viewport;
import dev.sightline.vision.ResolvedSensor;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Measures the frame rate while the camera orbits in the real window at 1280 × 720, with the default gizmos on. */
public final class OrbitBenchmark {
    private static final double DEGREES_PER_SECOND = 40;

    private final MainWindow window;
    private final long milliseconds;
    private int frames;

    private OrbitBenchmark(MainWindow window, long milliseconds) {
        this.window = window;
        this.milliseconds = milliseconds;
    }

    private static <T> T onFxThread(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, Platform::runLater).join();
    }

    public static void report(Jmh jmh, Consumer<ResultRow> table) throws InterruptedException {
        try {
            JavaFxRuntime.start();
        } catch (JavaFxRuntime.UnavailableException noDisplay) {
            System.err.println("Skipped orbiting: " + noDisplay.getMessage());
            return;
        }
        OrbitBenchmark benchmark = new OrbitBenchmark(
                onFxThread(() -> {
                    Stage stage = new Stage();
                    MainWindow window = new MainWindow(stage, Preferences.inMemory(), new WindowDialogs(stage));
                    stage.setWidth(1280);
                    stage.setHeight(720);
                    stage.show();
                    return window;
                }),
                jmh.quick() ? 1500 : 5000);
        double[] small = benchmark.measureFrameRates(BenchmarkLevelBuilder.patrolled(200, 3, 4));
        double[] large = benchmark.measureFrameRates(BenchmarkLevelBuilder.patrolled(10_000, 50, 200));
        for (int i = 0; i < 2; i++) {
            table.accept(new ResultRow(
                    i == 0 ? "Orbiting the whole level" : "Orbiting one guard from 40 m",
                    ResultRow.formatNumber(large[i]) + " fps",
                    ResultRow.formatNumber(small[i]) + " fps",
                    ResultRow.formatRatio(large[i] / small[i]),
                    "0.7×",
                    large[i] / small[i] >= 0.7,
                    ""));
        }
        Platform.exit();
    }

    /** Measures with the whole level in view, and then at 40 m from the guard nearest to its middle. */
    private double[] measureFrameRates(BenchmarkLevelBuilder level) throws InterruptedException {
        SceneFile file = level.opened();
        Viewport viewport = window.viewport().orElseThrow();
        Platform.runLater(() -> window.workspace().document().open(file, Optional.empty()));
        while (!onFxThread(() -> window.workspace().isSettled() && viewport.isSettled())) {
            Thread.sleep(100);
        }
        OrbitCamera overview = onFxThread(() -> viewport.view().camera());
        Vec3 guard = ResolvedSensor.allIn(file.level()).stream()
                .map(sensor -> file.level().pose(sensor.observer()).position())
                .min(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        return new double[] {
            measureFrameRate(viewport.view(), overview),
            measureFrameRate(
                    viewport.view(),
                    new OrbitCamera(
                            guard, overview.yaw(), overview.pitch(), 40, overview.width(), overview.height(), false))
        };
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
