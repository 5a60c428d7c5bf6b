package dev.sightline.analysis.sneak;

import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.Noise;
import dev.sightline.nav.AgentGrid;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A reference implementation of the sneak search, which tries every cell on every tick. */
final class BruteForceSneak {
    private BruteForceSneak() {}

    /** Returns an encounter with another player, of speed 2, in which a step takes five ticks. */
    static Level onWholeTicks(Level encounter, Entity player) {
        Scene scene = encounter
                .scene()
                .with(Scene.TICK_RATE, 10.0)
                .with(
                        Scene.GRID,
                        encounter.scene().get(Scene.GRID).with(GridSettings.DIAGONALS, GridSettings.Diagonals.NEVER))
                .with(
                        Scene.ENTITIES,
                        Stream.concat(
                                        Stream.of(player),
                                        encounter.scene().entities().stream()
                                                .filter(entity -> !entity.get(Entity.LAYER)
                                                        .equals("Player"))
                                                // Precise samples a turned capsule differently, and the slow search
                                                // never turns it.
                                                .map(entity -> entity.with(
                                                        Entity.SENSORS,
                                                        entity.sensors().stream()
                                                                .map(sensor -> sensor.method() == Sensor.Method.PRECISE
                                                                        ? sensor.with(
                                                                                Sensor.METHOD, Sensor.Method.POINTS)
                                                                        : sensor)
                                                                .toList())))
                                .toList());
        return Level.of(scene, encounter.meshes());
    }

    static int earliest(Level level, int goal, int ticks) {
        return earliest(level, goal, ticks, 0);
    }

    /** With five ticks to a step and no diagonals, every moment is a whole tick, and all can simply be tried. */
    static int earliest(Level level, int goal, int ticks, int margin) {
        GridTimeline navigation = GridTimeline.of(level).orElseThrow();
        AgentGrid agentGrid = navigation
                .pathfinderAt(0)
                .agentGrid(NavAgent.of(level, RandomEncounters.player(level).entity()));
        TargetProxy player = RandomEncounters.player(level);
        PatrolPlayback playback = new PatrolPlayback(player, Optional.of(navigation));
        List<List<SensorAtTick>> sensorsByTick = IntStream.rangeClosed(0, ticks + 5 + margin)
                .mapToObj(playback::sensorsAt)
                .toList();
        VisibilityQuery visibility = new VisibilityQuery(player);
        BiPredicate<Integer, Vec3> unseen = (tick, at) -> sensorsByTick.get(tick).stream()
                .noneMatch(sensor -> visibility.sees(sensor, at, player.authoredStance(false)));
        Simulation patrols = new Simulation(
                LevelVariants.withEntity(level, player.entity(), entity -> entity.with(Entity.ACTIVE, false)),
                Optional.of(navigation));
        List<World> worlds = Stream.iterate(patrols.start(event -> {}), state -> patrols.step(state, event -> {}))
                .limit(ticks + 6L + margin)
                .map(patrols::world)
                .toList();
        BiPredicate<Integer, Vec3> free = (tick, at) -> patrols.agents().stream()
                .allMatch(guard -> worlds.get(tick).pose(guard).position().distanceXZ(at) >= 0.6 - 1e-3);
        BiPredicate<Integer, Vec3> safe = throughout(margin, free.and(unseen));
        BiPredicate<Integer, Vec3> silent =
                throughout(margin, (tick, at) -> isUnheard(player, patrols, worlds.get(tick), tick, at));
        boolean[][] reached = new boolean[ticks + 6][agentGrid.nodeCount()];
        reached[0][0] = safe.test(0, agentGrid.position(0));
        for (int tick = 0; tick <= ticks; tick++) {
            if (reached[tick][goal]) {
                return tick;
            }
            for (int node = 0; node < agentGrid.nodeCount(); node++) {
                if (reached[tick][node]) {
                    int now = tick;
                    Vec3 from = agentGrid.position(node);
                    reached[tick + 1][node] |= safe.test(tick + 1, from);
                    for (int to : agentGrid.successors(node)) {
                        if (IntStream.rangeClosed(1, 5)
                                .allMatch(part -> safe.and(silent)
                                        .test(now + part, from.lerp(agentGrid.position(to), part / 5.0)))) {
                            reached[tick + 5][to] = true;
                        }
                    }
                }
            }
        }
        return -1;
    }

    private static BiPredicate<Integer, Vec3> throughout(int margin, BiPredicate<Integer, Vec3> test) {
        Map<Vec3, Map<Integer, Boolean>> known = new HashMap<>();
        return (tick, at) -> {
            Map<Integer, Boolean> here = known.computeIfAbsent(at, key -> new HashMap<>());
            return IntStream.rangeClosed(Math.max(0, tick - margin), tick + margin)
                    .allMatch(shifted -> here.computeIfAbsent(shifted, key -> test.test(key, at)));
        };
    }

    private static boolean isUnheard(TargetProxy player, Simulation patrols, World world, int tick, Vec3 at) {
        Set<Integer> open = new HashSet<>(world.doors().open());
        open.addAll(world.doors().openedAt(player.entity(), at));
        Vec3 middle = at.plus(player.bounds(false).center().minus(player.authoredPosition()));
        Noise step = new Noise(
                player.entity(), Noise.Kind.FOOTSTEPS, middle, player.agent().get(Agent.FOOTSTEPS));
        return patrols.listeners().stream()
                .noneMatch(listener -> patrols.hearingScanner()
                        .judge(world.withOpenDoors(open), tick, listener, listener.earIn(world), step)
                        .heard());
    }
}
