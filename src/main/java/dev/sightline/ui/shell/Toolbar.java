package dev.sightline.ui.shell;

import atlantafx.base.theme.Styles;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.actions.ToolActions;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import java.util.Arrays;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The main toolbar: open and save, undo and redo, the tools, the playback controls and the Gizmos menu. */
public final class Toolbar extends HBox {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    public Toolbar(Workspace workspace, Actions actions) {
        getStyleClass().add("main-toolbar");
        Playback playback = workspace.playback();
        Button play = actions.time.play.button("play");
        play.getStyleClass().remove(Styles.FLAT);
        play.getStyleClass().addAll(Styles.ACCENT, "play");
        playback.playingProperty()
                .addListener((property, was, playing) ->
                        play.setGraphic(new FontIcon(playing ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY)));
        ComboBox<Double> speed = ChoiceBoxes.of(SPEEDS, factor -> Numbers.exact(factor) + "×");
        speed.setId("speed");
        speed.setFocusTraversable(false);
        speed.setTooltip(Controls.tooltip("Playing speed"));
        speed.valueProperty().bindBidirectional(playback.speedProperty());
        Label tick = Controls.styledLabel("", "tick");
        tick.setId("tick");
        tick.textProperty()
                .bind(workspace
                        .snapshotProperty()
                        .map(snapshot -> "tick " + snapshot.frame().tick() + "  ·  "
                                + workspace.times().seconds(snapshot.frame().tick())));
        MenuButton gizmos = new GizmoMenu(workspace.view());
        gizmos.getStyleClass().add(Styles.FLAT);
        gizmos.setFocusTraversable(false);
        getChildren()
                .addAll(
                        actions.file.open.button("open"),
                        actions.file.save.button("save"),
                        divider(),
                        actions.edit.undo.button("undo"),
                        actions.edit.redo.button("redo"),
                        divider(),
                        toolButtons(actions.tools),
                        divider(),
                        axesButton(workspace, actions.tools),
                        Controls.highlightWhen(
                                actions.tools.snap.button("snap"),
                                workspace.toolSettings().snappingProperty()),
                        Controls.spacer(),
                        actions.time.reset.button("reset"),
                        actions.time.stepBack.button("step-back"),
                        play,
                        actions.time.step.button("step"),
                        speed,
                        scrubber(workspace),
                        tick,
                        driveButton(workspace, actions),
                        Controls.spacer(),
                        gizmos);
    }

    private static HBox toolButtons(ToolActions tools) {
        return new HBox(
                1,
                Arrays.stream(Tool.values())
                        .filter(Tool::selects)
                        .map(tools::button)
                        .toArray(Button[]::new));
    }

    private static Button axesButton(Workspace workspace, ToolActions tools) {
        Button button = tools.localAxes.button("axes");
        button.getStyleClass().add("worded");
        workspace.toolSettings().localAxesProperty().subscribe(local -> {
            button.setText(local ? "Local" : "World");
            button.setGraphic(new FontIcon(local ? MaterialDesignC.CUBE_OUTLINE : MaterialDesignW.WEB));
        });
        return button;
    }

    /** This slider lets the user scrub time while a panel other than the timeline is open. */
    private static Slider scrubber(Workspace workspace) {
        Playback playback = workspace.playback();
        Slider slider = new Slider();
        slider.setId("scrubber");
        slider.getStyleClass().add(Styles.SMALL);
        slider.setFocusTraversable(false);
        Runnable show = () -> {
            slider.setMax(playback.horizon(workspace.document().scene().get(Scene.TICK_RATE)));
            slider.setValue(playback.tick());
        };
        playback.tickProperty().subscribe(tick -> show.run());
        playback.furthestProperty().addListener((property, before, now) -> {
            if (!slider.isPressed()) {
                show.run();
            }
        });
        slider.valueProperty().addListener((property, before, now) -> {
            if (slider.isPressed() && Math.round(now.floatValue()) != playback.tick()) {
                playback.pauseAt(Math.round(now.floatValue()));
            }
        });
        return slider;
    }

    private static Button driveButton(Workspace workspace, Actions actions) {
        Button button = actions.time.drive.button("drive");
        workspace
                .inputRecorder()
                .controlledAgentProperty()
                .subscribe(
                        id -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("recording"), id.isPresent()));
        return button;
    }

    private static Separator divider() {
        return new Separator(Orientation.VERTICAL);
    }
}
