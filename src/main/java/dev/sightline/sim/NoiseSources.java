package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.Noise;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the noises that a level makes on a tick: footsteps, scheduled noises and thrown stones. */
final class NoiseSources {
    /** A pace is rounded to the inverse of this, so that a walk at the agent's own speed has exactly its radius. */
    private static final double PACE_STEPS = 1e6;

    private record Scheduled(int entity, double radius) {}

    private record Throw(ResolvedAgent agent, double yaw) {}

    private final List<ResolvedAgent> agents;
    private final int[] audibleAgents;
    private final Map<Long, List<Scheduled>> scheduledByTick = new HashMap<>();
    private final Map<Long, List<Throw>> throwsByTick = new HashMap<>();

    NoiseSources(Level level, List<ResolvedAgent> agents) {
        this.agents = agents;
        audibleAgents = IntStream.range(0, agents.size())
                .filter(i -> agents.get(i).settings().get(Agent.FOOTSTEPS) > 0)
                .toArray();
        level.activeWith(Entity.NOISES)
                .forEach(entity -> level.entity(entity)
                        .get(Entity.NOISES)
                        .forEach(noise -> scheduledByTick
                                .computeIfAbsent(noise.get(ScheduledNoise.TICK), first -> new ArrayList<>())
                                .add(new Scheduled(entity, noise.get(ScheduledNoise.RADIUS)))));
        for (ResolvedAgent agent : agents) {
            for (RecordedInput input : agent.settings().get(Agent.RECORDING)) {
                if (input.has(RecordedInput.THROW) && !agent.isLogged()) {
                    throwsByTick
                            .computeIfAbsent(input.get(RecordedInput.TICK), first -> new ArrayList<>())
                            .add(new Throw(agent, input.get(RecordedInput.THROW)));
                }
            }
        }
    }

    boolean isEmpty() {
        return audibleAgents.length == 0 && scheduledByTick.isEmpty() && throwsByTick.isEmpty();
    }

    /**
     * The footsteps of the agents that moved on this tick. Being carried is silent, and a fall or a push makes no agent
     * louder than the pace that it meant to keep.
     *
     * @param intendedPace for an agent's index, what its speed was multiplied by
     */
    List<Noise> footsteps(
            List<AgentState> states, IntToDoubleFunction intendedPace, World world, TickContext tickContext) {
        List<Noise> noises = new ArrayList<>(audibleAgents.length);
        for (int i : audibleAgents) {
            ResolvedAgent agent = agents.get(i);
            Vec3 from = tickContext.previousWorld().pose(agent.entity()).position();
            Vec3 to = world.pose(agent.entity()).position();
            // Crouching lowers a position that is above the feet, which is no step.
            boolean hasStepped = from.distanceXZ(to) > 0 || states.get(i).isOnLink();
            if (hasStepped && !states.get(i).riding() && world.isPresent(agent.entity())) {
                double pace = agent.canWalk() ? from.distance(to) * tickContext.tickRate() / agent.speed() : 1;
                pace = Math.rint(PACE_STEPS * (agent.isLogged() ? pace : Math.min(pace, intendedPace.applyAsDouble(i))))
                        / PACE_STEPS;
                if (pace > 0) {
                    noises.add(new Noise(
                            agent.entity(),
                            Noise.Kind.FOOTSTEPS,
                            world.middleOf(agent.entity()),
                            pace * agent.settings().get(Agent.FOOTSTEPS)));
                }
            }
        }
        return List.copyOf(noises);
    }

    List<Noise> scheduled(World world, int tick) {
        return scheduledByTick.getOrDefault((long) tick, List.of()).stream()
                .filter(noise -> world.isPresent(noise.entity()))
                .map(noise ->
                        new Noise(noise.entity(), Noise.Kind.SCHEDULED, world.middleOf(noise.entity()), noise.radius()))
                .toList();
    }

    List<Stone> thrown(World world, int tick) {
        return throwsByTick.getOrDefault((long) tick, List.of()).stream()
                .filter(each -> world.isPresent(each.agent().entity()))
                .map(each -> Stone.thrown(each.agent(), each.yaw(), world, tick))
                .toList();
    }
}
