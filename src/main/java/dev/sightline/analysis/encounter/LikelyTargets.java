package dev.sightline.analysis.encounter;

import dev.sightline.analysis.bulk.AudibilityQuery;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.scene.Entity;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Ranks the entities that a level's guards look or listen for by how likely each is to be the player. */
final class LikelyTargets {
    /** Listing a sensor's targets may visit the whole level, so a crowd is only sampled. */
    private static final int MAX_SAMPLED = 64;

    /** Anything larger, in metres, is scenery that a wide mask takes in. */
    private static final double MAX_SIZE = 20;

    private LikelyTargets() {}

    /**
     * Returns the entities' indices. Those that are no guards themselves come first, then agents, and then those that
     * more sensors look for.
     */
    static List<Integer> of(Level level) {
        World world = new World(level);
        Map<Integer, Integer> sensorCounts = new TreeMap<>();
        ResolvedSensor.allIn(level).stream()
                .filter(ResolvedSensor::isEnabled)
                .limit(MAX_SAMPLED)
                .flatMap(sensor -> sensor.viewIn(world).targets().stream()
                        .filter(target -> target.bounds().size().maxComponent() < MAX_SIZE)
                        .map(target -> TargetProxy.rootOf(level, target.entity()))
                        .distinct())
                .filter(level::isActive)
                .forEach(entity -> sensorCounts.merge(entity, 1, Integer::sum));
        level.actors()
                .filter(agent -> level.entity(agent).has(Entity.AGENT) && !isGuard(level, agent))
                .limit(MAX_SAMPLED)
                .filter(agent -> !AudibilityQuery.listenersOf(new TargetProxy(level, agent))
                        .isEmpty())
                .forEach(agent -> sensorCounts.putIfAbsent(agent, 0));
        return sensorCounts.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<Integer, Integer> entry) -> isGuard(level, entry.getKey()))
                        .thenComparing(entry -> !level.entity(entry.getKey()).has(Entity.AGENT))
                        .thenComparing(entry -> -entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static boolean isGuard(Level level, int entity) {
        return level.hierarchy()
                .subtree(entity)
                .mapToObj(level::entity)
                .anyMatch(part -> !part.sensors().isEmpty() || part.has(Entity.HEARING));
    }
}
