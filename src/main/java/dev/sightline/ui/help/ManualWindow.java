package dev.sightline.ui.help;

import static java.util.Objects.requireNonNull;

import dev.sightline.task.Task;
import dev.sightline.task.TaskQueue;
import dev.sightline.ui.controls.Dialogs;
import java.time.Duration;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The window that shows the manual. It needs no browser and no network, and closes with the editor. */
public final class ManualWindow {
    private final Stage editor;
    private final Dialogs dialogs;
    private final TaskQueue thread = new TaskQueue("sightline-manual");
    private final Stage stage = new Stage();
    private Optional<ManualView> view = Optional.empty();

    public ManualWindow(Stage editor, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
        // It has no owner, so that it can go behind the editor on a small screen.
        editor.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> stage.close());
    }

    public void showTutorial() {
        show(Manual.TUTORIAL);
    }

    public void showContents() {
        show(Manual.CONTENTS);
    }

    private void show(String page) {
        if (view.isPresent()) {
            stage.show();
            stage.setIconified(false);
            stage.toFront();
            view.get().go(new Manual.Location(page, ""));
            view.get().focusPage();
            return;
        }
        thread.submit(
                new Task(),
                Duration.ZERO,
                progress -> Manual.fromJar(),
                Platform::runLater,
                manual -> {
                    if (editor.isShowing()) {
                        view = view.or(() -> Optional.of(build(manual)));
                        show(page);
                    }
                },
                failure -> dialogs.showError(
                        "The manual could not be opened",
                        failure.message() + " Install Sightline again to get it back."));
    }

    private ManualView build(Manual manual) {
        ManualView built = new ManualView(manual);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(built, Math.min(980, screen.getWidth() - 40), Math.min(860, screen.getHeight() - 60));
        scene.getStylesheets().addAll(editor.getScene().getStylesheets());
        scene.getStylesheets()
                .add(requireNonNull(ManualWindow.class.getResource("manual.css"))
                        .toExternalForm());
        stage.setScene(scene);
        stage.setTitle("Sightline manual");
        stage.getIcons().setAll(editor.getIcons());
        return built;
    }
}
