package dev.sightline.ui;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.Gizmo;
import dev.sightline.replay.Frame;
import dev.sightline.ui.model.Painter;
import dev.sightline.ui.model.PathQuery;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.PngFile;
import dev.sightline.ui.model.Preferences;
import dev.sightline.ui.model.Request;
import dev.sightline.ui.model.TimeQuery;
import dev.sightline.ui.model.ViewSettings;
import dev.sightline.ui.viewport.Framing;
import dev.sightline.ui.viewport.SceneView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.WritableImage;

/** Draws the viewport, with its gizmos, into a PNG file without opening a window. */
public final class Snapshot {
    private Snapshot() {}

    public static void render(SceneFile opened, int tick, Focus focus, int width, int height, Path out)
            throws Toolkit.Unavailable, FileRefusal {
        Toolkit.start();
        Picture picture = new Painter(opened)
                .paintFully(new Request(
                        opened,
                        opened.level().scene(),
                        TimeQuery.at(tick, opened.level().scene()),
                        focus,
                        Gizmo.defaults(),
                        PathQuery.NONE));
        Optional<WritableImage> image = CompletableFuture.supplyAsync(
                        () -> Toolkit.has3d()
                                ? Optional.of(draw(picture, width, height))
                                : Optional.<WritableImage>empty(),
                        Platform::runLater)
                .join();
        PngFile.write(image.orElseThrow(() -> new Toolkit.Unavailable(Toolkit.NO_3D)), out);
    }

    private static WritableImage draw(Picture picture, int width, int height) {
        ViewSettings settings = new ViewSettings(Preferences.inMemory());
        Frame frame = picture.frame();
        List<Integer> selected = picture.request().focus().entitiesIn(frame.level());
        settings.cutHeightProperty().set(Framing.cutFor(frame, selected));
        settings.legendProperty().set(width >= 480 && height >= 300);
        SceneView view = new SceneView(settings, picture, Runnable::run, Runnable::run);
        Scene scene = new Scene(view, width, height);
        Toolkit.dress(scene, settings);
        view.resize(width, height);
        view.lensProperty()
                .set(view.lens()
                        .facing(Framing.FIRST_YAW, Framing.FIRST_PITCH)
                        .framing(
                                selected.isEmpty()
                                        ? Framing.everything(frame)
                                        : Framing.entity(frame, selected.get(0))));
        return scene.snapshot(null);
    }
}
