package dev.sightline.sim;

import dev.sightline.geometry.Pose;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds the world for a state by posing the level's agents. It caches the latest world, which is used by one tick's
 * scans and then by the next tick's movement.
 */
final class WorldPoser {
    private final List<ResolvedAgent> agents;
    private final double tickRate;

    /** Indexed by entity; null for one that keeps its authored pose. */
    private final @Nullable Pose[] poses;

    private World world;
    private int tick;
    private List<AgentState> posedStates;

    WorldPoser(Level level, List<ResolvedAgent> agents) {
        this.agents = agents;
        tickRate = level.scene().get(Scene.TICK_RATE);
        poses = new Pose[level.size()];
        world = new World(level);
        tick = -1;
        posedStates = List.of();
    }

    World worldOf(SimulationState state) {
        if (tick != state.tick() || !posedStates.equals(state.agents())) {
            for (int i = 0; i < agents.size(); i++) {
                ResolvedAgent agent = agents.get(i);
                AgentState agentState = state.agents().get(i);
                if (tick <= 0
                        || state.tick() == 0
                        || agent.isLogged()
                        || !agentState.hasSamePoseAs(posedStates.get(i))) {
                    poses[agent.entity()] =
                            agent.pose(agentState, state.tick() / tickRate).orElse(null);
                }
            }
            tick = state.tick();
            posedStates = state.agents();
            world = world.atTick(tick, entity -> poses[entity]);
        }
        return world;
    }
}
