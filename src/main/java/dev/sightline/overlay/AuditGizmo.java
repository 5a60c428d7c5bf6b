package dev.sightline.overlay;

import dev.sightline.analysis.audit.Agreement;
import dev.sightline.analysis.audit.Audit;
import dev.sightline.analysis.audit.Ghost;
import dev.sightline.analysis.bulk.Figure;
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
    private static final Key AGREES = new Key(Ink.AUDIT_AGREES, 0.25, false, "Both see");
    private static final Key MISSED = new Key(Ink.AUDIT_MISSED, 0.8, false, "Misses a visible target");
    private static final Key FALSELY_SEEN = new Key(Ink.AUDIT_FALSE, 0.85, false, "Sees a hidden target");
    private static final Key SLIP = new Key(Ink.AUDIT_SLIP, 0.9, true, "Crossed between looks");

    private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private AuditGizmo() {}

    /** Colours the floor, and returns the legend entries. */
    public static List<Key> draw(Sketch sketch, Audit audit, List<Audit.Place> slips) {
        Tiling tiling = new Tiling(audit.spacing());
        for (Audit.Place place : audit.places()) {
            switch (place.agreement()) {
                case BOTH_SEEN -> add(tiling, AGREES, place);
                case MISSED -> add(tiling, MISSED, place);
                case FALSELY_SEEN -> add(tiling, FALSELY_SEEN, place);
                case BOTH_HIDDEN -> {}
            }
        }
        slips.forEach(place -> add(tiling, SLIP, place));
        List<Key> keys =
                slips.isEmpty() ? List.of(AGREES, MISSED, FALSELY_SEEN) : List.of(AGREES, MISSED, FALSELY_SEEN, SLIP);
        tiling.draw(sketch, keys);
        return keys;
    }

    /** Outlines the missed samples with a line that shows through walls, since they mostly lie behind one. */
    public static void outlineMisses(Sketch sketch, Audit audit) {
        List<Audit.Place> misses = audit.places().stream()
                .filter(place -> place.agreement() == Agreement.MISSED)
                .toList();
        Set<List<Integer>> missed =
                misses.stream().map(place -> List.of(place.i(), place.j())).collect(Collectors.toSet());
        Pen pen = Ink.AUDIT_MISSED.pen().wide(1.2).xRay();
        double half = audit.spacing() / 2;
        for (Audit.Place place : misses) {
            for (int[] side : SIDES) {
                if (!missed.contains(List.of(place.i() + side[0], place.j() + side[1]))) {
                    Vec3 middle = place.floor().point().plus(side[0] * half, 0.03, side[1] * half);
                    sketch.line(
                            middle.plus(side[1] * half, 0, side[0] * half),
                            middle.plus(-side[1] * half, 0, -side[0] * half),
                            pen);
                }
            }
        }
    }

    private static void add(Tiling tiling, Key key, Audit.Place place) {
        Vec3 normal = place.floor().normal();
        tiling.add(key, place.floor().point(), normal.withY(0).times(-1 / normal.y()));
    }

    /** Draws the target's outline, all of the game's rays, and the true line of sight if there is one. */
    public static void draw(Sketch sketch, Ghost ghost) {
        int entity = Figure.wholeOf(
                ghost.game().viewpoint().world().level(), ghost.game().target());
        World world = ghost.game().viewpoint().world();
        world.familyBodies(entity)
                .forEach(body -> Wires.shape(
                        sketch, body.shape(), Ink.PROBED.pen().wide(2).xRay()));
        new VerdictGizmo(sketch, ghost.game()).full(false);
        new VerdictGizmo(sketch, ghost.truth()).brief();
        Aabb bounds = world.familyBounds(entity);
        sketch.note(
                bounds.center().withY(bounds.maxY()),
                "game: " + word(ghost.game()) + " · truth: " + word(ghost.truth()),
                ghost.agreement().isWrong() ? Tone.SEES : Tone.SELECTED,
                11);
    }

    private static String word(Verdict verdict) {
        return verdict.seen() ? "seen" : "hidden";
    }
}
