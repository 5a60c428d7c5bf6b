package dev.sightline.ui.viewport;

import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Preferences;
import java.util.List;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * Lies over the viewport, and holds the inset that shows the selected guard's view, in a frame by which it is moved,
 * resized and closed. Its place and size are kept as fractions of the viewport, so it stays inside at any window size.
 */
final class SensorViewPane extends Pane {
    private static final double MARGIN = 10;
    private static final double MIN_SIZE = 0.12;
    private static final double MAX_SIZE = 0.8;
    private static final double MIN_FRAME_WIDTH = 120;

    private final Workspace workspace;
    private final Preferences preferences;
    private final SensorViewInset inset;
    private final VBox frame = new VBox();

    /** From 0 at the left or the top of the viewport to 1 at the right or the bottom. */
    private Point2D place;

    /** The picture's greatest height, as a fraction of the viewport's. */
    private double size;

    private Point2D pressed = Point2D.ZERO;
    private Bounds boundsWhenPressed;
    private double sizeWhenPressed;

    SensorViewPane(Workspace workspace, SceneView view) {
        this.workspace = workspace;
        preferences = workspace.view().preferences();
        place = new Point2D(preferences.number("eyeView.x", 1, 0, 1), preferences.number("eyeView.y", 1, 0, 1));
        size = preferences.number("eyeView.size", 0.23, MIN_SIZE, MAX_SIZE);
        inset = new SensorViewInset(view.lodCache);
        boundsWhenPressed = frame.getBoundsInParent();
        buildFrame();
        setPickOnBounds(false);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getStylesheets()
                .add(Objects.requireNonNull(SensorViewPane.class.getResource("viewport.css"))
                        .toExternalForm());
        getChildren().add(frame);
        for (ObservableValue<?> input : List.of(
                workspace.shownSnapshotProperty(),
                workspace.view().paletteProperty(),
                workspace.view().sensorViewProperty(),
                layoutBoundsProperty())) {
            input.addListener((property, before, now) -> refresh());
        }
        frame.boundsInParentProperty().addListener((property, before, now) -> view.redrawGizmos());
    }

    private void buildFrame() {
        Label grip = new Label("", new FontIcon(MaterialDesignA.ARROW_TOP_LEFT_BOTTOM_RIGHT));
        grip.setId("eye-view-resize");
        grip.setCursor(Cursor.NW_RESIZE);
        grip.setTooltip(Controls.tooltip("Drag to resize"));
        grip.setOnMouseDragged(this::resize);
        Label caption = new Label();
        caption.setMnemonicParsing(false);
        caption.textProperty().bind(inset.captionProperty());
        caption.setMaxWidth(Double.MAX_VALUE);
        caption.setPrefWidth(0);
        HBox.setHgrow(caption, Priority.ALWAYS);
        Button close = new Button("", new FontIcon(MaterialDesignC.CLOSE));
        close.setId("eye-view-close");
        close.setFocusTraversable(false);
        close.setTooltip(Controls.tooltip("Close"));
        close.setOnAction(event -> {
            workspace.view().sensorViewProperty().set(false);
            workspace.noticeProperty().set("View → Guard’s own view brings the inset back.");
        });
        HBox bar = new HBox(grip, caption, close);
        bar.setAlignment(Pos.CENTER_LEFT);
        frame.getChildren().addAll(bar, new StackPane(inset));
        frame.setId("eye-view");
        frame.getStyleClass().add("eye-view");
        frame.setMinWidth(MIN_FRAME_WIDTH);
        frame.setCursor(Cursor.MOVE);
        frame.setManaged(false);
        frame.setVisible(false);
        Tooltip.install(caption, Controls.tooltip("Drag to move"));
        frame.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            pressed = new Point2D(event.getSceneX(), event.getSceneY());
            boundsWhenPressed = frame.localToParent(frame.getLayoutBounds());
            sizeWhenPressed = size;
        });
        frame.setOnMouseDragged(event -> moveTo(
                boundsWhenPressed.getMinX() + event.getSceneX() - pressed.getX(),
                boundsWhenPressed.getMinY() + event.getSceneY() - pressed.getY()));
    }

    /** The grip follows the pointer along the frame's diagonal, while the opposite corner stays. */
    private void resize(MouseEvent event) {
        Point2D diagonal = new Point2D(boundsWhenPressed.getWidth(), boundsWhenPressed.getHeight());
        double growth = pressed.subtract(event.getSceneX(), event.getSceneY()).dotProduct(diagonal)
                / diagonal.dotProduct(diagonal);
        size = Math.max(MIN_SIZE, Math.min(MAX_SIZE, sizeWhenPressed * (1 + growth)));
        preferences.put("eyeView.size", size);
        refresh();
        moveTo(boundsWhenPressed.getMaxX() - frame.getWidth(), boundsWhenPressed.getMaxY() - frame.getHeight());
        event.consume();
    }

    private void moveTo(double x, double y) {
        Point2D room = room();
        place = new Point2D(
                Math.max(0, Math.min(1, (x - MARGIN) / room.getX())),
                Math.max(0, Math.min(1, (y - MARGIN) / room.getY())));
        preferences.put("eyeView.x", place.getX());
        preferences.put("eyeView.y", place.getY());
        placeFrame();
    }

    /** How far the frame can move along each axis. */
    private Point2D room() {
        return new Point2D(
                Math.max(1, getWidth() - 2 * MARGIN - frame.getWidth()),
                Math.max(1, getHeight() - 2 * MARGIN - frame.getHeight()));
    }

    private void refresh() {
        double maxHeight = Math.min(size * getHeight(), (getWidth() - 3 * MARGIN) / SensorViewInset.MAX_ASPECT);
        boolean wasVisible = frame.isVisible();
        frame.setVisible(workspace.view().sensorViewProperty().get()
                && inset.show(
                        workspace.shownSnapshotProperty().get(),
                        workspace.shownNames(),
                        workspace.view().palette(),
                        maxHeight));
        if (frame.isVisible() && !wasVisible) {
            // This visits every node of the level in the inset, so it is not done for each snapshot.
            frame.applyCss();
        }
        if (frame.isVisible()) {
            frame.autosize();
            placeFrame();
        }
    }

    private void placeFrame() {
        Point2D room = room();
        frame.relocate(Math.rint(MARGIN + place.getX() * room.getX()), Math.rint(MARGIN + place.getY() * room.getY()));
    }

    boolean isSettled() {
        return inset.isSettled();
    }
}
