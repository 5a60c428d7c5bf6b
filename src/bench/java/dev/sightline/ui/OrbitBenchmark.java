package dev.sightline.ui;

import dev.sightline.bench.Jmh;
import dev.sightline.bench.Reading;
import dev.sightline.bench.Yard;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.model.Preferences;
import dev.sightline.ui.viewport.Lens;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.ui.viewport.Viewport;
import dev.sightline.vision.Watcher;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Measures the frame rate while the camera orbits in the real window at 1280 × 720, with the default gizmos on. */
public final class OrbitBenchmark {
    private static final double DEGREES_A_SECOND = 40;

    private final MainWindow window;
    private final long milliseconds;
    private int frames;

    private OrbitBenchmark(MainWindow window, long milliseconds) {
        this.window = window;
        this.milliseconds = milliseconds;
    }

    private static <T> T onWindowThread(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, Platform::runLater).join();
    }

    public static void report(Jmh jmh, Consumer<Reading> table) throws InterruptedException {
        try {
            Toolkit.start();
        } catch (Toolkit.Unavailable noDisplay) {
            System.err.println("Skipped orbiting: " + noDisplay.getMessage());
            return;
        }
        OrbitBenchmark benchmark = new OrbitBenchmark(
                onWindowThread(() -> {
                    Stage stage = new Stage();
                    MainWindow window = new MainWindow(stage, Preferences.inMemory(), new WindowDialogs(stage));
                    stage.setWidth(1280);
                    stage.setHeight(720);
                    stage.show();
                    return window;
                }),
                jmh.quick() ? 1500 : 5000);
        double[] small = benchmark.rates(Yard.patrolled(200, 3, 4));
        double[] large = benchmark.rates(Yard.patrolled(10_000, 50, 200));
        for (int i = 0; i < 2; i++) {
            table.accept(new Reading(
                    i == 0 ? "Orbiting the whole level" : "Orbiting one guard from 40 m",
                    Reading.digits(large[i]) + " fps",
                    Reading.digits(small[i]) + " fps",
                    Reading.times(large[i] / small[i]),
                    "0.7×",
                    large[i] / small[i] >= 0.7,
                    ""));
        }
        Platform.exit();
    }

    /** Measures with the whole level in view, and then at 40 m from the guard nearest to its middle. */
    private double[] rates(Yard yard) throws InterruptedException {
        SceneFile file = yard.opened();
        Viewport viewport = window.viewport().orElseThrow();
        Platform.runLater(() -> window.workspace().document().open(file, Optional.empty()));
        while (!onWindowThread(() -> window.workspace().isSettled() && viewport.isSettled())) {
            Thread.sleep(100);
        }
        Lens whole = onWindowThread(() -> viewport.view().lens());
        Vec3 guard = Watcher.allIn(file.level()).stream()
                .map(watcher -> file.level().pose(watcher.observer()).position())
                .min(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        return new double[] {
            rate(viewport.view(), whole),
            rate(viewport.view(), new Lens(guard, whole.yaw(), whole.pitch(), 40, whole.width(), whole.height(), false))
        };
    }

    private double rate(SceneView view, Lens from) throws InterruptedException {
        long began = System.nanoTime();
        FrameClock clock = new FrameClock(seconds -> {
            frames++;
            view.lensProperty()
                    .set(from.facing(from.yaw() + (System.nanoTime() - began) / 1e9 * DEGREES_A_SECOND, from.pitch()));
        });
        Platform.runLater(clock::start);
        Thread.sleep(milliseconds);
        int before = onWindowThread(() -> frames);
        long start = System.nanoTime();
        Thread.sleep(milliseconds);
        int after = onWindowThread(() -> frames);
        Platform.runLater(clock::stop);
        return (after - before) * 1e9 / (System.nanoTime() - start);
    }
}
