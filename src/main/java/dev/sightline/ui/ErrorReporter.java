package dev.sightline.ui;

import dev.sightline.io.ErrorLog;
import dev.sightline.task.TaskQueue;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

/** Logs an uncaught exception, and reports it in a dialog from which the user can save the scene. */
final class ErrorReporter implements Thread.UncaughtExceptionHandler {
    private final Stage owner;
    private final ErrorLog log;
    private final Runnable saveAs;
    private final TaskQueue logWriter = new TaskQueue("sightline-log");

    /** Each error is reported once, because a rendering error recurs on every frame and would open endless dialogs. */
    private final Set<String> reportedErrors = ConcurrentHashMap.newKeySet();

    private boolean showing;

    ErrorReporter(Stage owner, ErrorLog log, Runnable saveAs) {
        this.owner = owner;
        this.log = log;
        this.saveAs = saveAs;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (reportedErrors.add(error.getClass() + Arrays.toString(error.getStackTrace()))) {
            logWriter.execute(() -> {
                boolean logged = log.append(error);
                Platform.runLater(() -> show(error, logged));
            });
        }
    }

    private void show(Throwable error, boolean logged) {
        if (showing) {
            return;
        }
        showing = true;
        ButtonType save = new ButtonType("Save as…", ButtonBar.ButtonData.OK_DONE);
        Alert alert = new Alert(
                Alert.AlertType.ERROR,
                "Your scene is still here, and can be saved.\n\n"
                        + Objects.requireNonNullElse(error.getMessage(), error.toString())
                                .lines()
                                .findFirst()
                                .orElse("")
                        + "\n\n" + (logged ? "The details are in " : "The details could not be written to ")
                        + log.file(),
                save,
                new ButtonType("Carry on", ButtonBar.ButtonData.CANCEL_CLOSE));
        alert.initOwner(owner);
        alert.setTitle("Sightline");
        alert.setHeaderText("Something went wrong in Sightline");
        alert.getDialogPane().setPrefWidth(520);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        boolean saving = alert.showAndWait().equals(Optional.of(save));
        showing = false;
        if (saving) {
            saveAs.run();
        }
    }
}
