package dev.sightline.ui.timeline;

import dev.sightline.engine.TimelineData;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.TrackWording;
import dev.sightline.replay.Track;
import dev.sightline.scene.Scene;
import dev.sightline.text.TickTimes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/**
 * Shows the tracks. Dragging scrubs, Shift+drag sets the loop range, clicking a name selects its entity, the wheel
 * scrolls, and a tooltip describes what is under the pointer.
 */
final class TrackView extends Region {
    /** As in the stylesheet. */
    private static final double NAME_FONT_SIZE = 11;

    private static final double NAME_PADDING = 18;
    private static final double MIN_NAME_WIDTH = 84;
    private static final double MAX_NAME_FRACTION = 0.36;

    private final Workspace workspace;
    private final Playback playback;
    private final Canvas canvas = new Canvas();
    private final Pane names = new Pane();
    private final ScrollBar scrollBar = new ScrollBar();
    private final Tooltip tooltip = Controls.tooltip("");
    private List<String> measuredNames = List.of();
    private double widestName;
    private boolean selectionChanged;
    private int pressedTick;
    private boolean pressedOnName;

    TrackView(Workspace workspace) {
        this.workspace = workspace;
        playback = workspace.playback();
        setId("tracks");
        setMinSize(260, 0);
        scrollBar.setOrientation(Orientation.VERTICAL);
        scrollBar.setUnitIncrement(1);
        names.setMouseTransparent(true);
        names.setManaged(false);
        getChildren().addAll(canvas, names, scrollBar);
        for (ObservableValue<?> input : List.of(
                workspace.snapshotProperty(),
                workspace.view().paletteProperty(),
                playback.tickProperty(),
                playback.loopProperty(),
                scrollBar.valueProperty())) {
            input.addListener((property, before, now) -> requestLayout());
        }
        workspace.selectionProperty().addListener((property, before, now) -> selectionChanged = true);
        workspace.document().onReplaced(() -> scrollBar.setValue(0));
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseMoved(this::describe);
        Tooltip.install(canvas, tooltip);
        setOnScroll(event -> scrollTo(scrollBar.getValue() - event.getDeltaY() / 20));
    }

    private List<Track> tracks() {
        return workspace.snapshot().timeline().tracks();
    }

    private double tickRate() {
        return workspace.document().scene().get(Scene.TICK_RATE);
    }

    private TrackLayout trackLayout() {
        return new TrackLayout(
                getWidth(),
                getHeight(),
                Math.ceil(
                        Math.max(MIN_NAME_WIDTH, Math.min(MAX_NAME_FRACTION * getWidth(), widestName + NAME_PADDING))),
                playback.horizon(tickRate()),
                tracks().size(),
                workspace.snapshot().timeline().previousTracks().isPresent());
    }

    private int firstRow() {
        return (int) Math.round(Math.min(scrollBar.getValue(), scrollBar.getMax()));
    }

    private void scrollTo(double row) {
        scrollBar.setValue(Math.max(0, Math.min(scrollBar.getMax(), row)));
    }

    private Optional<Track> trackAt(double y) {
        int row = trackLayout().rowAt(y);
        return row < 0
                ? Optional.empty()
                : tracks().stream().skip((long) firstRow() + row).findFirst();
    }

    private void describe(MouseEvent event) {
        TickTimes times = workspace.times();
        int tick = event.getX() < trackLayout().nameWidth()
                ? playback.tick()
                : trackLayout().tickAt(event.getX());
        int slack = (int)
                (TrackPainter.MARK_RADIUS / (trackLayout().x(1) - trackLayout().x(0)));
        tooltip.setText(trackAt(event.getY())
                .map(track -> new TrackWording(times, workspace::nameOf).describe(track, tick, slack))
                .orElse(times.at(tick)));
    }

    private void press(MouseEvent event) {
        requestFocus();
        pressedOnName = event.getX() < trackLayout().nameWidth() - 4;
        pressedTick = trackLayout().tickAt(event.getX());
        if (pressedOnName) {
            trackAt(event.getY()).ifPresent(track -> workspace.select(workspace.guardIdOf(track.id())));
        }
        drag(event);
    }

    private void drag(MouseEvent event) {
        int tick = trackLayout().tickAt(event.getX());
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
        measureNames();
        TrackLayout layout = trackLayout();
        scrollBar.setMax(Math.max(0, tracks().size() - layout.visibleRows()));
        scrollBar.setVisibleAmount(scrollBar.getMax() * layout.visibleRows() / Math.max(1, tracks().size()));
        scrollBar.setBlockIncrement(layout.visibleRows());
        scrollBar.setVisible(scrollBar.getMax() > 0);
        scrollBar.resizeRelocate(getWidth() - 8, 0, 8, getHeight());
        Set<String> selected = selectedWithAncestors();
        if (selectionChanged && !tracks().isEmpty()) {
            selectionChanged = false;
            reveal(selected, layout.visibleRows());
        }
        List<Track> shown =
                tracks().stream().skip(firstRow()).limit(layout.visibleRows()).toList();
        showNames(shown, selected, layout);
        paint(shown, selected, layout);
    }

    private void measureNames() {
        List<String> all =
                tracks().stream().map(track -> workspace.nameOf(track.id())).toList();
        if (!all.equals(measuredNames)) {
            measuredNames = all;
            Text text = new Text();
            text.setFont(Font.font("Inter", NAME_FONT_SIZE));
            widestName = 0;
            for (String name : all) {
                text.setText(name);
                widestName = Math.max(widestName, text.getLayoutBounds().getWidth());
            }
        }
    }

    /** Selecting a part of a guard, such as the head that has its sensor, counts as selecting the guard's track. */
    private Set<String> selectedWithAncestors() {
        Level level = workspace.snapshot().level();
        Set<String> ids = new HashSet<>();
        for (String id : workspace.selectedIds()) {
            int entity = level.indexOf(id);
            while (entity >= 0 && ids.add(level.id(entity))) {
                entity = level.hierarchy().parentOf(entity);
            }
        }
        return ids;
    }

    private boolean isSelected(Track track, Set<String> selected) {
        return selected.contains(workspace.guardIdOf(track.id()));
    }

    private void reveal(Set<String> selected, int visibleRows) {
        int[] rows = IntStream.range(0, tracks().size())
                .filter(row -> isSelected(tracks().get(row), selected))
                .toArray();
        if (rows.length > 0
                && Arrays.stream(rows).noneMatch(row -> row >= firstRow() && row < firstRow() + visibleRows)) {
            scrollTo(rows[0] - (visibleRows - 1) / 2.0);
        }
    }

    private void showNames(List<Track> shown, Set<String> selected, TrackLayout layout) {
        List<Node> labels = names.getChildren();
        labels.subList(Math.min(shown.size(), labels.size()), labels.size()).clear();
        while (labels.size() < shown.size()) {
            Label label = Controls.styledLabel("", "track-name");
            label.setManaged(false);
            // Like-named guards differ only at the end.
            label.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            label.setEllipsisString("…");
            labels.add(label);
            label.applyCss();
        }
        for (int row = 0; row < shown.size(); row++) {
            Label label = (Label) labels.get(row);
            label.setText(workspace.nameOf(shown.get(row).id()));
            label.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), isSelected(shown.get(row), selected));
            label.resizeRelocate(0, layout.top(row), layout.nameWidth(), layout.rowHeight());
        }
        names.layout();
    }

    private void paint(List<Track> shown, Set<String> selected, TrackLayout layout) {
        TimelineData timeline = workspace.snapshot().timeline();
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        TrackPainter painter =
                new TrackPainter(canvas.getGraphicsContext2D(), workspace.view().palette(), layout, workspace::nameOf);
        painter.clear();
        painter.drawRuler(tickRate(), timeline.playedTo());
        playback.loopProperty().get().ifPresent(painter::drawLoop);
        for (int row = 0; row < shown.size(); row++) {
            Track track = shown.get(row);
            painter.drawTrack(
                    track,
                    timeline.previousTracks().map(previous -> previous.get(track.id())),
                    layout.top(row),
                    isSelected(track, selected));
        }
        workspace
                .snapshot()
                .level()
                .scene()
                .getIfSet(Scene.LINK)
                .filter(link -> !workspace.document().isLive())
                .ifPresent(link -> painter.drawEndOfRecording(link.lastTick()));
        timeline.divergence()
                .filter(divergence -> layout.comparing())
                .ifPresent(divergence -> painter.drawMarker(divergence.tick(), ColourRole.CUT_OFF));
        painter.drawMarker(playback.tick(), ColourRole.SELECTED);
    }
}
