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
final class Placer {
    private final List<Walker> walkers;
    private final double tickRate;

    /** Indexed by entity; null for one that keeps its authored pose. */
    private final @Nullable Pose[] poses;

    private World world;
    private int tick;
    private List<AgentState> placed;

    Placer(Level level, List<Walker> walkers) {
        this.walkers = walkers;
        tickRate = level.scene().get(Scene.TICK_RATE);
        poses = new Pose[level.size()];
        world = new World(level);
        tick = -1;
        placed = List.of();
    }

    World worldOf(State state) {
        if (tick != state.tick() || !placed.equals(state.agents())) {
            for (int i = 0; i < walkers.size(); i++) {
                Walker walker = walkers.get(i);
                AgentState now = state.agents().get(i);
                if (tick <= 0 || state.tick() == 0 || walker.isLogged() || !now.standsLike(placed.get(i))) {
                    poses[walker.entity()] =
                            walker.pose(now, state.tick() / tickRate).orElse(null);
                }
            }
            tick = state.tick();
            placed = state.agents();
            world = world.on(tick, entity -> poses[entity]);
        }
        return world;
    }
}
