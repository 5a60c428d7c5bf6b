package dev.sightline.ui.viewport;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Places labels greedily, in the order in which they are asked for. Each tries eight directions around its subject, at
 * growing distances, and takes the first place that is free. Failing that it may cover a figure or an arrow, but never an obstacle
 * or another label.
 */
final class LabelPlacer {
    private static final int RINGS = 4;
    private static final double RING_SPACING = 19;

    /** The side of its subject that a label tries first. */
    enum Side {
        ABOVE,
        BELOW,
        BESIDE;

        /** The eight directions in order of preference, as signs along the screen's axes. */
        private List<Point2D> directions() {
            Point2D best = new Point2D(this == BESIDE ? 1 : 0, this == ABOVE ? -1 : this == BELOW ? 1 : 0);
            return Stream.of(
                            new Point2D(1, 0),
                            new Point2D(-1, 0),
                            new Point2D(0, -1),
                            new Point2D(0, 1),
                            new Point2D(1, -1),
                            new Point2D(-1, -1),
                            new Point2D(1, 1),
                            new Point2D(-1, 1))
                    .sorted(Comparator.comparing(direction -> !direction.equals(best)))
                    .toList();
        }
    }

    private final Rectangle2D viewport;
    private final List<Rectangle2D> taken;
    private final List<Rectangle2D> figures;
    private final double offset;

    /** {@code offset} is the least gap between a label and its subject, in pixels. */
    LabelPlacer(Rectangle2D viewport, List<Rectangle2D> obstacles, List<Rectangle2D> figures, double offset) {
        this.viewport = viewport;
        taken = new ArrayList<>(obstacles);
        this.figures = figures;
        this.offset = offset;
    }

    /** Returns the label's area, or nothing if there is no room for it. */
    Optional<Rectangle2D> place(Rectangle2D subject, double width, double height, Side side) {
        List<Point2D> directions = side.directions();
        Optional<Rectangle2D> overFigure = Optional.empty();
        for (int ring = 0; ring < RINGS; ring++) {
            double gap = (side == Side.BESIDE ? offset : 0.3 * offset) + ring * RING_SPACING;
            for (Point2D direction : directions) {
                Rectangle2D area = new Rectangle2D(
                        start(subject.getMinX(), subject.getMaxX(), width, direction.getX() * (gap + 2)),
                        start(subject.getMinY(), subject.getMaxY(), height, direction.getY() * (gap + 1)),
                        width,
                        height);
                if (viewport.contains(area) && taken.stream().noneMatch(area::intersects)) {
                    if (figures.stream().noneMatch(area::intersects)) {
                        return Optional.of(take(area));
                    }
                    overFigure = overFigure.or(() -> Optional.of(area));
                }
            }
        }
        return overFigure.map(this::take);
    }

    /** Where a label starts along one axis: before the subject, centred on it, or after it, by the sign of the gap. */
    private static double start(double min, double max, double size, double gap) {
        return Math.rint(gap < 0 ? min + gap - size : gap > 0 ? max + gap : (min + max - size) / 2);
    }

    private Rectangle2D take(Rectangle2D area) {
        taken.add(new Rectangle2D(area.getMinX() - 1, area.getMinY() - 1, area.getWidth() + 2, area.getHeight() + 2));
        return area;
    }
}
