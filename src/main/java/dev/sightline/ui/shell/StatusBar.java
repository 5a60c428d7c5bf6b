package dev.sightline.ui.shell;

import atlantafx.base.theme.Styles;
import dev.sightline.ui.actions.EditActions;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.profiler.CostLabel;
import dev.sightline.ui.tasks.FileTasks;
import java.util.Optional;
import java.util.Set;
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
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The status bar: a mouse hint or a notice, the progress of any running job, what is hidden or locked, and the cost of a tick. */
public final class StatusBar extends HBox {

    public StatusBar(
            Workspace workspace,
            FileCommands files,
            EditActions edit,
            ObservableValue<String> hint,
            Runnable openProfiler) {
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
        getChildren()
                .addAll(
                        message,
                        Controls.spacer(),
                        jobProgress(files.tasks()),
                        reminder(
                                "hidden",
                                MaterialDesignE.EYE_OFF_OUTLINE,
                                workspace.toolSettings().hiddenProperty(),
                                edit.showAll),
                        reminder(
                                "locked",
                                MaterialDesignL.LOCK_OUTLINE,
                                workspace.toolSettings().lockedProperty(),
                                edit.unlockAll),
                        new CostLabel(workspace, openProfiler));
    }

    /** Counts the hidden or locked entities for as long as there are any, since they may date from another day. */
    private static Hyperlink reminder(String state, Ikon icon, ObservableValue<Set<String>> ids, Action clear) {
        Hyperlink link = new Hyperlink("", new FontIcon(icon));
        link.setId(state + "-count");
        link.getStyleClass().add("reminder");
        link.setFocusTraversable(false);
        link.setMinWidth(USE_PREF_SIZE);
        link.setOnAction(event -> clear.run());
        link.managedProperty().bind(link.visibleProperty());
        ids.subscribe(now -> {
            link.setVisible(!now.isEmpty());
            link.setText(now.size() + " " + state + " · " + clear.label());
        });
        return link;
    }

    private static HBox jobProgress(FileTasks tasks) {
        Label description = new Label();
        description
                .textProperty()
                .bind(tasks.currentProperty()
                        .map(entry -> entry.map(FileTasks.Entry::description).orElse("")));
        Hyperlink cancel = new Hyperlink("Cancel");
        cancel.setOnAction(event -> tasks.cancelReads());
        cancel.visibleProperty()
                .bind(tasks.currentProperty()
                        .map(entry -> entry.filter(FileTasks.Entry::canCancel).isPresent()));
        ProgressBar bar = new ProgressBar(0);
        bar.getStyleClass().add(Styles.SMALL);
        HBox box = new HBox(8, description, bar, cancel);
        box.setAlignment(Pos.CENTER_LEFT);
        box.setMinWidth(USE_PREF_SIZE);
        box.visibleProperty().bind(tasks.currentProperty().map(Optional::isPresent));
        box.managedProperty().bind(box.visibleProperty());
        new FrameClock(seconds -> tasks.currentProperty()
                        .getValue()
                        .ifPresent(entry -> bar.setProgress(entry.task().fraction())))
                .whileTrue(box.visibleProperty());
        // An indeterminate progress bar keeps the window repainting even while it is hidden.
        box.visibleProperty().addListener((property, was, shown) -> bar.setProgress(0));
        return box;
    }
}
