package dev.sightline.overlay;

import dev.sightline.analysis.noisearea.NoiseArea;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingExplanation;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.hearing.Noise;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.replay.Frame;
import dev.sightline.replay.SoundFrame.NoiseScan;
import dev.sightline.scene.Entity;
import dev.sightline.sim.Stone;
import dev.sightline.world.Level;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Draws noises: where they are made, how far they carry, who hears them and by which way, and stones in flight. */
public final class NoiseOverlay {
    private static final Vec3 LIFT = new Vec3(0, 0.04, 0);
    /** At most this many verdicts are drawn with their evidence, and half as many with their sentence. */
    private static final int MAX_DETAILED = 6;

    private static final int MAX_FOOTSTEP_RINGS = 8;
    /** A noise that is further from an ear than this many times its radius is plainly not heard, and gets no line. */
    private static final double MAX_DRAWN_RADII = 2;

    private final DrawList drawList;
    private final Frame frame;
    private final Selection selection;
    private final DisplayNames names;
    private final Level level;
    private final Set<Integer> selected;

    NoiseOverlay(DrawList drawList, Frame frame, Selection selection, DisplayNames names) {
        this.drawList = drawList;
        this.frame = frame;
        this.selection = selection;
        this.names = names;
        level = frame.level();
        selected = selection.subtreesIn(level);
    }

    public static void drawArea(DrawList drawList, NoiseArea area) {
        drawList.addFill(new DrawList.Fill(GizmoColour.NOISE_AREA, 0.2, false, area.patches()));
        LineStyle lineStyle = GizmoColour.NOISE_AREA.lineStyle().xRay();
        area.outline().forEach(segment -> drawList.addPolyline(LIFT.addToEach(segment), lineStyle));
    }

    void draw() {
        if (!drawList.shows(GizmoType.NOISE)) {
            return;
        }
        level.activeWith(Entity.NOISES)
                .filter(entity -> frame.world().isPresent(entity) && selection.isVisible(level, entity))
                .forEach(this::drawSource);
        frame.state().sounds().stones().forEach(this::drawStone);
        List<NoiseScan> scans = frame.sounds().noises().stream()
                .filter(scan -> selection.isVisible(level, scan.noise().source()))
                .toList();
        scans.stream().filter(scan -> !scan.isPreview()).forEach(this::drawSounding);

        record Pair(NoiseScan scan, HearingVerdict verdict) {}
        List<Pair> detailed = scans.stream()
                .flatMap(scan -> scan.verdicts().stream()
                        .filter(verdict -> isDetailed(scan, verdict))
                        .map(verdict -> new Pair(scan, verdict)))
                .sorted(Comparator.comparing((Pair pair) -> pair.scan().isPreview())
                        .thenComparingDouble(pair -> pair.verdict().distance()))
                .limit(MAX_DETAILED)
                .toList();
        for (int i = 0; i < detailed.size(); i++) {
            drawEvidence(detailed.get(i).verdict(), detailed.get(i).scan().isPreview(), i < MAX_DETAILED / 2);
        }
    }

    /** A selected guard shows only what is sounding, so that its lines of sight stay clear. */
    private boolean isDetailed(NoiseScan scan, HearingVerdict verdict) {
        boolean hasSource = selected.contains(scan.noise().source());
        boolean hasListener = selected.contains(verdict.listener());
        boolean isNear = verdict.distance() <= MAX_DRAWN_RADII * verdict.radius();
        boolean isOneOff = !scan.isPreview() && scan.noise().kind() != Noise.Kind.FOOTSTEPS;
        return selection.isVisible(level, verdict.listener())
                && ((hasSource && hasListener)
                        || (isNear && (hasSource || (hasListener && !scan.isPreview())))
                        || (isOneOff && selected.isEmpty() && verdict.reason() != HearingVerdict.Reason.TOO_FAR));
    }

    /** Rings spread from a source, which may have no collider to see or to click. */
    private void drawSource(int entity) {
        Vec3 middle = frame.world().middleOf(entity);
        LineStyle lineStyle = GizmoColour.NOISE_AREA.lineStyle().xRay();
        drawList.addMarker(new DrawList.Marker(middle, GizmoColour.NOISE_AREA, Symbol.DOT, 7, entity));
        drawList.addPickable(entity, rings -> {
            rings.addPolyline(Wireframes.circle(middle.plus(LIFT), 0.25), lineStyle);
            rings.addPolyline(Wireframes.circle(middle.plus(LIFT), 0.45), lineStyle.withOpacity(0.6));
        });
    }

    private void drawStone(Stone stone) {
        List<Vec3> flown = stone.flownBy(frame.tick());
        drawList.addPolyline(
                flown, GizmoColour.STONE.lineStyle().withOpacity(0.7).xRay());
        drawList.addMarker(flown.get(flown.size() - 1), GizmoColour.STONE, Symbol.DOT, 6);
    }

    private void drawSounding(NoiseScan scan) {
        if (scan.noise().kind() == Noise.Kind.STONE) {
            drawList.addMarker(scan.noise().position(), GizmoColour.STONE, Symbol.DOT, 6);
        }
        Noise noise = scan.noise();
        // A selected walker has an area instead.
        if (noise.kind() == Noise.Kind.FOOTSTEPS
                && frame.state().sounds().footsteps().size() <= MAX_FOOTSTEP_RINGS
                && !scan.verdicts().isEmpty()
                && !selected.contains(noise.source())) {
            drawList.addPolyline(
                    Wireframes.circle(noise.position(), noise.radius()),
                    GizmoColour.NOISE_AREA
                            .lineStyle()
                            .withWidth(1)
                            .withOpacity(0.7)
                            .xRay());
        }
        scan.verdicts().stream()
                .filter(verdict -> verdict.heard() && selection.isVisible(level, verdict.listener()))
                .forEach(verdict -> drawHeard(
                        verdict,
                        GizmoColour.NOISE_HEARD.lineStyle().withWidth(2).xRay()));
    }

    private void drawHeard(HearingVerdict verdict, LineStyle lineStyle) {
        Optional<List<Vec3>> walk = verdict.walk().map(found -> LIFT.addToEach(found.points()));
        walk.ifPresent(points -> drawList.addPolyline(points, lineStyle));
        drawList.addArrow(
                walk.map(points -> points.get(points.size() - 1))
                        .orElse(verdict.noise().position()),
                verdict.ear(),
                lineStyle);
    }

    /** The straight line is solid as far as the noise carries along it, and has a cross at each wall. */
    private void drawEvidence(HearingVerdict verdict, boolean isPreview, boolean withSentence) {
        Vec3 from = verdict.noise().position();
        LineStyle unheard = GizmoColour.NOISE_UNHEARD.lineStyle().xRay();
        if (verdict.reason() != HearingVerdict.Reason.HEARD) {
            double firstWall = verdict.walls().isEmpty()
                    ? 0
                    : verdict.walls().get(0).point().distance(from);
            Vec3 end = from.lerp(
                    verdict.ear(), Math.max(firstWall, verdict.muffledRadius()) / Math.max(1e-9, verdict.distance()));
            drawList.addLine(from, end, unheard);
            drawList.addLine(
                    end, verdict.ear(), unheard.withWidth(1).withOpacity(0.6).withDashes());
        }
        if (verdict.heard() && isPreview) {
            drawHeard(verdict, GizmoColour.NOISE_HEARD.lineStyle().withDashes().xRay());
        }
        verdict.walls().forEach(wall -> drawList.addMarker(wall.point(), GizmoColour.NOISE_UNHEARD, Symbol.CROSS, 7));
        if (withSentence) {
            drawList.addLabel(
                    from.lerp(verdict.ear(), 0.55),
                    new HearingExplanation(verdict, names::name).brief(isPreview),
                    verdict.heard() ? ColourRole.SUSPICIOUS : ColourRole.NEUTRAL,
                    4);
        }
    }
}
