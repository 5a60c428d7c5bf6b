package dev.sightline.overlay;

import dev.sightline.geometry.PolygonClipper;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Segment;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Awareness;
import dev.sightline.sim.AwarenessMeter;
import dev.sightline.sim.BrainState;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * How far a guard's awareness has spread from its eye toward its target. It arrives as the guard becomes alert.
 *
 * @param target where the target is, or where it was last seen
 * @param fraction the fullest meter's value, as a fraction of the value that makes the guard alert
 */
record AwarenessFill(Vec3 eye, Vec3 target, double fraction) {
    static Optional<AwarenessFill> of(Frame.SensorScan scan) {
        return scan.brainState()
                .flatMap(BrainState::highestMeter)
                .filter(meter -> meter.value() > 0)
                .map(meter -> new AwarenessFill(
                        RuleRegion.viewpointOf(scan.view()),
                        positionOf(meter, scan.view().world()),
                        Math.min(
                                1,
                                meter.value()
                                        / scan.awarenessSettings().orElseThrow().get(Awareness.ALERT_AT))));
    }

    private static Vec3 positionOf(AwarenessMeter meter, World world) {
        return meter.lastKnown()
                .filter(position -> !meter.inSight())
                .orElseGet(() -> world.pose(meter.target()).position());
    }

    /** The fill's radius around the eye, in XZ. */
    double radius() {
        return fraction * eye.distanceXZ(target);
    }

    /**
     * Clips a convex polygon to the fill's circle. A ground area's polygons are narrow, so the arc across one is
     * taken to be straight. That cut goes to {@code front}.
     */
    List<Vec3> clip(List<Vec3> corners, Consumer<Segment> front) {
        double radius = radius();
        List<Vec3> kept = PolygonClipper.inside(corners, corner -> eye.distanceXZ(corner) - radius);
        List<Vec3> crossings =
                kept.stream().filter(corner -> !corners.contains(corner)).toList();
        if (crossings.size() == 2) {
            front.accept(new Segment(crossings.get(0), crossings.get(1)));
        }
        return kept;
    }
}
