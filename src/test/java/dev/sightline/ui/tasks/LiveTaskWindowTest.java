package dev.sightline.ui.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.task.UncaughtErrors;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class LiveTaskWindowTest {
    private record Ending(String status, boolean busy) {}

    @Test
    void anAnalysisThatThrowsAnErrorIsLoggedSaysSoAndIsNoLongerBusy() throws Exception {
        FxToolkit.registerPrimaryStage();
        StackOverflowError error = new StackOverflowError("too deep");
        UncaughtErrors bugs = new UncaughtErrors();
        CompletableFuture<Ending> ending = new CompletableFuture<>();
        Platform.runLater(() -> {
            LiveTask task = new LiveTask(LiveTask.EAGER);
            task.onFailure(message ->
                    ending.complete(new Ending(message, task.busyProperty().get())));
            task.compute(
                    progress -> {
                        bugs.collectFromThisThread();
                        throw error;
                    },
                    result -> {});
        });

        assertThat(ending.get(20, TimeUnit.SECONDS))
                .isEqualTo(new Ending("An unexpected error stopped it: " + error, false));
        assertThat(bugs.reported()).containsExactly(error);
    }
}
