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
import java.util.Set;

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

    /** The same snapshot with these entities' bodies hidden. Their gizmos stay, because those are drawn already. */
    public EngineSnapshot withHidden(Set<String> ids) {
        SnapshotRequest hiding = new SnapshotRequest(
                request.source(),
                request.meshes(),
                request.scene(),
                request.time(),
                request.selection().withHidden(ids),
                request.gizmos(),
                request.path());
        return new EngineSnapshot(hiding, frame, grid, drawList, timeline, events, problems, cost, isFinal);
    }

    public Level level() {
        return frame.level();
    }

    public World world() {
        return frame.world();
    }
}
