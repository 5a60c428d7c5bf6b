package dev.sightline.analysis;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Pathfinder;
import dev.sightline.nav.Traveller;
import dev.sightline.scene.Route;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;

/** One waypoint of an agent that follows paths, to be reached from where the agent is authored. */
public record RouteLeg(int agent, int waypoint, Traveller traveller, Vec3 start, Destination destination) {

    /**
     * Returns a leg for each waypoint of each pathfinding agent. Paths can be walked in both directions, so an agent
     * can walk its route exactly when it can reach each waypoint from its start.
     */
    public static List<RouteLeg> allIn(Level level) {
        World world = new World(level);
        List<RouteLeg> legs = new ArrayList<>();
        level.activeEntities()
                .forEach(agent -> level.entity(agent)
                        .route()
                        .filter(route -> !route.get(Route.STRAIGHT))
                        .ifPresent(route -> {
                            Traveller traveller = Traveller.of(level, agent);
                            for (int i = 0; i < route.waypoints().size(); i++) {
                                int waypoint = i;
                                Destination.of(world, route.waypoints().get(i))
                                        .ifPresent(destination -> legs.add(new RouteLeg(
                                                agent,
                                                waypoint,
                                                traveller,
                                                level.pose(agent).position(),
                                                destination)));
                            }
                        }));
        return legs;
    }

    public boolean isOpenOn(Pathfinder paths) {
        return paths.canReach(traveller, start, destination);
    }
}
