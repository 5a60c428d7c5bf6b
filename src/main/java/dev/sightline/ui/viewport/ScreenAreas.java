package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.Figure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Where the figures, waypoints and arrows of some draw lists lie on the screen, for placing labels among them. */
final class ScreenAreas {
    private static final double WAYPOINT_PIXELS = 7;
    private static final int MAX_ARROWS = 8;
    private static final int SAMPLES_PER_ARROW = 12;

    final Rectangle2D viewport;
    final List<Rectangle2D> waypoints = new ArrayList<>();

    /** The figures and the arrows. */
    final List<Rectangle2D> subjects = new ArrayList<>();

    /** The figures that are drawn larger than life, by entity. */
    final Map<Integer, Rectangle2D> enlargedFigures = new LinkedHashMap<>();

    private final OrbitCamera.Projector projector;
    private final Map<Integer, Rectangle2D> figures = new LinkedHashMap<>();
    private final Set<Integer> guardsFacingUp = new HashSet<>();

    ScreenAreas(List<DrawList> drawLists, OrbitCamera camera) {
        viewport = new Rectangle2D(0, 0, camera.width(), camera.height());
        projector = camera.projector();
        ViewCuller culler = ViewCuller.of(camera);
        for (DrawList drawList : drawLists) {
            drawList.figures()
                    .forEach(figure -> addFigure(
                            figure,
                            FigureView.enlarged(
                                    figure, culler, drawList.figures().size())));
            areasAround(drawList.waypoints().stream(), WAYPOINT_PIXELS).forEach(waypoints::add);
            drawList.arrowheads().stream().limit(MAX_ARROWS).forEach(head -> addArrow(head.shaft()));
        }
    }

    private void addFigure(Figure figure, Figure drawn) {
        areaOf(drawn).filter(viewport::intersects).ifPresent(area -> {
            figures.put(figure.entity(), area);
            subjects.add(area);
            if (drawn.height() > figure.height()) {
                enlargedFigures.put(figure.entity(), area);
            }
            if (figure.kind() == Figure.Kind.GUARD
                    && figure.axes()
                                    .forward()
                                    .dot(Degrees.heading(projector.camera().yaw()))
                            > 0.5) {
                guardsFacingUp.add(figure.entity());
            }
        });
    }

    /** The bounds of an upright cylinder, whose ends look deeper the more steeply they are seen. */
    private Optional<Rectangle2D> areaOf(Figure figure) {
        Aabb bounds = figure.bounds();
        Vec3 middle = bounds.center();
        double halfWidth = figure.width() / 2 / projector.metresPerPixel(middle);
        double halfDepth = halfWidth * Math.abs(projector.axes().forward().y());
        return projector
                .project(middle.withY(bounds.maxY()))
                .flatMap(top -> projector
                        .project(middle.withY(bounds.minY()))
                        .map(foot -> union(around(top, halfWidth, halfDepth), around(foot, halfWidth, halfDepth))));
    }

    /** An arrow is sampled most densely at its head. */
    private void addArrow(DrawList.Segment shaft) {
        Stream<Vec3> samples = IntStream.rangeClosed(0, SAMPLES_PER_ARROW)
                .mapToObj(i -> shaft.to().lerp(shaft.from(), Math.pow((double) i / SAMPLES_PER_ARROW, 2)));
        areasAround(samples, 3).forEach(subjects::add);
    }

    private Stream<Rectangle2D> areasAround(Stream<Vec3> points, double radius) {
        return points.flatMap(point -> projector.project(point).stream())
                .map(pixel -> around(pixel, radius, radius))
                .filter(viewport::intersects);
    }

    /** The pixel of a point, if it is in view. One over an entity's head is raised clear of its figure. */
    Optional<Point2D> anchor(Vec3 position, int entity) {
        Rectangle2D figure = figures.get(entity);
        return projector
                .project(position)
                .filter(viewport::contains)
                .map(pixel ->
                        figure == null ? pixel : new Point2D(pixel.getX(), Math.min(pixel.getY(), figure.getMinY())));
    }

    /** An area, joined with that of the entity's figure. */
    Rectangle2D withFigure(Rectangle2D area, int entity) {
        return union(area, figures.getOrDefault(entity, area));
    }

    /** A name goes above its figure, unless it would cover the start of the cone there. */
    LabelPlacer.Side sideFor(DrawList.Label label) {
        return label.entity() < 0
                ? LabelPlacer.Side.BESIDE
                : guardsFacingUp.contains(label.entity()) ? LabelPlacer.Side.BELOW : LabelPlacer.Side.ABOVE;
    }

    static Rectangle2D around(Point2D pixel, double halfWidth, double halfHeight) {
        return new Rectangle2D(pixel.getX() - halfWidth, pixel.getY() - halfHeight, 2 * halfWidth, 2 * halfHeight);
    }

    private static Rectangle2D union(Rectangle2D a, Rectangle2D b) {
        double x = Math.min(a.getMinX(), b.getMinX());
        double y = Math.min(a.getMinY(), b.getMinY());
        return new Rectangle2D(x, y, Math.max(a.getMaxX(), b.getMaxX()) - x, Math.max(a.getMaxY(), b.getMaxY()) - y);
    }
}
