package dev.sightline.ui;

import dev.sightline.io.ErrorLog;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.shell.WindowDialogs;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Runs the editor until its window is closed. */
public final class Editor {
    private Editor() {}

    public static void run(Optional<Path> scene) throws JavaFxRuntime.UnavailableException {
        try {
            JavaFxRuntime.start();
        } catch (JavaFxRuntime.UnavailableException failure) {
            StartFailureDialog.showIfNoTerminal(String.valueOf(failure.getMessage()));
            throw failure;
        }
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try (Preferences preferences = Preferences.load(Preferences.defaultFile())) {
            CompletableFuture.runAsync(
                            () -> {
                                if (!JavaFxRuntime.has3d()) {
                                    System.err.println("sightline: " + JavaFxRuntime.NO_3D_MESSAGE);
                                }
                                Stage stage = new Stage();
                                MainWindow window = new MainWindow(stage, preferences, new WindowDialogs(stage));
                                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(null));
                                Thread.setDefaultUncaughtExceptionHandler(new ErrorReporter(
                                        stage,
                                        new ErrorLog(Preferences.defaultFile().resolveSibling("errors.log")),
                                        window.files()::saveAs));
                                // The scene is read while the window is laid out for the first time.
                                window.start(scene);
                                stage.show();
                            },
                            Platform::runLater)
                    .join();
            closed.join();
        }
        ClassDataArchive.renewIfUnused();
    }
}
