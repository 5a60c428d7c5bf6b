package dev.sightline.overlay;

import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.replay.Frame;
import dev.sightline.vision.Reason;
import dev.sightline.vision.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Draws every sensor: the selected ones in full detail, and the rest as a ground area and their lines of sight. */
final class VisionOverlay {
    /** Up to this many sensors, all are drawn in full while nothing is selected. */
    private static final int MAX_AUTO_DETAILED = 2;

    private static final int MAX_DETAILED = 8;
    private static final int MAX_OUTLINED_THROUGH_WALLS = 24;
    /**
     * Full evidence is drawn for this many of a sensor's targets, nearest first and those in its volume before the
     * rest. Any others get only a line of sight, if they are seen.
     */
    private static final int MAX_DETAILED_TARGETS = 8;

    /** The other sensors show their evidence about the selected targets for this many pairs, the gravest sensors' first. */
    private static final int MAX_PAIRS_OF_SELECTED_TARGETS = 100;

    private record Ranked(Verdict verdict, double distance) implements Comparable<Ranked> {
        @Override
        public int compareTo(Ranked other) {
            int byVolume = Boolean.compare(
                    verdict.reason() == Reason.OUTSIDE_VOLUME, other.verdict.reason() == Reason.OUTSIDE_VOLUME);
            return byVolume != 0 ? byVolume : Double.compare(distance, other.distance);
        }
    }

    private final DrawList drawList;
    private final Frame frame;
    private final Selection selection;
    private final DisplayNames names;
    private final Set<Integer> selected;
    private int pairsOfSelectedTargets;

    VisionOverlay(DrawList drawList, Frame frame, Selection selection, DisplayNames names) {
        this.names = names;
        this.drawList = drawList;
        this.frame = frame;
        this.selection = selection;
        selected = selection.subtreesIn(frame.level());
    }

    void draw(Function<Frame.SensorScan, GroundArea> areas) {
        List<Frame.SensorScan> scans = frame.scans().stream()
                .filter(scan -> selection.isVisible(frame.level(), scan.observer()))
                .toList();
        List<Frame.SensorScan> detailed =
                scans.stream().filter(this::isDetailed).limit(MAX_DETAILED).toList();
        Set<Frame.SensorScan> detailedSet = Collections.newSetFromMap(new IdentityHashMap<>());
        detailedSet.addAll(detailed);
        // The graver area goes first, and so hides the calmer one where they overlap.
        scans.stream()
                .sorted(Comparator.comparing((Frame.SensorScan scan) -> SensorStatus.of(scan))
                        .reversed())
                .forEachOrdered(scan -> {
                    GroundArea area = areas.apply(scan);
                    new GroundAreaGizmo(drawList, scan, area)
                            .draw(detailedSet.contains(scan), scans.size() <= MAX_OUTLINED_THROUGH_WALLS);
                    if (!detailedSet.contains(scan)) {
                        drawBrief(scan, area);
                    }
                });
        detailed.forEach(scan -> drawFull(scan, showsVolume(scan, areas.apply(scan))));
    }

    /** A rule's wires often span a whole level, so they wait for a selection where its ground area can speak for it. */
    private boolean showsVolume(Frame.SensorScan scan, GroundArea area) {
        return !selected.isEmpty()
                || selection.pair().isPresent()
                || area.patches().isEmpty()
                || scan.view().resolvedSensor().rule().isEmpty();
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

    /** A ground area says where a sensor looks, so an outline is drawn only in the place of one. */
    private void drawBrief(Frame.SensorScan scan, GroundArea area) {
        LineStyle faint = statusLineStyle(scan).withWidth(1).withOpacity(0.55);
        if (area.patches().isEmpty() || !drawList.shows(GizmoType.GROUND_AREA)) {
            SensorGizmo.of(drawList, scan.view()).drawOutline(faint);
        } else {
            new GroundAreaGizmo(drawList, scan, area).drawLinesToEye(faint);
        }
        for (Verdict verdict : scan.verdicts()) {
            if (selection.pair().isEmpty()
                    && selected.contains(verdict.target())
                    && verdict.reason() != Reason.OUTSIDE_VOLUME
                    && pairsOfSelectedTargets < MAX_PAIRS_OF_SELECTED_TARGETS) {
                pairsOfSelectedTargets++;
                gizmoOf(scan, verdict).drawFull(true);
            } else {
                gizmoOf(scan, verdict).drawBrief();
            }
        }
    }

    private void drawFull(Frame.SensorScan scan, boolean withVolume) {
        SensorGizmo volume = SensorGizmo.of(drawList, scan.view());
        if (withVolume) {
            volume.drawFull(statusLineStyle(scan)
                    .withWidth(SensorStatus.of(scan) == SensorStatus.SEES ? 1.6 : 1.2)
                    .xRay());
        }
        List<Verdict> verdicts = scan.verdicts().stream()
                .filter(verdict -> verdict.reason() != Reason.DISABLED
                        && selection
                                .pair()
                                .map(Selection.SensorTargetPair.of(verdict)::equals)
                                .orElse(true))
                .map(verdict -> new Ranked(
                        verdict, verdict.bounds().center().distance(scan.view().eye())))
                .sorted()
                .map(Ranked::verdict)
                .toList();

        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            VerdictGizmo gizmo = gizmoOf(scan, verdict);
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

    private VerdictGizmo gizmoOf(Frame.SensorScan scan, Verdict verdict) {
        return new VerdictGizmo(
                drawList, verdict, scan.lastSeen().contains(verdict.target()), names.name(verdict.target()));
    }

    private static LineStyle statusLineStyle(Frame.SensorScan scan) {
        SensorStatus status = SensorStatus.of(scan);
        return status == SensorStatus.SUSPICIOUS || status == SensorStatus.DISABLED
                ? status.volumeColour.lineStyle().withDashes()
                : status.volumeColour.lineStyle();
    }
}
