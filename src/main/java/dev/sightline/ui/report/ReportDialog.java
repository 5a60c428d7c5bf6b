package dev.sightline.ui.report;

import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.report.ReportPage;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.Task;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.files.OutputWorkflow;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.model.PinnedScene;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;

/**
 * Shows the progress of a report, and closing it cancels that. The report is of the scene as it was when it began, and
 * has a thread of its own, so the designer can go on editing and saving meanwhile.
 */
public final class ReportDialog {
    private static final double WIDTH = 420;
    private static final double BAR_HEIGHT = 8;

    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final LiveTask work = new LiveTask(LiveTask.IMMEDIATE);

    private ReportDialog(Stage owner, String doing) {
        Label message = new Label(doing);
        message.setMnemonicParsing(false);
        message.setWrapText(true);
        message.setPrefWidth(WIDTH);
        message.setMinHeight(Region.USE_PREF_SIZE);
        ProgressBar bar = new ProgressBar(0);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setMinHeight(BAR_HEIGHT);
        bar.setStyle("-color-progress-bar-track: -color-neutral-muted");
        bar.visibleProperty().bind(work.busyProperty());
        new FrameClock(seconds -> bar.setProgress(Math.max(bar.getProgress(), Math.floor(work.fraction() * 100) / 100)))
                .whileTrue(bar.visibleProperty());
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        dialog.setTitle("Save report");
        dialog.getDialogPane().setId("report-dialog");
        VBox body = new VBox(12, message, bar);
        body.setStyle("-fx-padding: 16 16 0 16");
        dialog.getDialogPane().setContent(body);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        dialog.setOnHidden(event -> work.stop());
        work.onFailure(failure -> {
            message.setText("The report was not saved. " + failure);
            ((Button) dialog.getDialogPane().lookupButton(ButtonType.CANCEL)).setText("Close");
            dialog.getDialogPane().getScene().getWindow().sizeToScene();
        });
    }

    /** Asks where the report should go, and then writes it. */
    public static void show(Stage owner, Workspace workspace, FileCommands files) {
        files.chooseOutput("Save report as", ".html", "Web pages").ifPresent(file -> {
            ReportDialog progress = new ReportDialog(
                    owner,
                    "Writing " + file.getFileName()
                            + workspace
                                    .comparison()
                                    .pinned()
                                    .map(pinned -> ", with the comparison with " + pinned.name())
                                    .orElse("")
                            + ". You can go on working.");
            progress.dialog.show();
            progress.work.compute(writing(workspace, files.outputs().inputs(), file), saved -> {
                progress.dialog.close();
                files.outputs().announce("Saved " + saved.getFileName(), List.of());
            });
        });
    }

    /** Takes what it needs from the workspace now, so that the work can run on any thread. */
    private static Task.Work<Path> writing(Workspace workspace, OutputWorkflow.Inputs inputs, Path file) {
        Document document = workspace.document();
        MeshCache known = document.session().meshes();
        String name = document.file()
                .map(SceneFile::stemOf)
                .orElse(document.titleProperty().get());
        Optional<PinnedScene> pinned = workspace.comparison().pinned();
        EncounterRequest request = workspace.comparison().requestProperty().get();
        return progress -> {
            OutputFile output = inputs.guard()
                    .protect(pinned.flatMap(PinnedScene::file).stream().toList())
                    .output(file, FileType.REPORT);
            MeshCache meshes = known.withMeshesFor(inputs.scene(), "The scene");
            Level level = Level.of(inputs.scene(), meshes.loaded());
            ReportPage page = ReportPage.of(
                    new SceneFile(level, GridTimeline.of(level), meshes, false),
                    name,
                    request,
                    pinned.map(earlier -> new ReportPage.Baseline(earlier.name(), NavigableLevel.of(earlier.level()))),
                    progress);
            progress.report(1);
            page.write(output);
            return file;
        };
    }
}
