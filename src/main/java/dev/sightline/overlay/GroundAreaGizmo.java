package dev.sightline.overlay;

import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.analysis.groundarea.GroundArea.Exposure;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws a sensor's ground area, and the part of it that the guard's awareness has filled. */
final class GroundAreaGizmo {
    private static final Vec3 LIFT = new Vec3(0, 0.03, 0);

    /** An area that starts further than this from the eye, in metres, is joined to the eye by lines. */
    private static final double DETACHED = 3;

    private final DrawList drawList;
    private final Frame.SensorScan scan;
    private final GroundArea area;
    private final SensorStatus status;
    private final Vec3 eye;

    GroundAreaGizmo(DrawList drawList, Frame.SensorScan scan, GroundArea area) {
        this.drawList = drawList;
        this.scan = scan;
        this.area = area;
        status = SensorStatus.of(scan);
        eye = RuleRegion.viewpointOf(scan.view());
    }

    /** {@code throughWalls} draws the outline faintly where the level hides it. */
    void draw(boolean emphasised, boolean throughWalls) {
        Optional<AwarenessFill> awareness = AwarenessFill.of(scan);
        LineStyle lineStyle = throughWalls ? status.areaColour.lineStyle().xRay() : status.areaColour.lineStyle();
        for (Exposure exposure : List.of(Exposure.EVEN_CROUCHING, Exposure.STANDING_ONLY)) {
            List<List<Vec3>> polygons = area.polygons().getOrDefault(exposure, List.of());

            addFill(polygons, exposure, emphasised ? 0.44 : 0.38);
            awareness.ifPresent(fill -> addFill(clipped(polygons, fill), exposure, 0.55));
        }
        List<DrawList.Segment> outline = new ArrayList<>(area.borders().size());
        for (GroundArea.Border border : area.borders()) {
            outline.add(
                    new DrawList.Segment(border.from().plus(LIFT), border.to().plus(LIFT)));
        }
        drawList.addLines(outline, lineStyle.withWidth(emphasised ? 1.5 : 1.2).withOpacity(0.9));
    }

    private List<List<Vec3>> clipped(List<List<Vec3>> polygons, AwarenessFill fill) {
        LineStyle front = status.areaColour.lineStyle().withWidth(2.5);
        List<List<Vec3>> inside = new ArrayList<>();
        for (List<Vec3> corners : polygons) {
            List<Vec3> kept = fill.clip(
                    corners,
                    cut -> drawList.addLine(cut.from().plus(LIFT), cut.to().plus(LIFT), front));
            if (kept.size() >= 3) {
                inside.add(kept);
            }
        }
        return inside;
    }

    private void addFill(List<List<Vec3>> polygons, Exposure exposure, double opacity) {
        boolean hatched = exposure == Exposure.STANDING_ONLY;
        int rank = status == SensorStatus.SEES ? 2 : status == SensorStatus.SUSPICIOUS ? 1 : 0;
        drawList.addFill(new DrawList.Fill(
                status.areaColour, opacity * (hatched ? 1.3 : 1), hatched, polygons, Optional.of(eye), rank));
    }

    /** Joins an area that lies away from its guard, as under a tower or a camera, to the eye by its two sides. */
    void drawLinesToEye(LineStyle lineStyle) {
        if (area.borders().stream().anyMatch(border -> border.from().distance(eye) < DETACHED)) {
            return;
        }
        List<Vec3> outline =
                area.borders().stream().map(GroundArea.Border::from).toList();

        double ahead = Degrees.yawOf(scan.view().frame().forward());
        Comparator<Vec3> leftToRight =
                Comparator.comparingDouble(point -> Degrees.deltaAngle(ahead, Degrees.yawOf(point.minus(eye))));
        Stream.of(outline.stream().min(leftToRight), outline.stream().max(leftToRight))
                .flatMap(Optional::stream)
                .forEach(side -> drawList.addLine(eye, side, lineStyle));
    }
}
