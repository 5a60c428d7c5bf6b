package dev.sightline.ui;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.PathQuery;
import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.io.clip.Clip;
import dev.sightline.io.clip.PictureSize;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.task.Progress;
import dev.sightline.task.TaskQueue;
import dev.sightline.ui.capture.OffscreenRenderer;
import dev.sightline.ui.capture.PictureLayout;
import dev.sightline.ui.capture.TickSnapshots;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.viewport.OpeningView;
import dev.sightline.ui.viewport.SceneView;
import javafx.application.Platform;

/**
 * Starts JavaFX without a window, and saves a scene as the editor would first show it, with the default settings. The
 * camera frames the selected entity, if there is one, and follows it through a clip.
 */
public record HeadlessCapture(SceneFile file, Selection selection, String title) {
    public void savePicture(int tick, PictureSize size, OutputFile out, Progress progress)
            throws JavaFxRuntime.UnavailableException, FileException {
        start();
        EngineSnapshot snapshot = snapshots().still(tick, progress.stage(0, 0.2));
        OpeningView opening = openingOf(snapshot);
        EngineSnapshot shown = snapshot.withHidden(opening.hidden());
        renderer(shown, opening, size).savePicture(shown, out, progress.stage(0.2, 1));
    }

    public void saveClip(Clip clip, OutputFile out, Progress progress)
            throws JavaFxRuntime.UnavailableException, FileException {
        start();
        TickSnapshots snapshots = snapshots();
        EngineSnapshot first = snapshots.playing(clip.from(), progress.stage(0, 0.02));
        OpeningView opening = openingOf(first);
        renderer(first.withHidden(opening.hidden()), opening, clip.size())
                .saveClip(
                        (tick, stage) -> snapshots.playing(tick, stage).withHidden(opening.hidden()),
                        clip,
                        out,
                        progress.stage(0.02, 1));
    }

    private static void start() throws JavaFxRuntime.UnavailableException {
        JavaFxRuntime.start();
        if (!OffscreenRenderer.onFxThread(JavaFxRuntime::has3d)) {
            throw new JavaFxRuntime.UnavailableException(JavaFxRuntime.NO_3D_MESSAGE);
        }
    }

    private TickSnapshots snapshots() {
        return new TickSnapshots(file, selection, GizmoType.defaults(), PathQuery.NONE);
    }

    private OpeningView openingOf(EngineSnapshot snapshot) {
        return OpeningView.of(snapshot.frame(), selection.entitiesIn(snapshot.level()));
    }

    private OffscreenRenderer renderer(EngineSnapshot first, OpeningView opening, PictureSize size) {
        return OffscreenRenderer.onFxThread(() -> {
            PictureLayout layout = new PictureLayout(size);
            ViewSettings settings = new ViewSettings(Preferences.inMemory());
            SceneView view = new SceneView(settings, first, new TaskQueue("sightline-capture"), Platform::runLater);
            view.resize(layout.viewWidth(), layout.viewHeight());
            opening.cut(view);
            view.cameraProperty().set(opening.aim(view.camera()));
            OffscreenRenderer renderer = new OffscreenRenderer(
                    view, layout, title, selection.selected().stream().findFirst());
            JavaFxRuntime.applyStyle(renderer.scene(), settings);
            return renderer;
        });
    }
}
