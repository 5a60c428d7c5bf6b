package dev.sightline.engine;

import dev.sightline.analysis.problems.Problem;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GridDebugData;
import dev.sightline.replay.Frame;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;

/**
 * Everything that the window draws for one request. Immutable.
 *
 * @param events those of every tick played so far, which may reach past the frame's
 * @param isFinal false while finer ground areas or the problems are still to come
 */
public record EngineSnapshot(
        SnapshotRequest request,
        Frame frame,
        Optional<GridDebugData> grid,
        DrawList drawList,
        TimelineData timeline,
        List<SimulationEvent> events,
        List<Problem> problems,
        Cost cost,
        boolean isFinal) {

    /** What a tick of the simulation takes, on average over the latest ones played. */
    public record Cost(double rays, double milliseconds) {}

    public Level level() {
        return frame.level();
    }

    public World world() {
        return frame.world();
    }
}
