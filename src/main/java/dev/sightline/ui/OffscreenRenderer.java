package dev.sightline.ui;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.ui.files.PngFile;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.viewport.OpeningView;
import dev.sightline.ui.viewport.SceneView;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.WritableImage;

/** Draws the viewport, with its gizmos, into a PNG file without opening a window. */
public final class OffscreenRenderer {
    private static final Duration POLL = Duration.ofMillis(20);

    private OffscreenRenderer() {}

    public static void render(SceneFile sceneFile, int tick, Selection selection, int width, int height, OutputFile out)
            throws JavaFxRuntime.UnavailableException, FileException {
        JavaFxRuntime.start();
        EngineSnapshot snapshot = SnapshotBuilder.buildStill(sceneFile, tick, selection, GizmoType.defaults());
        if (!onFxThread(JavaFxRuntime::has3d)) {
            throw new JavaFxRuntime.UnavailableException(JavaFxRuntime.NO_3D_MESSAGE);
        }
        PngFile.write(draw(snapshot, width, height), out);
    }

    private static <T> T onFxThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    /** Draws a snapshot once its light is baked. Call it on any thread but JavaFX's. */
    private static WritableImage draw(EngineSnapshot snapshot, int width, int height) {
        SceneView view = onFxThread(() -> open(snapshot, width, height));
        while (!onFxThread(() -> layOut(view))) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        return onFxThread(() -> view.getScene().snapshot(null));
    }

    /** A scene without a window gets no pulses, so its layout is run here. Returns whether the view has settled. */
    private static boolean layOut(SceneView view) {
        view.applyCss();
        view.layout();
        return view.isSettled();
    }

    private static SceneView open(EngineSnapshot snapshot, int width, int height) {
        ViewSettings settings = new ViewSettings(Preferences.inMemory());
        Frame frame = snapshot.frame();
        List<Integer> selected = snapshot.request().selection().entitiesIn(frame.level());
        OpeningView opening = OpeningView.of(frame, selected);
        settings.legendProperty().set(width >= 480 && height >= 300);
        SceneView view =
                new SceneView(settings, snapshot.withHidden(opening.hidden()), Runnable::run, Platform::runLater);
        Scene scene = new Scene(view, width, height);
        JavaFxRuntime.applyStyle(scene, settings);
        view.resize(width, height);
        opening.cut(view);
        view.cameraProperty().set(opening.aim(view.camera()));
        return view;
    }
}
