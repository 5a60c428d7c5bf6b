package dev.sightline.ui.timeline;

import dev.sightline.engine.TimelineData;
import dev.sightline.replay.Divergence;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Playback;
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
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The timeline panel: the tracks, the event list and, after an edit, a bar that says how the run has changed. */
public final class TimelinePanel extends BorderPane {
    private final Workspace workspace;
    private final Label divergenceLabel = new Label();
    private final Hyperlink jumpLink = new Hyperlink();
    private final VBox comparisonBar = new VBox(jumpLink, divergenceLabel);

    public TimelinePanel(Workspace workspace) {
        this.workspace = workspace;
        // The comparison goes under the events, so that an edit takes no height from the tracks.
        SplitPane split = new SplitPane(
                new TrackView(workspace), new BorderPane(new EventList(workspace), null, null, comparisonBar, null));
        split.setDividerPositions(0.63);
        setCenter(split);
        comparisonBar.managedProperty().bind(comparisonBar.visibleProperty());
        comparisonBar.setMinWidth(0);
        divergenceLabel.setWrapText(true);
        jumpLink.setGraphic(new FontIcon(MaterialDesignS.SOURCE_BRANCH));
        comparisonBar.setId("what-if");
        comparisonBar.getStyleClass().add("what-if");
        Tooltip fullText = Controls.tooltip("");
        fullText.textProperty().bind(divergenceLabel.textProperty());
        divergenceLabel.setTooltip(fullText);
        jumpLink.setId("first-difference");
        jumpLink.setFocusTraversable(false);

        jumpLink.managedProperty().bind(jumpLink.visibleProperty());
        workspace.snapshotProperty().subscribe(snapshot -> showComparison(snapshot.timeline()));
    }

    private void showComparison(TimelineData timeline) {
        comparisonBar.setVisible(timeline.previousTracks().isPresent());
        jumpLink.setVisible(timeline.divergence().isPresent());
        divergenceLabel.setText(timeline.divergence()
                .map(Divergence::sentence)
                .orElse(
                        timeline.compared()
                                ? "The last edit changes nothing that happens on this timeline."
                                : "Comparing with the run before the last edit…"));
        timeline.divergence().ifPresent(first -> {
            jumpLink.setText("First difference: " + workspace.times().at(first.tick()));
            jumpLink.setOnAction(event -> workspace.playback().pauseAt(first.tick()));
        });
    }

    /** Builds the event navigation, loop and breakpoint controls, which are shown beside the panel's tabs. */
    public Node controls(Action previousEvent, Action nextEvent) {
        ObjectProperty<Optional<Playback.Loop>> loop = workspace.playback().loopProperty();
        Button loopButton = Controls.icon(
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
        loopButton.setId("loop");
        loop.subscribe(
                range -> loopButton.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), range.isPresent()));
        return new HBox(
                4,
                previousEvent.button("previous-event"),
                nextEvent.button("next-event"),
                loopButton,
                new BreakpointMenu(workspace));
    }
}
