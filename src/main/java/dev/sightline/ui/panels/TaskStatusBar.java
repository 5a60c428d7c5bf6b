package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.tasks.LiveTask;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** Shows a progress bar and Cancel while a task runs, and a "Run again" link after a cancellation or an error. */
public final class TaskStatusBar extends HBox {
    /** A strong reference, because an unreferenced binding is garbage-collected. */
    private final BooleanBinding animating;

    public TaskStatusBar(LiveTask work) {
        super(6);
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
        ProgressBar bar = new ProgressBar(0);
        bar.getStyleClass().add(Styles.SMALL);
        bar.setPrefWidth(70);
        bar.setStyle("-color-progress-bar-track: -color-neutral-muted");
        Hyperlink action = new Hyperlink();
        action.setFocusTraversable(false);
        action.textProperty()
                .bind(Bindings.when(work.busyProperty()).then("Cancel").otherwise("Run again"));
        action.setOnAction(event -> {
            if (work.busyProperty().get()) {
                work.cancel();
            } else {
                work.retry();
            }
        });
        bar.visibleProperty().bind(work.busyProperty());
        bar.managedProperty().bind(work.busyProperty());
        visibleProperty().bind(work.busyProperty().or(work.statusProperty().isNotEmpty()));
        managedProperty().bind(visibleProperty());
        // Every change repaints the window, so the bar moves in steps, and only where it can be seen.
        animating = work.busyProperty().and(sceneProperty().isNotNull());
        new FrameClock(seconds -> bar.setProgress(Math.floor(work.fraction() * 20) / 20)).whileTrue(animating);
        getChildren().addAll(bar, action);
    }
}
