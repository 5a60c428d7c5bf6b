package dev.sightline.overlay;

import dev.sightline.analysis.audit.Audit;
import dev.sightline.analysis.audit.AuditOutcome;
import dev.sightline.analysis.audit.VerdictPair;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Verdict;
import dev.sightline.world.World;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Draws an audit: colours the floor where the game's sight check is wrong, and shows the game's verdict and the true
 * verdict for a target at one position.
 */
public final class AuditGizmo {
    private static final LegendEntry AGREES = new LegendEntry(GizmoColour.AUDIT_AGREES, 0.25, false, "Both see");
    private static final LegendEntry MISSED =
            new LegendEntry(GizmoColour.AUDIT_MISSED, 0.8, false, "Misses a visible target");
    private static final LegendEntry FALSELY_SEEN =
            new LegendEntry(GizmoColour.AUDIT_FALSE, 0.85, false, "Sees a hidden target");
    private static final LegendEntry MISSED_CROSSING =
            new LegendEntry(GizmoColour.AUDIT_SLIP, 0.9, true, "Crossed between looks");

    private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private AuditGizmo() {}

    /** Colours the floor, and returns the legend entries. */
    public static List<LegendEntry> draw(DrawList drawList, Audit audit, List<Audit.Sample> missedCrossings) {
        FillMerger merger = new FillMerger(audit.spacing());
        for (Audit.Sample sample : audit.samples()) {
            switch (sample.agreement()) {
                case BOTH_SEEN -> add(merger, AGREES, sample);
                case MISSED -> add(merger, MISSED, sample);
                case FALSELY_SEEN -> add(merger, FALSELY_SEEN, sample);
                case BOTH_HIDDEN -> {}
            }
        }
        missedCrossings.forEach(sample -> add(merger, MISSED_CROSSING, sample));
        List<LegendEntry> legend = missedCrossings.isEmpty()
                ? List.of(AGREES, MISSED, FALSELY_SEEN)
                : List.of(AGREES, MISSED, FALSELY_SEEN, MISSED_CROSSING);
        merger.draw(drawList, legend);
        return legend;
    }

    /** Outlines the missed samples with a line that shows through walls, since they mostly lie behind one. */
    public static void outlineMisses(DrawList drawList, Audit audit) {
        List<Audit.Sample> misses = audit.samples().stream()
                .filter(sample -> sample.agreement() == AuditOutcome.MISSED)
                .toList();
        Set<List<Integer>> missed =
                misses.stream().map(sample -> List.of(sample.i(), sample.j())).collect(Collectors.toSet());
        LineStyle lineStyle =
                GizmoColour.AUDIT_MISSED.lineStyle().withWidth(1.2).xRay();
        double half = audit.spacing() / 2;
        for (Audit.Sample sample : misses) {
            for (int[] side : SIDES) {
                if (!missed.contains(List.of(sample.i() + side[0], sample.j() + side[1]))) {
                    Vec3 middle = sample.floor().point().plus(side[0] * half, 0.03, side[1] * half);
                    drawList.addLine(
                            middle.plus(side[1] * half, 0, side[0] * half),
                            middle.plus(-side[1] * half, 0, -side[0] * half),
                            lineStyle);
                }
            }
        }
    }

    private static void add(FillMerger merger, LegendEntry entry, Audit.Sample sample) {
        Vec3 normal = sample.floor().normal();
        merger.add(entry, sample.floor().point(), normal.withY(0).times(-1 / normal.y()));
    }

    /** Draws the target's outline, all of the game's rays, and the true line of sight if there is one. */
    public static void draw(DrawList drawList, VerdictPair verdicts) {
        int entity = TargetProxy.rootOf(
                verdicts.game().view().world().level(), verdicts.game().target());
        World world = verdicts.game().view().world();
        world.subtreeBodies(entity)
                .forEach(body -> Wireframes.drawShape(
                        drawList,
                        body.shape(),
                        GizmoColour.PROBED.lineStyle().withWidth(2).xRay()));
        new VerdictGizmo(drawList, verdicts.game()).drawFull(false);
        new VerdictGizmo(drawList, verdicts.truth()).drawBrief();
        Aabb bounds = world.subtreeBounds(entity);
        drawList.addLabel(
                bounds.center().withY(bounds.maxY()),
                "game: " + verdictText(verdicts.game()) + " · truth: " + verdictText(verdicts.truth()),
                verdicts.agreement().isWrong() ? ColourRole.SEES : ColourRole.SELECTED,
                11);
    }

    private static String verdictText(Verdict verdict) {
        return verdict.seen() ? "seen" : "hidden";
    }
}
