package dev.sightline.ui.timeline;

import dev.sightline.replay.Difference;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Timeline;
import dev.sightline.ui.model.Workspace;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The timeline panel: the tracks, the event list and, after an edit, a bar that says how the run has changed. */
public final class TimelinePanel extends BorderPane {
    private final Workspace workspace;
    private final Label difference = new Label();
    private final Hyperlink jump = new Hyperlink();
    private final HBox whatIf = new HBox(8, new FontIcon(MaterialDesignS.SOURCE_BRANCH), jump, difference);

    public TimelinePanel(Workspace workspace) {
        this.workspace = workspace;
        SplitPane split = new SplitPane(new TrackView(workspace), new EventList(workspace));
        split.setDividerPositions(0.68);
        setCenter(split);
        whatIf.setId("what-if");
        whatIf.getStyleClass().add("what-if");
        Tooltip whole = Buttons.tip("");
        whole.textProperty().bind(difference.textProperty());
        difference.setTooltip(whole);
        jump.setId("first-difference");
        jump.setFocusTraversable(false);
        jump.setMinWidth(USE_PREF_SIZE);
        jump.managedProperty().bind(jump.visibleProperty());
        workspace.pictureProperty().subscribe(picture -> compare(picture.timeline()));
    }

    private void compare(Timeline timeline) {
        setBottom(timeline.ghosts().isPresent() ? whatIf : null);
        jump.setVisible(timeline.difference().isPresent());
        difference.setText(timeline.difference()
                .map(Difference::sentence)
                .orElse(
                        timeline.compared()
                                ? "The last edit changes nothing that happens on this timeline."
                                : "Comparing with the run before the last edit…"));
        timeline.difference().ifPresent(first -> {
            jump.setText("First difference: tick " + first.tick());
            jump.setOnAction(event -> workspace.playback().pauseAt(first.tick()));
        });
    }

    /** Builds the event navigation, loop and breakpoint controls, which are shown beside the panel's tabs. */
    public Node controls(Action previousEvent, Action nextEvent) {
        ObjectProperty<Optional<Playback.Loop>> loop = workspace.playback().loopProperty();
        Button looping = Buttons.icon(
                MaterialDesignR.REPEAT,
                "Loop the next five seconds, or stop looping. Shift+drag on the tracks loops any range.",
                () -> {
                    int from = workspace.playback().tick();
                    loop.set(
                            loop.get().isPresent()
                                    ? Optional.empty()
                                    : Optional.of(new Playback.Loop(
                                            from,
                                            from
                                                    + (int) Math.ceil(5
                                                            * workspace
                                                                    .document()
                                                                    .scene()
                                                                    .get(Scene.TICK_RATE)))));
                });
        looping.setId("loop");
        loop.subscribe(
                range -> looping.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), range.isPresent()));
        return new HBox(
                4,
                previousEvent.button("previous-event"),
                nextEvent.button("next-event"),
                looping,
                new BreakpointMenu(workspace));
    }
}
