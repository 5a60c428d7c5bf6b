package dev.sightline.ui.capture;

import atlantafx.base.theme.Styles;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.clip.CaptureException;
import dev.sightline.io.clip.Clip;
import dev.sightline.io.clip.PictureSize;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.task.Progress;
import dev.sightline.task.TaskQueue;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.files.OutputWorkflow;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.ui.viewport.Viewport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * The dialog that saves what the viewport shows as a picture or a clip. It stays open while the file is made, to show the
 * progress, and closing it cancels the work.
 */
public final class CaptureDialog {
    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
    private static final double WIDTH = 470;

    private final Workspace workspace;
    private final FileCommands files;
    private final Viewport viewport;
    private final String noun;
    private final CaptureForm form;
    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final Label message = new Label();
    private final LiveTask work = new LiveTask(LiveTask.IMMEDIATE);
    private Optional<CaptureForm.Choice> choice = Optional.empty();

    public static void showForPicture(Workspace workspace, FileCommands files, Viewport viewport) {
        new CaptureDialog(workspace, files, viewport, false).show();
    }

    public static void showForClip(Workspace workspace, FileCommands files, Viewport viewport) {
        new CaptureDialog(workspace, files, viewport, true).show();
    }

    private CaptureDialog(Workspace workspace, FileCommands files, Viewport viewport, boolean isClip) {
        this.workspace = workspace;
        this.files = files;
        this.viewport = viewport;
        noun = isClip ? "clip" : "picture";
        workspace.playback().playingProperty().set(false);
        workspace.comparison().flipBack();
        form = new CaptureForm(
                workspace, new PictureSize((int) viewport.getWidth(), (int) viewport.getHeight()), isClip);
    }

    private void show() {
        dialog.initOwner(viewport.getScene().getWindow());
        dialog.setTitle("Save " + noun);
        DialogPane pane = dialog.getDialogPane();
        pane.setId("capture-dialog");
        pane.setPrefWidth(WIDTH);
        pane.getButtonTypes().addAll(SAVE, ButtonType.CANCEL);
        pane.lookupButton(ButtonType.CANCEL).setId("cancel");
        saveButton().setId("go");
        saveButton().addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            choice.ifPresent(this::chooseFile);
        });
        message.setId("capture-message");
        message.setWrapText(true);
        message.setMinHeight(Region.USE_PREF_SIZE);
        VBox body = new VBox(12, form, message, progressBar());
        body.setPadding(new Insets(16, 16, 0, 16));
        pane.setContent(body);
        form.disableProperty().bind(work.busyProperty());
        form.onChange(this::readForm);
        work.onFailure(failure -> {
            showMessage("The " + noun + " was not saved. " + failure, Styles.DANGER);
            saveButton().setDisable(false);
        });
        dialog.setOnHidden(event -> {
            if (work.busyProperty().get()) {
                workspace.noticeProperty().set("Saving the " + noun + " was cancelled.");
            }
            work.stop();
        });
        readForm();
        dialog.show();
    }

    private Node saveButton() {
        return dialog.getDialogPane().lookupButton(SAVE);
    }

    private ProgressBar progressBar() {
        ProgressBar bar = new ProgressBar(0);
        bar.setId("capture-progress");
        bar.getStyleClass().add(Styles.SMALL);
        bar.setStyle("-color-progress-bar-track: -color-neutral-muted");
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.visibleProperty().bind(work.busyProperty());
        new FrameClock(seconds -> bar.setProgress(Math.floor(work.fraction() * 100) / 100))
                .whileTrue(bar.visibleProperty());
        return bar;
    }

    private void readForm() {
        try {
            choice = Optional.of(form.read());
            showMessage(describe(choice.get()), Styles.TEXT_MUTED);
        } catch (CaptureException refusal) {
            choice = Optional.empty();
            showMessage(String.valueOf(refusal.getMessage()), Styles.DANGER);
        }
        saveButton().setDisable(choice.isEmpty());
    }

    private String describe(CaptureForm.Choice chosen) {
        List<String> sentences = new ArrayList<>();
        chosen.clip()
                .ifPresentOrElse(
                        clip -> sentences.add(
                                "The viewport from " + workspace.times().between(clip.from(), clip.to())
                                        + ", at real speed: " + clip.describeLength() + "."),
                        () -> sentences.add("The viewport at "
                                + workspace.times().at(workspace.playback().tick()) + ", as a PNG."));
        if (chosen.clip().isPresent()
                && !workspace.view().analysisOverlayProperty().get().equals(AnalysisDrawData.NONE)) {
            sentences.add("Every frame shows the open analysis as it is now.");
        }
        chosen.clip().flatMap(Clip::sizeNote).ifPresent(sentences::add);
        new PictureLayout(chosen.size()).omissionNote().ifPresent(sentences::add);
        return String.join(" ", sentences);
    }

    /** The dialog grows to fit a longer message. */
    private void showMessage(String text, String style) {
        message.setText(text);
        message.getStyleClass().setAll("label", style);
        DialogPane pane = dialog.getDialogPane();
        if (dialog.isShowing() && pane.prefHeight(WIDTH) > pane.getHeight()) {
            pane.getScene().getWindow().sizeToScene();
        }
    }

    private void chooseFile(CaptureForm.Choice chosen) {
        String extension = chosen.clip().map(clip -> clip.format().extension()).orElse(".png");
        // The file chooser belongs to the main window, so it does not keep clicks from this one.
        dialog.getDialogPane().setDisable(true);
        Optional<Path> file = files.chooseOutput(
                "Save " + noun + " as", extension, chosen.clip().isPresent() ? "Clips" : "Pictures");
        dialog.getDialogPane().setDisable(false);
        file.filter(path -> dialog.isShowing()).ifPresent(path -> save(chosen, path));
    }

    private void save(CaptureForm.Choice chosen, Path file) {
        form.remember();
        saveButton().setDisable(true);
        showMessage("Saving " + file.getFileName() + "…", Styles.TEXT_MUTED);
        PictureLayout layout = new PictureLayout(chosen.size());
        SceneView view = viewport.view()
                .copy(layout.viewWidth(), layout.viewHeight(), new TaskQueue("sightline-capture"), Platform::runLater);
        OffscreenRenderer renderer = new OffscreenRenderer(
                view, layout, chosen.title(), viewport.followedProperty().get());
        renderer.scene().getStylesheets().setAll(viewport.getScene().getStylesheets());
        EngineSnapshot shown = view.engineSnapshot();
        int tick = workspace.playback().tick();
        OutputWorkflow.Inputs inputs = files.outputs().inputs();
        work.compute(
                progress -> {
                    if (chosen.clip().isPresent()) {
                        OutputFile out = inputs.guard().output(file, FileType.CLIP);
                        renderer.saveClip(
                                TickSnapshots.like(shown)::playing,
                                chosen.clip().get(),
                                out,
                                progress);
                    } else {
                        OutputFile out = inputs.guard().output(file, FileType.PICTURE);
                        renderer.savePicture(
                                inFullDetail(shown, tick, progress.stage(0, 0.1)), out, progress.stage(0.1, 1));
                    }
                    return file;
                },
                saved -> {
                    work.stop();
                    dialog.close();
                    files.outputs().announce("Saved " + saved.getFileName(), List.of());
                });
    }

    /** The window may still be refining its snapshot, or playing to its tick. */
    private static EngineSnapshot inFullDetail(EngineSnapshot shown, int tick, Progress progress) throws FileException {
        return shown.isFinal() && shown.frame().tick() == tick
                ? shown
                : TickSnapshots.like(shown).still(tick, progress);
    }
}
