package dev.sightline.sim;

import dev.sightline.geometry.Pose;
import dev.sightline.scene.Agent;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the world for a state by posing the level's agents. It caches the latest world, which is used by one tick's
 * scans and then by the next tick's movement.
 */
final class WorldPoser {
    private final List<ResolvedAgent> agents;
    private final World authored;
    private final Level level;
    private final double tickRate;

    /** The indices of the agents, each after those of its ancestors. */
    private final int[] parentsFirst;

    /** Indexed by entity; null for one that keeps its authored pose. */
    private final @Nullable Pose[] poses;

    private final BitSet crouching = new BitSet();
    private World world;
    private int tick;
    private List<AgentState> posedStates;

    WorldPoser(World authored, List<ResolvedAgent> agents) {
        this.agents = agents;
        this.authored = authored;
        level = authored.level();
        parentsFirst = IntStream.range(0, agents.size())
                .boxed()
                .sorted(Comparator.comparingInt(
                        i -> level.hierarchy().depthOf(agents.get(i).entity())))
                .mapToInt(i -> i)
                .toArray();
        tickRate = level.scene().get(Scene.TICK_RATE);
        poses = new Pose[level.size()];
        world = authored;
        tick = -1;
        posedStates = List.of();
    }

    World authored() {
        return authored;
    }

    World worldOf(SimulationState state) {
        if (tick != state.tick() || !posedStates.equals(state.agents())) {
            for (int i : parentsFirst) {
                ResolvedAgent agent = agents.get(i);
                AgentState agentState = state.agents().get(i);
                crouching.set(agent.entity(), agentState.crouching());
                if (tick <= 0
                        || state.tick() == 0
                        || (agent.isLogged() ? logMovesBetween(agent, tick, state.tick()) : agent.hasMovingParent())
                        || !agentState.hasSamePoseAs(posedStates.get(i))) {
                    Pose carried = agentState.riding() ? carriedPose(agent.entity()) : agent.authored();
                    poses[agent.entity()] = agent.pose(agentState, state.tick() / tickRate, carried)
                            .orElse(null);
                }
            }
            tick = state.tick();
            posedStates = state.agents();
            world = world.atTick(tick, entity -> poses[entity], crouching::get);
        }
        return world;
    }

    /** A recording can hold thousands of things that moved only for a moment, such as bullets. */
    private boolean logMovesBetween(ResolvedAgent agent, int oneTick, int otherTick) {
        List<GameLogEntry> log = agent.settings().get(Agent.LOG);
        return Math.max(oneTick, otherTick) / tickRate >= GameLogPlayback.timeAt(log, 0)
                && Math.min(oneTick, otherTick) / tickRate <= GameLogPlayback.timeAt(log, log.size() - 1);
    }

    /** The pose that an entity gets from its ancestors, which have been posed already. */
    private Pose carriedPose(int entity) {
        int parent = level.hierarchy().parentOf(entity);
        if (parent < 0 || !level.isAgentDriven(parent)) {
            return level.pose(entity);
        }
        Pose parentPose = poses[parent];
        return Level.childPose(parentPose != null ? parentPose : carriedPose(parent), level.entity(entity));
    }
}
