package dev.sightline.ui.profiler;

import static java.util.Objects.requireNonNull;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import java.util.concurrent.TimeUnit;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Shows the rays and time per tick and the frame rate in the status bar. A click opens the profiler. */
public final class CostLabel extends Hyperlink {
    private static final long INPUT_TIMEOUT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Workspace workspace;
    private final FrameRate frameRate = new FrameRate();
    private String fpsText = "–";
    private long lastInputNanos = System.nanoTime() - INPUT_TIMEOUT_NANOS;

    public CostLabel(Workspace workspace, Runnable openProfiler) {
        this.workspace = workspace;
        setId("cost");
        getStylesheets()
                .add(requireNonNull(CostLabel.class.getResource("profiler.css")).toExternalForm());
        setGraphic(new FontIcon(MaterialDesignS.SPEEDOMETER));
        setMinWidth(USE_PREF_SIZE);
        setFocusTraversable(false);
        setTooltip(Controls.tooltip(
                "What a tick costs, and the frame rate when the view last moved. Click for the profiler."));
        setOnAction(event -> openProfiler.run());
        workspace.snapshotProperty().addListener((property, before, now) -> update());
        sceneProperty().addListener((property, before, now) -> {
            if (now != null) {
                now.addPreLayoutPulseListener(this::countFrame);
                now.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> lastInputNanos = System.nanoTime());
                now.addEventFilter(ScrollEvent.SCROLL, event -> lastInputNanos = System.nanoTime());
            }
        });
        update();
    }

    /**
     * Counts frames only during playback, dragging or scrolling. An isolated repaint, as after a finished job, says
     * nothing about the frame rate.
     */
    private void countFrame() {
        if (!workspace.playback().playingProperty().get() && System.nanoTime() - lastInputNanos > INPUT_TIMEOUT_NANOS) {
            frameRate.pause();
            return;
        }
        frameRate.recordFrame(System.nanoTime()).ifPresent(measured -> {
            fpsText = Numbers.rounded(measured, 0);
            update();
        });
    }

    private void update() {
        EngineSnapshot snapshot = workspace.snapshot();
        setText(String.join(
                "  ·  ",
                Phrases.count(snapshot.frame().scans().size(), "sensor"),
                Phrases.count(Math.round(snapshot.cost().rays()), "ray"),
                Numbers.rounded(snapshot.cost().milliseconds(), 2) + " ms a tick",
                fpsText + " fps"));
    }
}
