package dev.sightline.ui.capture;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.io.clip.Clip;
import dev.sightline.io.clip.PictureSize;
import dev.sightline.io.clip.PngFile;
import dev.sightline.task.Progress;
import dev.sightline.text.TickTimes;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.ui.viewport.ViewTile;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/**
 * Draws a view that is in no window, with its caption, and saves it as a picture or a clip. Create it on the JavaFX
 * thread, and save once, on any other. That thread plays and encodes, and hands JavaFX one tile at a time.
 */
public final class OffscreenRenderer {
    private static final Duration POLL = Duration.ofMillis(10);

    /** Gives the snapshot of each of a clip's ticks. */
    @FunctionalInterface
    public interface Snapshots {
        EngineSnapshot at(int tick, Progress progress) throws FileException;
    }

    private final SceneView view;
    private final PictureLayout layout;
    private final Caption caption;
    private final Group root;
    private final Optional<String> followed;
    private @Nullable WritableImage tileImage;

    /**
     * @param view of the layout's size. The renderer takes it over.
     * @param followed the id of an entity that the camera moves with
     */
    public OffscreenRenderer(SceneView view, PictureLayout layout, String title, Optional<String> followed) {
        this.view = view;
        this.layout = layout;
        this.followed = followed;
        double tickRate = view.engineSnapshot().level().scene().get(dev.sightline.scene.Scene.TICK_RATE);
        caption = new Caption(title, new TickTimes(tickRate), layout);
        StackPane page = new StackPane(view, caption);
        page.setMinSize(layout.viewWidth(), layout.viewHeight());
        page.setMaxSize(layout.viewWidth(), layout.viewHeight());
        root = new Group(page);
        new Scene(root, layout.viewWidth(), layout.viewHeight());
        if (!layout.hasRoomForLegend()) {
            view.settings().legendProperty().set(false);
        }
        view.showTile(layout.tiles().get(0));
    }

    /** The scene that holds the view, which the caller gives its stylesheets. */
    public Scene scene() {
        return root.getScene();
    }

    /** Runs work on the JavaFX thread, waits for it, and throws what it throws. */
    public static <T> T onFxThread(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, Platform::runLater).join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }

    public void savePicture(EngineSnapshot snapshot, OutputFile out, Progress progress) throws FileException {
        try {
            BufferedImage image = newImage();
            draw(snapshot, snapshot.frame().tick(), image, progress.stage(0, 0.6));
            PngFile.write(image, out, progress.stage(0.6, 1));
        } finally {
            Platform.runLater(view::stopBaking);
        }
    }

    public void saveClip(Snapshots snapshots, Clip clip, OutputFile out, Progress progress) throws FileException {
        try {
            BufferedImage image = newImage();
            clip.write(
                    (tick, stage) -> {
                        draw(snapshots.at(tick, stage.stage(0, 0.5)), clip.to(), image, stage.stage(0.5, 1));
                        return image;
                    },
                    out,
                    progress);
        } finally {
            Platform.runLater(view::stopBaking);
        }
    }

    private BufferedImage newImage() {
        return new BufferedImage(layout.size().width(), layout.size().height(), BufferedImage.TYPE_INT_RGB);
    }

    /** Draws a snapshot once its meshes are built and its light is baked. */
    private void draw(EngineSnapshot snapshot, int lastTick, BufferedImage image, Progress progress) {
        boolean settled = onFxThread(() -> {
            show(snapshot, lastTick);
            return layOut();
        });
        while (!settled) {
            progress.report(0);
            LockSupport.parkNanos(POLL.toNanos());
            settled = onFxThread(this::layOut);
        }
        List<ViewTile> tiles = layout.tiles();
        for (int index = 0; index < tiles.size(); index++) {
            progress.report((double) index / tiles.size());
            ViewTile tile = tiles.get(index);
            Rectangle2D area = pixelsOf(tile);
            copy(onFxThread(() -> render(tile, area)), area, image);
        }
    }

    private void show(EngineSnapshot snapshot, int lastTick) {
        followed.ifPresent(id -> view.follow(id, view.engineSnapshot(), snapshot));
        view.show(snapshot);
        caption.show(snapshot.frame().tick(), lastTick);
    }

    /** A scene without a window gets no pulses, so its layout is run here. Returns whether the view has settled. */
    private boolean layOut() {
        root.applyCss();
        root.layout();
        return view.isSettled();
    }

    private static Rectangle2D pixelsOf(ViewTile tile) {
        Rectangle2D area = tile.area();
        double scale = tile.scale();
        return new Rectangle2D(
                area.getMinX() * scale, area.getMinY() * scale, area.getWidth() * scale, area.getHeight() * scale);
    }

    private WritableImage render(ViewTile tile, Rectangle2D pixels) {
        view.showTile(tile);
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setTransform(new Scale(tile.scale(), tile.scale()));
        parameters.setViewport(pixels);
        tileImage = root.snapshot(parameters, tileImage);
        return tileImage;
    }

    private void copy(WritableImage tile, Rectangle2D area, BufferedImage image) {
        PictureSize size = layout.size();
        int left = (int) area.getMinX();
        int top = (int) area.getMinY();
        int width = Math.min((int) area.getWidth(), size.width() - left);
        int height = Math.min((int) area.getHeight(), size.height() - top);
        int[] pixels = new int[width * height];
        tile.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        image.getRaster().setDataElements(left, top, width, height, pixels);
    }
}
