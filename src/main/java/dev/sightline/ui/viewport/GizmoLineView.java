package dev.sightline.ui.viewport;

import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.Figure;
import dev.sightline.overlay.LineStyle.DepthMode;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.ViewSettings;
import java.util.List;
import javafx.scene.Group;

/** Draws the lines, arrowheads and markers of draw lists, and the figures that are only dots. */
final class GizmoLineView {
    private static final double CASING_PIXELS = 5;
    private static final double DOT_PIXELS = 4.5;

    private final LineLayer casings = new LineLayer(0.995);
    private final LineLayer lines = new LineLayer(0.994);
    final Group group = new Group(casings.group, lines.group);

    void show(List<DrawList> drawLists, List<Figure> dots, OrbitCamera camera, double cut, Palette palette) {
        lines.begin();
        casings.begin();
        for (DrawList drawList : drawLists) {
            drawList.lines().forEach((style, segments) -> {
                LineMesh mesh =
                        lines.meshFor(camera, palette.of(style.gizmoColour()), style.opacity(), style.depthMode());
                double ceiling = style.gizmoColour().gizmoType().liesOnFloors() ? cut : ViewSettings.NO_CUT;
                segments.stream()
                        .filter(segment -> segment.from().y() <= ceiling)
                        .forEach(segment -> mesh.addLine(segment.from(), segment.to(), style.width(), style.dashed()));
            });
            drawList.arrowheads().forEach(head -> addArrowhead(head, camera, palette));
            drawList.markers()
                    .forEach(marker -> lines.meshFor(
                                    camera, palette.of(marker.gizmoColour()), 1, DepthMode.ALWAYS_ON_TOP)
                            .addSymbol(marker.position(), marker.symbol(), marker.pixels()));
        }
        for (Figure figure : dots) {
            lines.meshFor(camera, palette.of(figure.role()), 1, DepthMode.ALWAYS_ON_TOP)
                    .addSymbol(figure.bounds().center(), DrawList.Symbol.DOT, DOT_PIXELS);
        }
        lines.end();
        casings.end();
    }

    /** The casing sets an arrow off against the cone of its own colour that it usually lies over. */
    private void addArrowhead(DrawList.Arrowhead head, OrbitCamera camera, Palette palette) {
        DrawList.Segment shaft = head.shaft();
        casings.meshFor(camera, palette.of(Palette.Surface.BACKGROUND), 0.8, DepthMode.HIDDEN_BEHIND)
                .addLine(shaft.from(), shaft.to(), CASING_PIXELS, false);
        lines.meshFor(camera, palette.of(head.gizmoColour()), 1, DepthMode.ALWAYS_ON_TOP)
                .addArrowhead(shaft.from(), shaft.to());
    }
}
