package dev.sightline.overlay;

import dev.sightline.analysis.GroundArea;
import dev.sightline.analysis.GroundArea.Exposure;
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
    private static final int FEW = 4;
    /**
     * Full evidence is drawn for this many of a sensor's targets, nearest first and those in its volume before the
     * rest. Any others get only a line of sight, if they are seen.
     */
    private static final int MOST_TARGETS = 8;

    private final Sketch sketch;
    private final Frame frame;
    private final Focus focus;
    private final Set<Integer> selected;

    VisionOverlay(Sketch sketch, Frame frame, Focus focus) {
        this.sketch = sketch;
        this.frame = frame;
        this.focus = focus;
        selected = focus.familiesIn(frame.level());
    }

    void draw(Function<Frame.Look, GroundArea> areas) {
        List<Frame.Look> looks = frame.looks().stream()
                .filter(look -> focus.shows(frame.level(), look.observer()))
                .toList();
        List<Frame.Look> detailed =
                looks.stream().filter(this::isAttendedTo).limit(2 * FEW).toList();
        Set<Frame.Look> inFull = Collections.newSetFromMap(new IdentityHashMap<>());
        inFull.addAll(detailed);
        for (Frame.Look look : looks) {
            if (!inFull.contains(look)) {
                area(look, areas.apply(look), false);
                drawBriefly(look);
            }
        }
        detailed.forEach(look -> area(look, areas.apply(look), true));
        detailed.forEach(this::drawInFull);
    }

    private boolean isAttendedTo(Frame.Look look) {
        if (focus.pair().isPresent()) {
            Focus.Pair pair = focus.pair().get();
            return pair.observer().equals(frame.level().id(look.observer()))
                    && pair.sensor().equals(look.view().sensor().id());
        }
        return selected.contains(look.observer())
                || (selected.isEmpty() && frame.looks().size() <= FEW);
    }

    private void area(Frame.Look look, GroundArea area, boolean strong) {
        Ink ink = Mood.of(look).area;
        for (Exposure exposure : List.of(Exposure.EVEN_CROUCHING, Exposure.STANDING_ONLY)) {
            boolean hatched = exposure == Exposure.STANDING_ONLY;
            List<List<Vec3>> polygons = area.patches().stream()
                    .filter(patch -> patch.exposure() == exposure)
                    .map(GroundArea.Patch::corners)
                    .toList();
            sketch.wash(new Sketch.Wash(ink, (strong ? 0.36 : 0.22) * (hatched ? 1.6 : 1), hatched, polygons));
        }
        Pen pen = ink.pen().wide(strong ? 1.5 : 1).faded(strong ? 0.95 : 0.6);
        area.borders()
                .forEach(border ->
                        sketch.line(border.from().plus(0, 0.03, 0), border.to().plus(0, 0.03, 0), pen));
    }

    private void drawBriefly(Frame.Look look) {
        new VolumeGizmo(sketch, look.view()).outline(moodPen(look).wide(1).faded(0.35));
        for (Verdict verdict : look.verdicts()) {
            if (focus.pair().isEmpty()
                    && selected.contains(verdict.target())
                    && verdict.reason() != Reason.OUTSIDE_VOLUME) {
                new VerdictGizmo(sketch, verdict).full(true);
            } else {
                new VerdictGizmo(sketch, verdict).brief();
            }
        }
    }

    private void drawInFull(Frame.Look look) {
        VolumeGizmo volume = new VolumeGizmo(sketch, look.view());
        volume.wireframe(
                moodPen(look).wide(Mood.of(look) == Mood.SEES ? 2.2 : 1.5).xRay());
        volume.overlapBox();
        volume.construction();
        List<Verdict> verdicts = look.verdicts().stream()
                .filter(verdict -> verdict.reason() != Reason.DISABLED
                        && focus.pair().map(Focus.Pair.of(verdict)::equals).orElse(true))
                .sorted(Comparator.comparing((Verdict verdict) -> verdict.reason() == Reason.OUTSIDE_VOLUME)
                        .thenComparingDouble(verdict ->
                                verdict.bounds().center().distance(look.view().eye())))
                .toList();
        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            VerdictGizmo gizmo = new VerdictGizmo(sketch, verdict);
            if (i >= MOST_TARGETS) {
                gizmo.brief();
                continue;
            }
            boolean near = verdict.bounds().center().distance(look.view().eye())
                    < 2 * look.view().volume().distance();
            gizmo.full(verdict.reason() != Reason.OUTSIDE_VOLUME
                    || (i == 0 && near)
                    || focus.pair().isPresent());
            if (focus.pair().isPresent() || (verdicts.size() == 1 && !verdict.seen())) {
                gizmo.highlightBlockers();
            }
        }
    }

    private static Pen moodPen(Frame.Look look) {
        Mood mood = Mood.of(look);
        return mood == Mood.SUSPICIOUS || mood == Mood.DISABLED
                ? mood.volume.pen().dashes()
                : mood.volume.pen();
    }
}
