package dev.sightline.ui;

import dev.sightline.io.scene.SceneFile;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.shell.WindowDialogs;
import dev.sightline.ui.viewport.Viewport;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The real window at 1280 × 720 with the default settings, driven from another thread. */
record BenchmarkWindow(MainWindow window) {
    static BenchmarkWindow show() throws JavaFxRuntime.UnavailableException {
        JavaFxRuntime.start();
        return new BenchmarkWindow(onFxThread(() -> {
            Stage stage = new Stage();
            MainWindow window = new MainWindow(stage, Preferences.inMemory(), new WindowDialogs(stage));
            stage.setWidth(1280);
            stage.setHeight(720);
            stage.show();
            return window;
        }));
    }

    static <T> T onFxThread(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, Platform::runLater).join();
    }

    static void await(Supplier<Boolean> condition) throws InterruptedException {
        while (!onFxThread(condition)) {
            Thread.sleep(20);
        }
    }

    Workspace workspace() {
        return window.workspace();
    }

    Viewport viewport() {
        return window.viewport().orElseThrow();
    }

    /** Opens a scene, and returns once its level is drawn in full. */
    void open(SceneFile file) throws InterruptedException {
        Platform.runLater(() -> workspace().document().open(file, Optional.empty()));
        await(() -> workspace().snapshot().request().source().equals(file)
                && viewport().isSettled());
    }

    void awaitSettled() throws InterruptedException {
        await(() -> workspace().isSettled() && viewport().isSettled());
    }
}
