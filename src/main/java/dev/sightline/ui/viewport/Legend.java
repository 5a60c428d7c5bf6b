package dev.sightline.ui.viewport;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.overlay.CellStyle;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.LegendEntry;
import dev.sightline.overlay.SensorStatus;
import dev.sightline.ui.settings.Palette;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.QuadCurve;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;

/** Says what the colours and patterns now in the viewport mean. */
final class Legend extends GridPane {
    private static final int MIN_ROWS = 3;
    private static final List<GizmoColour> NAVIGATION = List.of(
            GizmoColour.LINK_JUMP,
            GizmoColour.LINK_DROP,
            GizmoColour.LINK_LADDER,
            GizmoColour.PATH_OBSTACLE,
            GizmoColour.NAVMESH);

    private List<Object> cacheKey = List.of();

    /** The width that the entries are arranged for, or NaN if they have changed since. */
    private double fittedWidth = Double.NaN;

    Legend() {
        getStyleClass().addAll("floating", "legend");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
    }

    /** Updates the legend. If an analysis that colours the floor supplies entries, they replace all the others. */
    void show(EngineSnapshot snapshot, List<LegendEntry> entries, Palette palette) {
        boolean vision = entries.isEmpty() && !snapshot.frame().scans().isEmpty();
        List<CellStyle> styles = snapshot.drawList().cellOverlay().stream()
                .flatMap(overlay -> overlay.usedStyles().stream())
                .map(style -> style.gizmoColour() == GizmoColour.REGION ? CellStyle.CUT_OFF : style)
                .distinct()
                .filter(style -> entries.isEmpty() && style != CellStyle.FREE)
                .toList();
        List<DrawList.Marker> markers = vision ? snapshot.drawList().markers() : List.of();
        boolean aim = markers.stream().anyMatch(marker -> marker.gizmoColour() == GizmoColour.AIM_POINT);
        boolean pivot = markers.stream()
                .anyMatch(marker -> marker.symbol() == DrawList.Symbol.RING
                        && marker.gizmoColour().gizmoType() == GizmoType.VOLUME);
        boolean pending = vision
                && snapshot.drawList().arrowheads().stream()
                        .anyMatch(head -> head.gizmoColour() == GizmoColour.RAY_PENDING);
        List<GizmoColour> navigation = NAVIGATION.stream()
                .filter(colour -> entries.isEmpty()
                        && snapshot.drawList().lines().keySet().stream()
                                .anyMatch(style -> style.gizmoColour() == colour))
                .toList();
        boolean light =
                entries.isEmpty() && !snapshot.drawList().floorLight().tiles().isEmpty();
        boolean hiding = entries.isEmpty()
                && snapshot.drawList().lines().keySet().stream()
                        .anyMatch(style -> style.gizmoColour() == GizmoColour.HIDING_PLACE);
        boolean noise = entries.isEmpty()
                && snapshot.drawList().fills().stream().anyMatch(fill -> fill.gizmoColour() == GizmoColour.NOISE_AREA);
        List<Object> key =
                List.of(vision, pending, aim, pivot, light, hiding, noise, navigation, styles, entries, palette);
        if (cacheKey.equals(key)) {
            return;
        }
        cacheKey = key;
        fittedWidth = Double.NaN;
        getChildren().clear();
        if (vision) {
            addVision(palette);
        }
        if (pending) {
            addEntry(arrow(palette.of(GizmoColour.RAY_PENDING)), "Not yet seen");
        }
        if (pivot) {
            addEntry(new Circle(3, palette.of(GizmoColour.VOLUME_CALM)), "Eye");
            addEntry(outlined(new Circle(4), palette.of(GizmoColour.VOLUME_CALM)), "Pivot");
        }
        if (aim) {
            addEntry(outlined(new Polygon(0, 4, 4, 0, 8, 4, 4, 8), palette.of(GizmoColour.AIM_POINT)), "Aim point");
        }
        if (light) {
            addEntry(lightSample(palette), "Dark to lit");
        }
        if (hiding) {
            addArea(GizmoColour.HIDING_PLACE, palette);
        }
        if (noise) {
            addArea(GizmoColour.NOISE_AREA, palette);
        }
        navigation.forEach(colour -> addEntry(navigationSample(colour, palette.of(colour)), colour.label()));
        styles.forEach(style -> addEntry(new ImageView(new CellTexture(palette).sample(style, 12)), style.label()));
        entries.forEach(entry -> addEntry(
                swatch(palette.of(entry.gizmoColour()).deriveColor(0, 1, 1, entry.opacity()), entry.hatched()),
                entry.label()));
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("empty"), getChildren().isEmpty());
        // This runs during layout, after the pass that would have styled the new labels.
        applyCss();
    }

    private void addVision(Palette palette) {
        addEntry(new Circle(5, palette.of(GizmoColour.VOLUME_CALM)), "Calm");
        addEntry(MeterNode.badge(SensorStatus.SUSPICIOUS, palette, 6), "Suspicious");
        addEntry(MeterNode.badge(SensorStatus.SEES, palette, 6), "Alert");
        addEntry(arrow(palette.of(GizmoColour.RAY_CLEAR)), "Sees");
        Color blocked = palette.of(GizmoColour.RAY_BLOCKED);
        addEntry(
                new Group(stroke(0, 4, 10, 4, blocked), stroke(9, 1, 15, 7, blocked), stroke(9, 7, 15, 1, blocked)),
                "Blocked");
        addEntry(new Circle(5, palette.of(ColourRole.TARGET)), "Target");
        Color area = palette.of(GizmoColour.AREA_CALM);
        addEntry(swatch(area.deriveColor(0, 1, 1, 0.6), false), "Seen even crouching");
        addEntry(swatch(area, true), "Seen only standing");
        addEntry(
                new Group(new Rectangle(16, 9, area.deriveColor(0, 1, 1, 0.3)), new Rectangle(9, 9, area)),
                "Awareness so far");
    }

    private void addArea(GizmoColour gizmoColour, Palette palette) {
        Color colour = palette.of(gizmoColour);
        Shape area = outlined(new Rectangle(14, 8), colour);
        area.setFill(colour.deriveColor(0, 1, 1, 0.25));
        addEntry(area, gizmoColour.label());
    }

    private static Node lightSample(Palette palette) {
        Stop dark = new Stop(0, palette.shadeAt(0).darker().darker());
        Stop lit = new Stop(1, palette.of(GizmoColour.LIGHT_POOL));
        return new Rectangle(16, 9, new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, dark, lit));
    }

    private static Node arrow(Color color) {
        return new Group(stroke(0, 4, 15, 4, color), outlined(new Polyline(10, 1, 15, 4, 10, 7), color));
    }

    private static Node navigationSample(GizmoColour gizmoColour, Color color) {
        return switch (gizmoColour) {
            case LINK_JUMP -> outlined(new QuadCurve(0, 8, 7.5, -6, 15, 8), color);
            case LINK_DROP -> {
                Polyline drop = new Polyline(0, 0, 11, 0, 11, 9);
                drop.getStrokeDashArray().setAll(2.0, 3.5);
                yield new Group(outlined(drop, color), outlined(new Polyline(8, 6, 11, 9, 14, 6), color));
            }
            case LINK_LADDER ->
                new Group(
                        stroke(0, 0, 15, 0, color),
                        stroke(0, 7, 15, 7, color),
                        stroke(3, 0, 3, 7, color),
                        stroke(7.5, 0, 7.5, 7, color),
                        stroke(12, 0, 12, 7, color));
            case PATH_OBSTACLE -> outlined(new Rectangle(14, 8), color);
            default -> swatch(color.deriveColor(0, 1, 1, 0.5), false);
        };
    }

    private static Shape outlined(Shape shape, Color color) {
        shape.setFill(Color.TRANSPARENT);
        shape.setStroke(color);
        shape.setStrokeWidth(1.4);
        return shape;
    }

    private static Node swatch(Color color, boolean hatched) {
        return hatched
                ? new Group(stroke(0, 8, 5, 0, color), stroke(5, 8, 10, 0, color), stroke(10, 8, 15, 0, color))
                : new Rectangle(16, 9, color);
    }

    private void addEntry(Node sample, String text) {
        setHalignment(sample, HPos.CENTER);
        getChildren().addAll(sample, new Label(text));
    }

    /** Arranges the entries in columns, with as many rows as it takes to cut no words off. */
    void fitWithin(double width) {
        if (width == fittedWidth) {
            return;
        }
        fittedWidth = width;
        int entries = getChildren().size() / 2;
        int rows = MIN_ROWS;
        do {
            for (int entry = 0; entry < entries; entry++) {
                setConstraints(getChildren().get(2 * entry), 2 * (entry / rows), entry % rows);
                setConstraints(getChildren().get(2 * entry + 1), 2 * (entry / rows) + 1, entry % rows);
            }
            rows++;
        } while (rows <= entries && prefWidth(-1) > width);
    }

    private static Line stroke(double fromX, double fromY, double toX, double toY, Color color) {
        Line line = new Line(fromX, fromY, toX, toY);
        line.setStroke(color);
        line.setStrokeWidth(1.5);
        line.setStrokeLineCap(StrokeLineCap.BUTT);
        return line;
    }
}
