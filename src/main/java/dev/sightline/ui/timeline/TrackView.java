package dev.sightline.ui.timeline;

import dev.sightline.overlay.Tone;
import dev.sightline.replay.Track;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Timeline;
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
    private final ScrollBar bar = new ScrollBar();
    private int pressedOn;
    private boolean onName;

    TrackView(Workspace workspace) {
        this.workspace = workspace;
        playback = workspace.playback();
        setId("tracks");
        setMinSize(260, 0);
        bar.setOrientation(Orientation.VERTICAL);
        bar.setUnitIncrement(1);
        getChildren().addAll(canvas, bar);
        for (ObservableValue<?> input : List.of(
                workspace.pictureProperty(),
                workspace.view().paletteProperty(),
                playback.tickProperty(),
                playback.loopProperty(),
                bar.valueProperty())) {
            input.addListener((property, before, now) -> requestLayout());
        }
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        setOnScroll(event ->
                bar.setValue(Math.max(0, Math.min(bar.getMax(), bar.getValue() - event.getDeltaY() / 40))));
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
                + (workspace.picture().timeline().ghosts().isPresent() ? TrackPainter.GHOST_HEIGHT : 0);
    }

    private void press(MouseEvent event) {
        requestFocus();
        onName = event.getX() < TrackPainter.NAME_WIDTH - 4;
        pressedOn = painter().tickAt(event.getX());
        List<Track> tracks = workspace.picture().timeline().tracks();
        int row = (int) Math.round(bar.getValue())
                + (int) Math.floor((event.getY() - TrackPainter.RULER_HEIGHT) / rowHeight());
        if (onName && row >= 0 && row < tracks.size()) {
            workspace.select(tracks.get(row).id());
        }
        drag(event);
    }

    private void drag(MouseEvent event) {
        int tick = painter().tickAt(event.getX());
        if (!onName && event.isShiftDown()) {
            playback.loopProperty()
                    .set(Optional.of(new Playback.Loop(Math.min(pressedOn, tick), Math.max(pressedOn, tick)))
                            .filter(loop -> loop.to() > loop.from()));
        } else if (!onName) {
            playback.pauseAt(tick);
        }
    }

    @Override
    protected void layoutChildren() {
        Timeline timeline = workspace.picture().timeline();
        int fitting = Math.max(1, (int) ((getHeight() - TrackPainter.RULER_HEIGHT + 4) / rowHeight()));
        bar.setMax(Math.max(0, timeline.tracks().size() - fitting));
        bar.setVisibleAmount(
                bar.getMax() * fitting / Math.max(1, timeline.tracks().size()));
        bar.setVisible(bar.getMax() > 0);
        bar.resizeRelocate(getWidth() - 8, 0, 8, getHeight());
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        TrackPainter painter = painter();
        painter.pen().clearRect(0, 0, getWidth(), getHeight());
        painter.pen().setFont(Font.font("Inter", 10));
        painter.pen().setLineWidth(1.4);
        painter.ruler(workspace.document().scene().get(Scene.TICK_RATE), timeline.playedTo(), getHeight());
        playback.loopProperty().get().ifPresent(loop -> painter.loop(loop, getHeight()));
        double top = TrackPainter.RULER_HEIGHT;
        for (int row = (int) Math.round(Math.min(bar.getValue(), bar.getMax()));
                row < timeline.tracks().size() && top < getHeight();
                row++, top += rowHeight()) {
            Track track = timeline.tracks().get(row);
            double beneath = top + TrackPainter.TRACK_HEIGHT;
            painter.track(track, top, workspace.selected().equals(Optional.of(track.id())));
            timeline.ghosts().map(ghosts -> ghosts.get(track.id())).ifPresent(ghost -> painter.ghost(ghost, beneath));
        }
        timeline.difference()
                .filter(difference -> timeline.ghosts().isPresent())
                .ifPresent(difference -> painter.marker(difference.tick(), Tone.APART, getHeight()));
        painter.marker(playback.tick(), Tone.SELECTED, getHeight());
    }
}
