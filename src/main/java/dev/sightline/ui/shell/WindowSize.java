package dev.sightline.ui.shell;

import dev.sightline.ui.settings.Preferences;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Opens the window at the size that it last had. */
public final class WindowSize {
    private static final double MIN_WIDTH = 900;
    private static final double MIN_HEIGHT = 560;

    private WindowSize() {}

    public static void manage(Stage stage, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), preferences.number("window.width", 1480, MIN_WIDTH, 10_000));
        double height = Math.min(screen.getHeight(), preferences.number("window.height", 900, MIN_HEIGHT, 10_000));
        Runnable resize = () -> {
            stage.setWidth(width);
            stage.setHeight(height);
        };
        resize.run();
        // Under some X11 window managers, JavaFX falls back to GTK's 200 × 200 just after the window shows.
        ChangeListener<Number> undoCollapse = (property, before, now) -> {
            if (now.doubleValue() < MIN_HEIGHT / 2) {
                Platform.runLater(resize);
            }
        };
        stage.widthProperty().addListener(undoCollapse);
        stage.heightProperty().addListener(undoCollapse);
        // The minimum size is set after a delay. Set sooner, it would become the size that JavaFX falls back to.
        PauseTransition minSizeDelay = new PauseTransition(Duration.seconds(4));
        minSizeDelay.setOnFinished(event -> {
            stage.setMinWidth(Math.min(MIN_WIDTH, width));
            stage.setMinHeight(Math.min(MIN_HEIGHT, height));
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> minSizeDelay.play());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            preferences.put("window.width", stage.getWidth());
            preferences.put("window.height", stage.getHeight());
        });
    }
}
