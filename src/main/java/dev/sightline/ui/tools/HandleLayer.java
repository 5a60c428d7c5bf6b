package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.ui.viewport.SceneView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.shape.StrokeType;

/** Draws handles, the marquee and captions in 2D over the viewport, where walls and labels cannot cover them. */
final class HandleLayer extends Group {
    /** How a line ends, or that it is closed and tinted inside. */
    enum Decoration {
        PLAIN,
        ARROW,
        BLOCK,
        FILLED
    }

    private static final double ARROWHEAD_PIXELS = 12;
    private static final double MARGIN_PIXELS = 6;

    /** The width of the strip at the right of the viewport in which the cutaway slider would cover a caption. */
    private static final double SIDE_CONTROLS_PIXELS = 60;

    private final List<Rectangle2D> occupiedAreas = new ArrayList<>();
    private final SceneView view;
    private final ViewSettings settings;

    HandleLayer(SceneView view, ViewSettings settings) {
        this.view = view;
        this.settings = settings;
        setId("handles");
        setManaged(false);
        setMouseTransparent(true);
    }

    void clear() {
        getChildren().clear();
        occupiedAreas.clear();
    }

    /** The screen areas covered by the dots, straight handles and captions, which labels should avoid. */
    List<Rectangle2D> occupiedAreas() {
        return List.copyOf(occupiedAreas);
    }

    private void occupy(Point2D from, Point2D to) {
        occupiedAreas.add(Marquee.between(
                new Point2D(
                        Math.min(from.getX(), to.getX()) - MARGIN_PIXELS,
                        Math.min(from.getY(), to.getY()) - MARGIN_PIXELS),
                new Point2D(
                        Math.max(from.getX(), to.getX()) + MARGIN_PIXELS,
                        Math.max(from.getY(), to.getY()) + MARGIN_PIXELS)));
    }

    void drawDot(Vec3 at, GizmoColour gizmoColour, double radius) {
        view.camera().project(at).ifPresent(pixel -> {
            Circle dot = new Circle(
                    pixel.getX(), pixel.getY(), radius, settings.palette().of(gizmoColour));
            dot.setStroke(settings.palette().of(Palette.Surface.BACKGROUND));
            dot.setStrokeType(StrokeType.OUTSIDE);
            dot.setStrokeWidth(1.5);
            getChildren().add(dot);
            occupy(pixel, pixel);
        });
    }

    void drawPolyline(List<Vec3> line, GizmoColour gizmoColour, Decoration decoration) {
        OrbitCamera.Projector projector = view.camera().projector();
        List<Point2D> pixels = line.stream()
                .flatMap(point -> projector.project(point).stream())
                .toList();
        if (pixels.size() < line.size()) {
            return;
        }
        Color color = settings.palette().of(gizmoColour);
        Polyline path = new Polyline(flatten(pixels));
        path.setStroke(color);
        path.setStrokeWidth(decoration == Decoration.FILLED ? 1.2 : 2.2);
        path.setStrokeLineJoin(StrokeLineJoin.ROUND);
        path.setFill(decoration == Decoration.FILLED ? color.deriveColor(0, 1, 1, 0.35) : Color.TRANSPARENT);
        getChildren().add(path);
        if (decoration == Decoration.FILLED) {
            pixels.forEach(corner -> occupy(pixels.get(0), corner));
        }
        Point2D end = pixels.get(pixels.size() - 1);
        Point2D ahead = end.subtract(pixels.get(pixels.size() - 2)).normalize().multiply(ARROWHEAD_PIXELS);
        Point2D aside = new Point2D(-ahead.getY(), ahead.getX()).multiply(0.42);
        Point2D neck = end.subtract(ahead.multiply(0.6));
        if (decoration == Decoration.ARROW || decoration == Decoration.BLOCK) {
            Shape head = decoration == Decoration.ARROW
                    ? new Polygon(flatten(List.of(end.add(ahead.multiply(0.5)), neck.add(aside), neck.subtract(aside))))
                    : new Rectangle(end.getX() - 4.5, end.getY() - 4.5, 9, 9);
            head.setFill(color);
            getChildren().add(head);
            occupy(pixels.get(0), end);
        }
    }

    void drawDash(Vec3 from, Vec3 to, GizmoColour gizmoColour) {
        view.camera()
                .project(from)
                .ifPresent(start -> view.camera().project(to).ifPresent(end -> {
                    Polyline dash = new Polyline(flatten(List.of(start, end)));
                    dash.setStroke(settings.palette().of(gizmoColour));
                    dash.setOpacity(0.7);
                    getChildren().add(dash);
                }));
    }

    private static double[] flatten(List<Point2D> pixels) {
        return pixels.stream()
                .flatMapToDouble(pixel -> DoubleStream.of(pixel.getX(), pixel.getY()))
                .toArray();
    }

    void drawMarquee(Rectangle2D area) {
        Rectangle box = new Rectangle(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
        box.getStyleClass().add("marquee");
        getChildren().add(box);
    }

    void drawCaption(Vec3 at, String text) {
        view.camera().project(at).ifPresent(pixel -> drawCaption(pixel, text));
    }

    /** Draws text above and to the right of a pixel, clear of the cursor, and shifted if needed to stay in view. */
    void drawCaption(Point2D pixel, String text) {
        Label label = Controls.styledLabel(text, "caption");
        getChildren().add(label);
        label.applyCss();
        label.autosize();
        label.relocate(
                Math.max(0, Math.min(pixel.getX() + 10, view.getWidth() - SIDE_CONTROLS_PIXELS - label.getWidth())),
                Math.max(0, pixel.getY() - 28));
        occupiedAreas.add(new Rectangle2D(label.getLayoutX(), label.getLayoutY(), label.getWidth(), label.getHeight()));
    }
}
