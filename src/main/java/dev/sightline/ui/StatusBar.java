package dev.sightline.ui;

import atlantafx.base.theme.Styles;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Workspace;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** What the mouse does now, any work under way, and what a tick costs. */
final class StatusBar extends HBox {

    StatusBar(Workspace workspace, FileCommands files, ObservableValue<String> hint) {
        getStyleClass().add("status-bar");
        StringProperty notice = workspace.noticeProperty();
        Label message = new Label();
        message.setId("status");
        message.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> notice.get().isEmpty() ? hint.getValue() : notice.get(), notice, hint));
        PauseTransition fade = new PauseTransition(Duration.seconds(6));
        fade.setOnFinished(event -> notice.set(""));
        notice.addListener((property, before, now) -> {
            message.pseudoClassStateChanged(PseudoClass.getPseudoClass("notice"), !now.isEmpty());
            fade.playFromStart();
        });
        Label cost = new Label();
        cost.setMinWidth(USE_PREF_SIZE);
        cost.textProperty()
                .bind(workspace
                        .pictureProperty()
                        .map(picture -> Phrases.count(picture.frame().looks().size(), "sensor") + "  ·  "
                                + Phrases.count(Math.round(picture.cost().rays()), "ray") + "  ·  "
                                + Numbers.rounded(picture.cost().milliseconds(), 2) + " ms a tick"));
        getChildren().addAll(message, Buttons.spring(), progress(files), cost);
    }

    private static HBox progress(FileCommands files) {
        Label description = new Label();
        description
                .textProperty()
                .bind(files.jobProperty()
                        .map(job -> job.map(FileCommands.Job::description).orElse("")));
        Hyperlink cancel = new Hyperlink("Cancel");
        cancel.setOnAction(event -> files.cancelJob());
        cancel.visibleProperty()
                .bind(files.jobProperty()
                        .map(job -> job.filter(FileCommands.Job::canCancel).isPresent()));
        ProgressBar bar = new ProgressBar();
        bar.getStyleClass().add(Styles.SMALL);
        HBox box = new HBox(8, description, bar, cancel);
        box.setAlignment(Pos.CENTER_LEFT);
        box.setMinWidth(USE_PREF_SIZE);
        box.visibleProperty().bind(files.jobProperty().map(Optional::isPresent));
        box.managedProperty().bind(box.visibleProperty());
        // An endless bar keeps the window repainting even while it is hidden.
        bar.progressProperty()
                .bind(Bindings.when(box.visibleProperty())
                        .then(ProgressBar.INDETERMINATE_PROGRESS)
                        .otherwise(0));
        return box;
    }
}
