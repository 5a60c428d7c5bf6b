package dev.sightline.analysis.problems;

import dev.sightline.nav.FootprintRasteriser;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.Pathfinder;
import dev.sightline.scene.Entity;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The effect of one obstacle on the navigation grid, at its current position.
 *
 * @param footprint the floors that it covers
 * @param alreadyCovered the floors of its footprint that something else covers already
 * @param cutOff for each agent, the first waypoint that is reachable without the obstacle but not with it
 */
public record ObstacleImpact(int entity, BitSet footprint, BitSet alreadyCovered, List<RouteLeg> cutOff) {

    /**
     * Measures the effect of an entity and its descendants. The result is empty if none of them is an obstacle, and for a
     * door that cuts nobody off, since a door is meant to share its cells with a wall.
     */
    public static Optional<ObstacleImpact> of(World world, int entity, GridTimeline navigation, int tick) {
        Pathfinder with = navigation.pathfinderAt(tick);
        GridRules rules = navigation.rules();
        List<Body> bodies = world.withOpenDoors(Set.of()).subtreeBodies(entity).stream()
                .filter(body -> navigation.affectsGrid(body) && (body.layer() & rules.groundMask()) == 0)
                .toList();
        if (bodies.isEmpty()) {
            return Optional.empty();
        }
        Pathfinder without = navigation.pathfinderWithout(
                tick, bodies.stream().map(Body::entity).collect(Collectors.toSet()));
        BitSet footprint = new BitSet();
        bodies.forEach(body -> footprint.or(FootprintRasteriser.of(with.grid(), body)));
        BitSet alreadyCovered = new BitSet();
        footprint.stream().filter(node -> !without.grid().isFree(node)).forEach(alreadyCovered::set);
        Map<Integer, RouteLeg> cutOff = new LinkedHashMap<>();
        for (RouteLeg leg : RouteLeg.allIn(world.level())) {
            if (!cutOff.containsKey(leg.agent()) && !leg.isReachableOn(with) && leg.isReachableOn(without)) {
                cutOff.put(leg.agent(), leg);
            }
        }
        if (cutOff.isEmpty() && world.level().entity(entity).has(Entity.DOOR)) {
            return Optional.empty();
        }
        return Optional.of(new ObstacleImpact(entity, footprint, alreadyCovered, List.copyOf(cutOff.values())));
    }

    /** Returns one warning for each agent that is cut off, such as "Cuts Miner off from waypoint 2". */
    public List<String> warnings(Level level) {
        return cutOff.stream()
                .map(leg -> "Cuts " + level.name(leg.agent()) + " off from waypoint " + (leg.waypoint() + 1))
                .toList();
    }
}
