package dev.sightline.ui.timeline;

import dev.sightline.engine.TimelineData;
import dev.sightline.overlay.ColourRole;
import dev.sightline.replay.Track;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;

/**
 * Shows the tracks. Dragging scrubs, Shift+drag sets the loop range, clicking a name selects its entity, and the wheel
 * scrolls.
 */
final class TrackView extends Region {
    private final Workspace workspace;
    private final Playback playback;
    private final Canvas canvas = new Canvas();
    private final ScrollBar scrollBar = new ScrollBar();
    private int pressedTick;
    private boolean pressedOnName;

    TrackView(Workspace workspace) {
        this.workspace = workspace;
        playback = workspace.playback();
        setId("tracks");
        setMinSize(260, 0);
        scrollBar.setOrientation(Orientation.VERTICAL);
        scrollBar.setUnitIncrement(1);
        getChildren().addAll(canvas, scrollBar);
        for (ObservableValue<?> input : List.of(
                workspace.snapshotProperty(),
                workspace.view().paletteProperty(),
                playback.tickProperty(),
                playback.loopProperty(),
                scrollBar.valueProperty())) {
            input.addListener((property, before, now) -> requestLayout());
        }
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        setOnScroll(event -> scrollBar.setValue(
                Math.max(0, Math.min(scrollBar.getMax(), scrollBar.getValue() - event.getDeltaY() / 40))));
    }

    private TrackPainter painter() {
        return new TrackPainter(
                canvas.getGraphicsContext2D(),
                workspace.view().palette(),
                canvas.getWidth(),
                playback.horizon(workspace.document().scene().get(Scene.TICK_RATE)));
    }

    private double rowHeight() {
        return TrackPainter.TRACK_HEIGHT
                + (workspace.snapshot().timeline().previousTracks().isPresent() ? TrackPainter.PREVIOUS_RUN_HEIGHT : 0);
    }

    private void press(MouseEvent event) {
        requestFocus();
        pressedOnName = event.getX() < TrackPainter.NAME_WIDTH - 4;
        pressedTick = painter().tickAt(event.getX());
        List<Track> tracks = workspace.snapshot().timeline().tracks();
        int row = (int) Math.round(scrollBar.getValue())
                + (int) Math.floor((event.getY() - TrackPainter.RULER_HEIGHT) / rowHeight());
        if (pressedOnName && row >= 0 && row < tracks.size()) {
            workspace.select(tracks.get(row).id());
        }
        drag(event);
    }

    private void drag(MouseEvent event) {
        int tick = painter().tickAt(event.getX());
        if (!pressedOnName && event.isShiftDown()) {
            playback.loopProperty()
                    .set(Optional.of(new Playback.Loop(Math.min(pressedTick, tick), Math.max(pressedTick, tick)))
                            .filter(loop -> loop.to() > loop.from()));
        } else if (!pressedOnName) {
            playback.pauseAt(tick);
        }
    }

    @Override
    protected void layoutChildren() {
        TimelineData timeline = workspace.snapshot().timeline();
        int visibleRows = Math.max(1, (int) ((getHeight() - TrackPainter.RULER_HEIGHT + 4) / rowHeight()));
        scrollBar.setMax(Math.max(0, timeline.tracks().size() - visibleRows));
        scrollBar.setVisibleAmount(
                scrollBar.getMax() * visibleRows / Math.max(1, timeline.tracks().size()));
        scrollBar.setVisible(scrollBar.getMax() > 0);
        scrollBar.resizeRelocate(getWidth() - 8, 0, 8, getHeight());
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        TrackPainter painter = painter();
        painter.graphics().clearRect(0, 0, getWidth(), getHeight());
        painter.graphics().setFont(Font.font("Inter", 10));
        painter.graphics().setLineWidth(1.4);
        painter.drawRuler(workspace.document().scene().get(Scene.TICK_RATE), timeline.playedTo(), getHeight());
        playback.loopProperty().get().ifPresent(loop -> painter.drawLoop(loop, getHeight()));
        double top = TrackPainter.RULER_HEIGHT;
        for (int row = (int) Math.round(Math.min(scrollBar.getValue(), scrollBar.getMax()));
                row < timeline.tracks().size() && top < getHeight();
                row++, top += rowHeight()) {
            Track track = timeline.tracks().get(row);
            double beneath = top + TrackPainter.TRACK_HEIGHT;
            painter.drawTrack(track, top, workspace.selected().equals(Optional.of(track.id())));
            timeline.previousTracks()
                    .map(previousTracks -> previousTracks.get(track.id()))
                    .ifPresent(previous -> painter.drawPreviousRun(previous, beneath));
        }
        timeline.divergence()
                .filter(divergence -> timeline.previousTracks().isPresent())
                .ifPresent(divergence -> painter.drawMarker(divergence.tick(), ColourRole.CUT_OFF, getHeight()));
        painter.drawMarker(playback.tick(), ColourRole.SELECTED, getHeight());
    }
}
