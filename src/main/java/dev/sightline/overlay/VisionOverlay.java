package dev.sightline.overlay;

import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.analysis.groundarea.GroundArea.Exposure;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.vision.Reason;
import dev.sightline.vision.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Draws every sensor: the selected ones in full detail, and the rest as an outline and a ground area. */
final class VisionOverlay {
    /** Up to this many sensors, all are drawn in full while nothing is selected. */
    private static final int MAX_AUTO_DETAILED = 4;
    /**
     * Full evidence is drawn for this many of a sensor's targets, nearest first and those in its volume before the
     * rest. Any others get only a line of sight, if they are seen.
     */
    private static final int MAX_DETAILED_TARGETS = 8;

    private final DrawList drawList;
    private final Frame frame;
    private final Selection selection;
    private final Set<Integer> selected;

    VisionOverlay(DrawList drawList, Frame frame, Selection selection) {
        this.drawList = drawList;
        this.frame = frame;
        this.selection = selection;
        selected = selection.subtreesIn(frame.level());
    }

    void draw(Function<Frame.SensorScan, GroundArea> areas) {
        List<Frame.SensorScan> scans = frame.scans().stream()
                .filter(scan -> selection.isVisible(frame.level(), scan.observer()))
                .toList();
        List<Frame.SensorScan> detailed = scans.stream()
                .filter(this::isDetailed)
                .limit(2 * MAX_AUTO_DETAILED)
                .toList();
        Set<Frame.SensorScan> detailedSet = Collections.newSetFromMap(new IdentityHashMap<>());
        detailedSet.addAll(detailed);
        for (Frame.SensorScan scan : scans) {
            if (!detailedSet.contains(scan)) {
                drawGroundArea(scan, areas.apply(scan), false);
                drawBrief(scan);
            }
        }
        detailed.forEach(scan -> drawGroundArea(scan, areas.apply(scan), true));
        detailed.forEach(this::drawFull);
    }

    private boolean isDetailed(Frame.SensorScan scan) {
        if (selection.pair().isPresent()) {
            Selection.SensorTargetPair pair = selection.pair().get();
            return pair.observer().equals(frame.level().id(scan.observer()))
                    && pair.sensor().equals(scan.view().sensor().id());
        }
        return selected.contains(scan.observer())
                || (selected.isEmpty() && frame.scans().size() <= MAX_AUTO_DETAILED);
    }

    private void drawGroundArea(Frame.SensorScan scan, GroundArea area, boolean emphasised) {
        GizmoColour gizmoColour = SensorStatus.of(scan).areaColour;
        for (Exposure exposure : List.of(Exposure.EVEN_CROUCHING, Exposure.STANDING_ONLY)) {
            boolean hatched = exposure == Exposure.STANDING_ONLY;
            List<List<Vec3>> polygons = area.patches().stream()
                    .filter(patch -> patch.exposure() == exposure)
                    .map(GroundArea.Patch::corners)
                    .toList();
            drawList.addFill(new DrawList.Fill(
                    gizmoColour, (emphasised ? 0.36 : 0.22) * (hatched ? 1.6 : 1), hatched, polygons));
        }
        LineStyle lineStyle =
                gizmoColour.lineStyle().withWidth(emphasised ? 1.5 : 1).withOpacity(emphasised ? 0.95 : 0.6);
        area.borders()
                .forEach(border -> drawList.addLine(
                        border.from().plus(0, 0.03, 0), border.to().plus(0, 0.03, 0), lineStyle));
    }

    private void drawBrief(Frame.SensorScan scan) {
        SensorGizmo.of(drawList, scan.view())
                .drawOutline(statusLineStyle(scan).withWidth(1).withOpacity(0.35));
        for (Verdict verdict : scan.verdicts()) {
            if (selection.pair().isEmpty()
                    && selected.contains(verdict.target())
                    && verdict.reason() != Reason.OUTSIDE_VOLUME) {
                new VerdictGizmo(drawList, verdict).drawFull(true);
            } else {
                new VerdictGizmo(drawList, verdict).drawBrief();
            }
        }
    }

    private void drawFull(Frame.SensorScan scan) {
        SensorGizmo volume = SensorGizmo.of(drawList, scan.view());
        volume.drawFull(statusLineStyle(scan)
                .withWidth(SensorStatus.of(scan) == SensorStatus.SEES ? 2.2 : 1.5)
                .xRay());
        List<Verdict> verdicts = scan.verdicts().stream()
                .filter(verdict -> verdict.reason() != Reason.DISABLED
                        && selection
                                .pair()
                                .map(Selection.SensorTargetPair.of(verdict)::equals)
                                .orElse(true))
                .sorted(Comparator.comparing((Verdict verdict) -> verdict.reason() == Reason.OUTSIDE_VOLUME)
                        .thenComparingDouble(verdict ->
                                verdict.bounds().center().distance(scan.view().eye())))
                .toList();
        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            VerdictGizmo gizmo = new VerdictGizmo(drawList, verdict);
            if (i >= MAX_DETAILED_TARGETS) {
                gizmo.drawBrief();
                continue;
            }
            boolean near = verdict.bounds().center().distance(scan.view().eye()) < 2 * volume.size();
            gizmo.drawFull(verdict.reason() != Reason.OUTSIDE_VOLUME
                    || (i == 0 && near)
                    || selection.pair().isPresent());
            if (selection.pair().isPresent() || (verdicts.size() == 1 && !verdict.seen())) {
                gizmo.highlightBlockers();
            }
        }
    }

    private static LineStyle statusLineStyle(Frame.SensorScan scan) {
        SensorStatus status = SensorStatus.of(scan);
        return status == SensorStatus.SUSPICIOUS || status == SensorStatus.DISABLED
                ? status.volumeColour.lineStyle().withDashes()
                : status.volumeColour.lineStyle();
    }
}
