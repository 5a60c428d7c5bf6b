package dev.sightline.analysis;

import dev.sightline.nav.Footprints;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.Pathfinder;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The effect of one obstacle on the navigation grid, at its current position.
 *
 * @param takes the floors that it covers
 * @param taken the floors of its footprint that something else covers already
 * @param cutOff for each agent, the first waypoint that is reachable without the obstacle but not with it
 */
public record Placement(int entity, BitSet takes, BitSet taken, List<RouteLeg> cutOff) {

    /** Measures the effect of an entity and its descendants. The result is empty if none of them is an obstacle. */
    public static Optional<Placement> of(World world, int entity, Navigation navigation, int tick) {
        Pathfinder with = navigation.on(tick);
        GridRules rules = with.grid().rules();
        List<Body> bodies = world.familyBodies(entity).stream()
                .filter(body -> navigation.shapesTheGrid(body) && (body.layer() & rules.groundMask()) == 0)
                .toList();
        if (bodies.isEmpty()) {
            return Optional.empty();
        }
        Pathfinder without =
                navigation.without(tick, bodies.stream().map(Body::entity).collect(Collectors.toSet()));
        BitSet takes = new BitSet();
        bodies.forEach(body -> takes.or(Footprints.of(with.grid(), body)));
        BitSet taken = new BitSet();
        takes.stream().filter(node -> !without.grid().isFree(node)).forEach(taken::set);
        Map<Integer, RouteLeg> cutOff = new LinkedHashMap<>();
        for (RouteLeg leg : RouteLeg.allIn(world.level())) {
            if (!cutOff.containsKey(leg.agent()) && !leg.isOpenOn(with) && leg.isOpenOn(without)) {
                cutOff.put(leg.agent(), leg);
            }
        }
        return Optional.of(new Placement(entity, takes, taken, List.copyOf(cutOff.values())));
    }

    /** Returns one warning for each agent that is cut off, such as "Cuts Miner off from waypoint 2". */
    public List<String> warnings(Level level) {
        return cutOff.stream()
                .map(leg -> "Cuts " + level.name(leg.agent()) + " off from waypoint " + (leg.waypoint() + 1))
                .toList();
    }
}
